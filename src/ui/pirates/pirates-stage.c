/* Each step has a lead-in, such as a ball in the air; a moment when its view is shown; and an
 * aftermath, played by sprites while the next step begins. Times are in milliseconds. */
#include "pirates-stage.h"

#include "pirates-words.h"

#define BEAT 170
/* However many ships fire, the last does so this many flights after the first. */
#define VOLLEY_FLIGHTS 2.5
/* On Fast, with this many ships afloat, the turns of a round share this much time. A turn
 * with great news gets a little more. */
#define CROWD 40
#define CROWDED_ROUND 2300.0
#define CROWDED_NEWS 500
#define SOUND_GAP 110
#define NEWS_TIME 1500

typedef struct
{
  PiratesScreen *screen;
  MmTimeline *timeline; /* NULL in a rehearsal, which only measures */
  const MmRecord *record;
  const PiratesTable *before; /* the step that is being staged */
  guint mover;
  double flight;
  double shot_gap;
  double tempo; /* scales every time */
  double now;   /* when the next step may begin */
  double shown; /* when the latest view appears */
  double end;
  gboolean has_news;
  guint n_sprites;
  GHashTable *quiet_until; /* for each sound */
} Stage;

typedef struct
{
  const PiratesTable *table;
  guint mover;
} Reveal;

typedef struct
{
  const char *art;
  PiratesEvent event;
} News;

static PiratesBoard *
board_of (GtkWidget *screen)
{
  return pirates_screen_get_board (PIRATES_SCREEN (screen));
}

static void
move_sprite (GtkWidget *screen, double progress, gpointer sprite)
{
  /* Without motion, a still from the middle tells what happened. */
  if (!adw_get_enable_animations (screen))
    pirates_board_draw_sprite (board_of (screen), sprite, 0.45);
  else if (progress < 1)
    pirates_board_draw_sprite (board_of (screen), sprite, progress);
}

static void
erase_sprite (GtkWidget *screen, double progress, gpointer sprite)
{
  pirates_board_erase_sprite (board_of (screen), sprite);
}

static void
hide_ship (GtkWidget *screen, double progress, gpointer point)
{
  pirates_board_hide_ship (board_of (screen), *(PiratesPoint *) point);
}

static void
reveal (GtkWidget *screen, double progress, gpointer data)
{
  const Reveal *view = data;

  pirates_screen_show_table (PIRATES_SCREEN (screen), view->table, view->mover);
}

static void
proclaim (GtkWidget *screen, double progress, gpointer data)
{
  const News *news = data;
  g_autofree char *text =
      pirates_describe_event (pirates_event_pack (news->event),
                              mm_match_get_names (mm_table_get_match (MM_TABLE (screen))));

  pirates_board_proclaim (board_of (screen), news->art, text, news->event.to);
}

static void
cue (Stage *stage, double start, double duration, MmTweenFunc func, gconstpointer data, gsize size)
{
  stage->end = MAX (stage->end, start + duration);
  if (stage->timeline != NULL)
    mm_timeline_add (stage->timeline, start * stage->tempo, duration * stage->tempo, func, data,
                     size);
}

/* In a volley, a sound that would land on top of its like is dropped. */
static void
sound (Stage *stage, double start, const char *name)
{
  guint time = (guint) (start * stage->tempo);

  if (stage->timeline == NULL
      || time < GPOINTER_TO_UINT (g_hash_table_lookup (stage->quiet_until, name)))
    return;

  g_hash_table_insert (stage->quiet_until, (gpointer) name, GUINT_TO_POINTER (time + SOUND_GAP));
  mm_timeline_add_sound (stage->timeline, time, name);
}

static void
act (Stage *stage, double start, double duration, PiratesSprite sprite)
{
  sprite.slot = stage->n_sprites++;
  cue (stage, start, duration, move_sprite, &sprite, sizeof sprite);
  cue (stage, start + duration, 0, erase_sprite, &sprite, sizeof sprite);
}

static PiratesSprite
picture (PiratesMotion motion, const char *art, double size, PiratesPoint at)
{
  return (PiratesSprite){ motion, art, size, at, at };
}

static PiratesSprite
ship (const Stage *stage, PiratesMotion motion, guint seat, PiratesItem kind, PiratesPoint from,
      PiratesPoint to)
{
  return (PiratesSprite){ motion, pirates_seat_livery (stage->record, seat)->ships[kind],
                          pirates_ship_size (kind), from, to };
}

