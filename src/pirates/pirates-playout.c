#include "pirates-playout.h"

#include "pirates-check.h"

/* A ship under shared fire takes a dozen rounds to sink, so a shorter look misses what a plan does.
 */
#define TURNS 24
/* Each turn counts this much of the one before, as luck has had longer to blur it. */
#define FADING 0.95F
/* Each turn weighs from one to this many plans, so that no plan relies on one exact reply. */
#define MAX_BREADTH 6
#define SHIPS_PER_PIRATE 8

float
pirates_play_out (const PiratesState *state, PiratesPlan plan, guint64 seed)
{
  const PiratesWeights *weights = &pirates_weights.named;
  guint seat = state->table.seat;
  PiratesHunches hunches;
  PiratesChances prospects;
  PiratesState future;
  const PiratesTable *table = &future.table;
  float sum = 0;
  float rest = 1;

  pirates_state_copy (&future, state);
  for (guint turn = 1; turn < TURNS; turn++)
    {
      guint breadth = 1 + mm_random_scale (mm_random_derive (~seed, turn), MAX_BREADTH);

      pirates_plan_apply (plan, &future);
      pirates_settle (&future, seed);
      if (table->phase == PIRATES_OVER || !table->pirates[seat].in || pirates_must_pass (table))
        return sum + rest * pirates_prospects (weights->networks, table).of[seat];

      pirates_instinct_sense (&weights->instinct, table, &hunches);
      plan = pirates_follow_hunches (weights->networks, &future, &hunches, breadth, &prospects);
      sum += rest * (1 - FADING) * prospects.of[seat];
      rest *= FADING;
    }
  return sum + rest * prospects.of[seat];
}

guint
pirates_playout_get_cost (const PiratesTable *table)
{
  return TURNS
         * (table->n_ships + TURNS / 2
            + SHIPS_PER_PIRATE * mm_bits_count (pirates_survivors (table)));
}
