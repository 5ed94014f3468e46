/* Each step has a lead-in, such as a ball in the air; a moment when its view is shown; and an
 * aftermath, played by sprites while the next step begins. Times are in milliseconds. */
#include "pirates-stage.h"

#include "pirates-acts.h"

#define BEAT 170
/* However many ships fire, the last does so this many flights after the first. */
#define VOLLEY_FLIGHTS 2.5
/* On Fast, with this many ships afloat, the turns of a round share this much time, and do not
 * wait for banners. */
#define CROWD 40
#define CROWDED_ROUND 2300.0

static void
stage_beat (PiratesStage *stage, const MmMove *move, guint index)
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
    pirates_cue_sound (stage, start, "buy");

  for (guint i = 0; i < beat->n_events; i++)
    stage->shown =
        MAX (stage->shown,
             start + pirates_act_lead_in (stage, start, pirates_event_unpack (beat->events[i])));
  stage->shown = MAX (stage->shown, start);
  pirates_cue_table (stage, stage->shown, after);
  /* The shots of a thick volley are logged together, when it is over. */
  if (stage->timeline != NULL && (verb != PIRATES_SHOT || stage->shot_gap * stage->tempo > BEAT))
    mm_table_tell_beat (MM_TABLE (stage->screen), stage->shown * stage->tempo, index);

  next = stage->shown;
  for (guint i = 0; i < beat->n_events; i++)
    next = pirates_act_aftermath (stage, next, beat, i);
  stage->now = verb == PIRATES_SHOT && next == stage->shown ? start + stage->shot_gap : next;
  stage->before = after;
}

/* Returns when it ends. */
static double
perform (PiratesStage stage, const MmMove *move)
{
  g_autoptr (GHashTable) quiet_until = g_hash_table_new (g_str_hash, g_str_equal);

  stage.quiet_until = quiet_until;
  for (guint i = 0; i < move->beats->len; i++)
    stage_beat (&stage, move, i);
  return stage.end;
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
  const PiratesTable *after =
      &((const PiratesView *) mm_move_get_beat (move, move->beats->len - 1)->view)->table;
  PiratesStage stage = {
    .screen = screen,
    .record = mm_match_get_record (mm_table_get_match (MM_TABLE (screen))),
    .before = before,
    .mover = before->seat,
    .flight = pirates_flight_time (speed),
    .tempo = 1,
  };
  guint shots = 0;

  for (guint i = 0; i < move->beats->len; i++)
    shots += pirates_step_unpack (mm_move_get_beat (move, i)->entry.step).verb == PIRATES_SHOT;
  stage.shot_gap = stage.flight * MIN (0.75, VOLLEY_FLIGHTS / MAX (shots, 1));

  stage.crowded = speed == SHOTS_FAST && before->n_ships >= CROWD && after->phase != PIRATES_OVER;
  if (stage.crowded)
    stage.tempo = MIN (CROWDED_ROUND / before->n_seats / MAX (perform (stage, move), 1), 1);
  stage.timeline = mm_table_get_timeline (MM_TABLE (screen));
  perform (stage, move);
}
