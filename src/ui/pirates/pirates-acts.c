#include "pirates-acts.h"

static PiratesSprite
picture (PiratesMotion motion, const char *art, double size, PiratesPoint at)
{
  return (PiratesSprite){ motion, art, size, at, at };
}

static PiratesSprite
ship (const PiratesStage *stage, PiratesMotion motion, guint seat, PiratesItem kind,
      PiratesPoint from, PiratesPoint to)
{
  return (PiratesSprite){ motion, pirates_seat_livery (stage->record, seat)->ships[kind],
                          pirates_ship_size (kind), from, to };
}

static void
pay (PiratesStage *stage, double start, PiratesPoint at, int dollars)
{
  pirates_cue_sprite (stage, start, 800,
                      (PiratesSprite){ MOTION_REWARD, NULL,
                                       dollars > PIRATES_CAPTURE_REWARD ? 0.8 : 0.44, at, at,
                                       dollars });
}

static void
sail (PiratesStage *stage, double start, double duration, PiratesEvent event)
{
  pirates_cue_hiding (stage, start, event.from);
  pirates_cue_sprite (stage, start, duration,
                      ship (stage, MOTION_SAIL, event.seat, event.item, event.from, event.to));
}

static void
sink (PiratesStage *stage, double start, guint seat, PiratesItem kind, PiratesPoint at)
{
  pirates_cue_sprite (stage, start, 700, ship (stage, MOTION_SINK, seat, kind, at, at));
  pirates_cue_sprite (stage, start + 450, 350, picture (MOTION_BURST, "pirates/splash", 1, at));
  pirates_cue_sound (stage, start, "sink");
}

double
pirates_act_lead_in (PiratesStage *stage, double start, PiratesEvent event)
{
  gboolean cannon = event.item == ITEM_SLOOP;

  switch (event.kind)
    {
    case PIRATES_EVENT_PLACED:
      pirates_cue_sprite (stage, start, 200,
                          ship (stage, MOTION_LAUNCH, event.seat, event.item, event.to, event.to));
      pirates_cue_sprite (stage, start + 180, 240,
                          picture (MOTION_BURST, "pirates/ripple", 1.5, event.to));
      pirates_cue_sound (stage, start + 100, "launch");
      return 200;
    case PIRATES_EVENT_MOVED:
    case PIRATES_EVENT_PUT_BACK:
      sail (stage, start, 320, event);
      pirates_cue_sound (stage, start, "sail");
      return 320;
    case PIRATES_EVENT_SHOT:
      pirates_cue_sprite (stage, start, 200,
                          picture (MOTION_BURST, "pirates/smoke", cannon ? 0.8 : 0.5, event.from));
      pirates_cue_sprite (stage, start, stage->flight,
                          (PiratesSprite){ MOTION_FLY, "pirates/cannonball", cannon ? 0.4 : 0.26,
                                           event.from, event.to });
      pirates_cue_sound (stage, start, cannon ? "cannon" : "gun");
      return stage->flight;
    case PIRATES_EVENT_WAVE:
      pirates_cue_sprite (stage, start, 900,
                          (PiratesSprite){ MOTION_ROLL, "pirates/wave", 1.5, event.from, event.from,
                                           .heading = event.value });
      if (event.seat != PIRATES_NO_SEAT)
        sail (stage, start + 250, 350, event);
      pirates_cue_sound (stage, start, "wave");
      return 600;
    case PIRATES_EVENT_WHALE:
      pirates_cue_sprite (stage, start, 1000,
                          picture (MOTION_BREACH, "pirates/whale", 1.5, event.to));
      pirates_cue_sprite (stage, start, 1000,
                          picture (MOTION_BURST, "pirates/ripple", 2.2, event.to));
      pirates_cue_sound (stage, start, "whale");
      return 600;
    case PIRATES_EVENT_VORTEX:
      pirates_cue_sprite (stage, start, 1300,
                          picture (MOTION_SPIN, "pirates/vortex", 1.7, event.to));
      if (event.seat != PIRATES_NO_SEAT)
        {
          pirates_cue_hiding (stage, start, event.to);
          pirates_cue_sprite (
              stage, start, 1100,
              ship (stage, MOTION_SWALLOW, event.seat, event.item, event.to, event.to));
        }
      pirates_cue_sound (stage, start, "vortex");
      return 600;
    default:
      return 0;
    }
}