static void
pay (Stage *stage, double start, PiratesPoint at, int dollars)
{
  act (stage, start, 800,
       (PiratesSprite){ MOTION_REWARD, NULL, dollars > PIRATES_CAPTURE_REWARD ? 0.8 : 0.44, at, at,
                        dollars });
}

static void
sail (Stage *stage, double start, double duration, PiratesEvent event)
{
  cue (stage, start, 0, hide_ship, &event.from, sizeof event.from);
  act (stage, start, duration,
       ship (stage, MOTION_SAIL, event.seat, event.item, event.from, event.to));
}

static void
sink (Stage *stage, double start, guint seat, PiratesItem kind, PiratesPoint at)
{
  act (stage, start, 700, ship (stage, MOTION_SINK, seat, kind, at, at));
  act (stage, start + 450, 350, picture (MOTION_BURST, "pirates/splash", 1, at));
  sound (stage, start, "sink");
}

/* Returns when the news has been read. */
static double
announce (Stage *stage, double start, const char *art, PiratesEvent event, const char *tune)
{
  start = MAX (start, stage->has_news ? stage->now : 0);
  stage->has_news = TRUE;
  cue (stage, start, 0, proclaim, &(News){ art, event }, sizeof (News));
  cue (stage, start + NEWS_TIME, 0, proclaim, &(News){ NULL, event }, sizeof (News));
  sound (stage, start, tune);
  stage->now = start + NEWS_TIME;
  return stage->now;
}

/* Returns how long after `start` the event shows on the table. */
static double
stage_lead_in (Stage *stage, double start, PiratesEvent event)
{
  gboolean cannon = event.item == ITEM_SLOOP;

  switch (event.kind)
    {
    case PIRATES_EVENT_PLACED:
      act (stage, start, 200,
           ship (stage, MOTION_LAUNCH, event.seat, event.item, event.to, event.to));
      act (stage, start + 180, 240, picture (MOTION_BURST, "pirates/ripple", 1.5, event.to));
      sound (stage, start + 100, "launch");
      return 200;
    case PIRATES_EVENT_MOVED:
    case PIRATES_EVENT_PUT_BACK:
      sail (stage, start, 320, event);
      sound (stage, start, "sail");
      return 320;
    case PIRATES_EVENT_SHOT:
      act (stage, start, 200,
           picture (MOTION_BURST, "pirates/smoke", cannon ? 0.8 : 0.5, event.from));
      act (stage, start, stage->flight,
           (PiratesSprite){ MOTION_FLY, "pirates/cannonball", cannon ? 0.4 : 0.26, event.from,
                            event.to });
      sound (stage, start, cannon ? "cannon" : "gun");
      return stage->flight;
    case PIRATES_EVENT_WAVE:
      act (stage, start, 900,
           (PiratesSprite){ MOTION_ROLL, "pirates/wave", 1.5, event.from, event.from,
                            .heading = event.value });
      if (event.seat != PIRATES_NO_SEAT)
        sail (stage, start + 250, 350, event);
      sound (stage, start, "wave");
      return 600;
    case PIRATES_EVENT_WHALE:
      act (stage, start, 1000, picture (MOTION_BREACH, "pirates/whale", 1.5, event.to));
      act (stage, start, 1000, picture (MOTION_BURST, "pirates/ripple", 2.2, event.to));
      sound (stage, start, "whale");
      return 600;
    case PIRATES_EVENT_VORTEX:
      act (stage, start, 1300, picture (MOTION_SPIN, "pirates/vortex", 1.7, event.to));
      if (event.seat != PIRATES_NO_SEAT)
        {
          cue (stage, start, 0, hide_ship, &event.to, sizeof event.to);
          act (stage, start, 1100,
               ship (stage, MOTION_SWALLOW, event.seat, event.item, event.to, event.to));
        }
      sound (stage, start, "vortex");
      return 600;
    default:
      return 0;
    }
}

static void
stage_capture (Stage *stage, double start, PiratesEvent event, PiratesPoint captor)
{
  const PiratesPoint prizes[] = { event.from, event.to };

  for (guint i = 0; i < G_N_ELEMENTS (prizes); i++)
    act (stage, start, 1000,
         ship (stage, MOTION_TOW, event.other, pirates_ship_at (stage->before, prizes[i])->kind,
               prizes[i], captor));
  act (stage, start, 500, (PiratesSprite){ MOTION_NOOSE, NULL, 1, event.from, event.to });
  pay (stage, start + 400, event.to, PIRATES_CAPTURE_REWARD);
  sound (stage, start, "capture");
}

