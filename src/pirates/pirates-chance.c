/* The rolls. Each depends on the turn and, for a shot, on where it is fired from, so that trading
 * or changing an option before a move leaves its luck as it was. */
#include "pirates-rules.h"

gboolean
pirates_is_hiding_place (const PiratesState *state, PiratesPoint point)
{
  for (guint i = 0; i < PIRATES_HIDING_PLACES; i++)
    if (state->hiding_places[i] == point)
      return TRUE;
  return FALSE;
}

static MmStep
roll_hiding_place (const PiratesState *state, MmRandom *random)
{
  PiratesPoint point;

  do
    point = pirates_random_point (random, state->table.size);
  while (pirates_is_hiding_place (state, point));
  return pirates_step_pack ((PiratesStep){ PIRATES_HIDE, .to = point });
}

static MmStep
roll_shot (const PiratesTable *table, guint64 seed)
{
  const PiratesShip *ship = &table->ships[table->shooter];
  PiratesPoint targets[PIRATES_MAX_POINTS];
  guint count = pirates_targets (table, ship, targets);

  return pirates_step_pack (
      (PiratesStep){ PIRATES_SHOT, .from = ship->at,
                     .to = targets[mm_random_scale (mm_random_derive (seed, ship->at), count)] });
}

static PiratesPoint
roll_sea_event (const PiratesTable *table, MmRandom *random)
{
  guint odds = pirates_odds_one_in (table->odds);

  return odds != 0 && mm_random_one_in (random, odds) ? pirates_random_point (random, table->size)
                                                      : PIRATES_NOWHERE;
}

static MmStep
roll_sea (const PiratesTable *table, MmRandom *random)
{
  PiratesStep step = { PIRATES_SEA };

  step.wave = roll_sea_event (table, random);
  step.whale = roll_sea_event (table, random);
  step.vortex = roll_sea_event (table, random);
  if (step.wave != PIRATES_NOWHERE)
    step.direction = mm_random_below (random, N_DIRECTIONS);
  return pirates_step_pack (step);
}

MmStep
pirates_roll (const PiratesState *state, guint64 seed)
{
  const PiratesTable *table = &state->table;
  MmRandom random = { mm_random_derive (seed, (guint) table->turns << 16 | table->n_hidden << 8
                                                  | table->phase) };

  switch (table->phase)
    {
    case PIRATES_DRAWING_LOTS:
      return pirates_step_pack (
          (PiratesStep){ PIRATES_FIRST, .seat = mm_random_below (&random, table->n_seats) });
    case PIRATES_HIDING:
      return roll_hiding_place (state, &random);
    case PIRATES_FIRING:
      return roll_shot (table, random.state);
    default:
      return roll_sea (table, &random);
    }
}

void
pirates_settle (PiratesState *state, guint64 seed)
{
  while (state->table.phase != PIRATES_ACTING && state->table.phase != PIRATES_OVER)
    pirates_apply (state, pirates_step_unpack (pirates_roll (state, seed)), NULL);
}