static void
stage_capture (PiratesStage *stage, double start, PiratesEvent event, PiratesPoint captor)
{
  const PiratesPoint prizes[] = { event.from, event.to };

  for (guint i = 0; i < G_N_ELEMENTS (prizes); i++)
    pirates_cue_sprite (stage, start, 1000,
                        ship (stage, MOTION_TOW, event.other,
                              pirates_ship_at (stage->before, prizes[i])->kind, prizes[i], captor));
  pirates_cue_sprite (stage, start, 500,
                      (PiratesSprite){ MOTION_NOOSE, NULL, 1, event.from, event.to });
  pay (stage, start + 400, event.to, PIRATES_CAPTURE_REWARD);
  pirates_cue_sound (stage, start, "capture");
}

static void
stage_pieces (PiratesStage *stage, double start, PiratesEvent event)
{
  PiratesPoint from = event.kind == PIRATES_EVENT_PIECES_SEIZED ? event.from : event.to;

  pirates_cue_sound (stage, start, "piece");
  MM_FOR_EACH_BIT (piece, event.value)
    pirates_cue_sprite (
        stage, start, 900,
        (PiratesSprite){ MOTION_PRESENT, pirates_piece_art (piece), 1.5, from, event.to });
}

static void
stage_defeat (PiratesStage *stage, double start, PiratesEvent event, const MmBeat *beat)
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
      pirates_cue_sprite (stage, stage->shown, 1100,
                          ship (stage, MOTION_SINK, lost->seat, lost->kind, lost->at, lost->at));
  pirates_cue_news (stage, start + 500, pirates_seat_livery (stage->record, event.seat)->portrait,
                    event, "out");
}

double
pirates_act_aftermath (PiratesStage *stage, double start, const MmBeat *beat, guint index)
{
  PiratesEvent event = pirates_event_unpack (beat->events[index]);
  const PiratesLivery *livery =
      pirates_seat_livery (stage->record, event.seat != PIRATES_NO_SEAT ? event.seat : 0);

  switch (event.kind)
    {
    case PIRATES_EVENT_FIRST:
    case PIRATES_EVENT_PASSED:
    case PIRATES_EVENT_WON: /* the result page has the fanfare */
      return pirates_cue_news (stage, start, livery->portrait, event, "turn");
    case PIRATES_EVENT_ARMED:
      pirates_cue_sprite (stage, start, 600,
                          picture (MOTION_PRESENT,
                                   pirates_item_art (livery, pirates_weapon_for (event.item)), 1.1,
                                   event.to));
      pirates_cue_sound (stage, start, "arm");
      return start + 400;
    case PIRATES_EVENT_CAPTURED:
      stage_capture (stage, stage->shown, event, pirates_step_unpack (beat->entry.step).to);
      return MAX (start, stage->shown + 900);
    case PIRATES_EVENT_WHALE:
    case PIRATES_EVENT_SHOT:
      if (event.seat != PIRATES_NO_SEAT)
        {
          pirates_cue_sprite (stage, stage->shown, 220,
                              picture (MOTION_BURST, "pirates/hit", 0.95, event.to));
          pirates_cue_sound (stage, stage->shown, "hit");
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
      pirates_cue_sprite (stage, start, 1200,
                          picture (MOTION_PRESENT, "pirates/x-mark", 2.4, event.to));
      return pirates_cue_news (stage, start, "pirates/x-mark", event, "x-mark");
    case PIRATES_EVENT_TREASURE:
      pirates_cue_sprite (stage, start, PIRATES_NEWS_TIME,
                          picture (MOTION_PRESENT, "pirates/chest", 2.6, event.to));
      pay (stage, start + PIRATES_NEWS_TIME - 300, event.to, PIRATES_TREASURE_REWARD);
      return pirates_cue_news (stage, start, "pirates/coins", event, "treasure");
    case PIRATES_EVENT_NEW_SLOOP:
      return pirates_cue_news (stage, start + 500, livery->ships[ITEM_SLOOP], event, "new-sloop");
    case PIRATES_EVENT_OUT:
      stage_defeat (stage, start, event, beat);
      return stage->now;
    case PIRATES_EVENT_OUT_OF_ROUNDS:
      return pirates_cue_news (stage, start, "pirates/coins", event, "round");
    default:
      return start;
    }
}