static void
stage_pieces (Stage *stage, double start, PiratesEvent event)
{
  PiratesPoint from = event.kind == PIRATES_EVENT_PIECES_SEIZED ? event.from : event.to;

  sound (stage, start, "piece");
  MM_FOR_EACH_BIT (piece, event.value)
    act (stage, start, 900,
         (PiratesSprite){ MOTION_PRESENT, pirates_piece_art (piece), 1.5, from, event.to });
}

static void
stage_defeat (Stage *stage, double start, PiratesEvent event, const MmBeat *beat)
{
  const PiratesTable *table = stage->before;
  PiratesArea gone = { 0 };

  /* The ships that this step took have sprites already. */
  for (guint i = 0; i < beat->n_events; i++)
    {
      PiratesEvent loss = pirates_event_unpack (beat->events[i]);

      if (loss.kind == PIRATES_EVENT_CAPTURED)
        pirates_area_add (&gone, loss.from);
      if (loss.kind == PIRATES_EVENT_CAPTURED || loss.kind == PIRATES_EVENT_SUNK
          || loss.kind == PIRATES_EVENT_LOST_AT_SEA)
        pirates_area_add (&gone, loss.to);
    }

  for (const PiratesShip *lost = table->ships; lost < table->ships + table->n_ships; lost++)
    if (lost->seat == event.seat && !pirates_area_has (&gone, lost->at))
      act (stage, stage->shown, 1100,
           ship (stage, MOTION_SINK, lost->seat, lost->kind, lost->at, lost->at));
  announce (stage, start + 500, pirates_seat_livery (stage->record, event.seat)->portrait, event,
            "out");
}

/* Returns when the next of the step's events may begin. */
static double
stage_aftermath (Stage *stage, double start, const MmBeat *beat, guint index)
{
  PiratesEvent event = pirates_event_unpack (beat->events[index]);
  const PiratesLivery *livery =
      pirates_seat_livery (stage->record, event.seat != PIRATES_NO_SEAT ? event.seat : 0);

  switch (event.kind)
    {
    case PIRATES_EVENT_FIRST:
    case PIRATES_EVENT_PASSED:
    case PIRATES_EVENT_WON: /* the result page has the fanfare */
      return announce (stage, start, livery->portrait, event, "turn");
    case PIRATES_EVENT_ARMED:
      act (stage, start, 600,
           picture (MOTION_PRESENT, pirates_item_art (livery, pirates_weapon_for (event.item)), 1.1,
                    event.to));
      sound (stage, start, "arm");
      return start + 400;
    case PIRATES_EVENT_CAPTURED:
      stage_capture (stage, stage->shown, event, pirates_step_unpack (beat->entry.step).to);
      return MAX (start, stage->shown + 900);
    case PIRATES_EVENT_WHALE:
    case PIRATES_EVENT_SHOT:
      if (event.seat != PIRATES_NO_SEAT)
        {
          act (stage, stage->shown, 220, picture (MOTION_BURST, "pirates/hit", 0.95, event.to));
          sound (stage, stage->shown, "hit");
        }
      return start;
    case PIRATES_EVENT_SUNK:
      sink (stage, stage->shown, event.other, event.item, event.to);
      pay (stage, start, event.to, PIRATES_SINKING_REWARD);
      return start;
    case PIRATES_EVENT_LOST_AT_SEA:
      if (pirates_event_unpack (beat->events[index - 1]).kind == PIRATES_EVENT_WHALE)
        sink (stage, stage->shown, event.seat, event.item, event.to);
      return start;
    case PIRATES_EVENT_PIECES_FOUND:
    case PIRATES_EVENT_PIECES_SEIZED:
    case PIRATES_EVENT_PIECES_ADRIFT:
      stage_pieces (stage, start, event);
      return start + 700;
    case PIRATES_EVENT_X_SHOWN:
      act (stage, start, 1200, picture (MOTION_PRESENT, "pirates/x-mark", 2.4, event.to));
      return announce (stage, start, "pirates/x-mark", event, "x-mark");
    case PIRATES_EVENT_TREASURE:
      act (stage, start, NEWS_TIME, picture (MOTION_PRESENT, "pirates/chest", 2.6, event.to));
      pay (stage, start + NEWS_TIME - 300, event.to, PIRATES_TREASURE_REWARD);
      return announce (stage, start, "pirates/coins", event, "treasure");
    case PIRATES_EVENT_NEW_SLOOP:
      return announce (stage, start + 500, livery->ships[ITEM_SLOOP], event, "new-sloop");
    case PIRATES_EVENT_OUT:
      stage_defeat (stage, start, event, beat);
      return stage->now;
    case PIRATES_EVENT_OUT_OF_ROUNDS:
      return announce (stage, start, "pirates/coins", event, "round");
    default:
      return start;
    }
}

static void
stage_beat (Stage *stage, const MmMove *move, guint index)
{
  const MmBeat *beat = mm_move_get_beat (move, index);
  const PiratesTable *after = &((const PiratesView *) beat->view)->table;
  PiratesVerb verb = pirates_step_unpack (beat->entry.step).verb;
  double start = verb == PIRATES_SEA && beat->n_events > 0 ? stage->end : stage->now;
  double next;

  if (beat->entry.actor >= 0 || verb == PIRATES_FIRST)
    stage->mover = after->seat;
  /* Trading rings its own till, once for a whole order. */
  if (verb == PIRATES_BUY && move->beats->len > 1)
    sound (stage, start, "buy");

  for (guint i = 0; i < beat->n_events; i++)
    stage->shown = MAX (
        stage->shown, start + stage_lead_in (stage, start, pirates_event_unpack (beat->events[i])));
  stage->shown = MAX (stage->shown, start);
  cue (stage, stage->shown, 0, reveal, &(Reveal){ after, stage->mover }, sizeof (Reveal));
  /* The shots of a thick volley are logged together, when it is over. */
  if (stage->timeline != NULL && (verb != PIRATES_SHOT || stage->shot_gap * stage->tempo > BEAT))
    mm_table_tell_beat (MM_TABLE (stage->screen), stage->shown * stage->tempo, index);

  next = stage->shown;
  for (guint i = 0; i < beat->n_events; i++)
    next = stage_aftermath (stage, next, beat, i);
  stage->now = verb == PIRATES_SHOT && next == stage->shown ? start + stage->shot_gap : next;
  stage->before = after;
}

static Stage
perform (Stage stage, const MmMove *move)
{
  g_autoptr (GHashTable) quiet_until = g_hash_table_new (g_str_hash, g_str_equal);

  stage.quiet_until = quiet_until;
  for (guint i = 0; i < move->beats->len; i++)
    stage_beat (&stage, move, i);
  stage.quiet_until = NULL;
  return stage;
}

double
pirates_flight_time (PiratesShotSpeed speed)
{
  static const int beats[] = { [SHOTS_SLOW] = 4, [SHOTS_MEDIUM] = 2, [SHOTS_FAST] = 1 };

  return beats[speed] * BEAT;
}

void
pirates_stage_move (PiratesScreen *screen, const MmMove *move, PiratesShotSpeed speed)
{
  const PiratesTable *before = &((const PiratesView *) move->view_before)->table;
  Stage stage = {
    .screen = screen,
    .record = mm_match_get_record (mm_table_get_match (MM_TABLE (screen))),
    .before = before,
    .mover = before->seat,
    .flight = pirates_flight_time (speed),
    .tempo = 1,
  };
  guint shots = 0;
  guint pirates = 0;

  for (guint i = 0; i < move->beats->len; i++)
    shots += pirates_step_unpack (mm_move_get_beat (move, i)->entry.step).verb == PIRATES_SHOT;
  for (guint seat = 0; seat < before->n_seats; seat++)
    pirates += before->pirates[seat].in;
  stage.shot_gap = stage.flight * MIN (0.75, VOLLEY_FLIGHTS / MAX (shots, 1));

  if (speed == SHOTS_FAST && before->n_ships >= CROWD)
    {
      Stage rehearsal = perform (stage, move);
      double share = CROWDED_ROUND / pirates + (rehearsal.has_news ? CROWDED_NEWS : 0);

      if (rehearsal.before->phase != PIRATES_OVER)
        stage.tempo = MIN (share / MAX (rehearsal.end, 1), 1);
    }
  stage.timeline = mm_table_get_timeline (MM_TABLE (screen));
  perform (stage, move);
}
