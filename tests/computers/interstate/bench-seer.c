/* Prints how often Hard loses to a cheat who sees every card, in hand and to come, and knows how
 * Hard plays. What that cheat still loses is a fair guess at what no skill can win. */
#include <math.h>
#include <stdio.h>

#include "interstate-model.h"
#include "interstate-players.h"
#include "race.h"

#define GAMES 400U

static guint
rate (const InterstateState *state, InterstateRating *ratings)
{
  return interstate_model_rate (&interstate_model, &state->table, &state->hands[state->table.seat],
                                ratings);
}

/* Takes the draws and Hard's turns, up to the seer's turn or the end of the round. */
static gboolean
wait_for_turn (InterstateState *state, guint seer, guint64 seed)
{
  const InterstateTable *table = &state->table;

  while (!interstate_round_is_scored (table) && interstate_actor (table) != (MmActor) seer)
    interstate_apply (state,
                      table->phase == INTERSTATE_PLAYING
                          ? interstate_hard_choose (table, &state->hands[table->seat])
                          : interstate_step_unpack (interstate_roll (state, seed)),
                      NULL);
  return !interstate_round_is_scored (table);
}

/* Tries each step to the end of the round, with the model driving on from there. */
static InterstateStep
choose_with_foresight (const InterstateState *state, guint64 seed)
{
  InterstateRating ratings[INTERSTATE_MAX_STEPS];
  guint count = rate (state, ratings);
  guint seer = state->table.seat;
  int best_lead = G_MININT;
  guint best = 0;

  for (guint i = 0; i < count; i++)
    {
      InterstateRating later[INTERSTATE_MAX_STEPS];
      InterstateState trial = *state;

      for (interstate_apply (&trial, ratings[i].step, NULL); wait_for_turn (&trial, seer, seed);
           interstate_apply (&trial, later[0].step, NULL))
        rate (&trial, later);
      if (interstate_lead (&trial.table, seer) > best_lead)
        {
          best_lead = interstate_lead (&trial.table, seer);
          best = i;
        }
    }
  return ratings[best].step;
}

int
main (void)
{
  double share = 0;

  for (guint game = 0; game < GAMES; game++)
    {
      guint seer = game % INTERSTATE_SEATS;
      guint64 seed = game / INTERSTATE_SEATS;
      InterstateState state;

      for (interstate_start (&state, &(MmSetup){ INTERSTATE_SEATS });
           state.table.phase != INTERSTATE_OVER;)
        {
          mm_game_settle (&interstate_game, &state, seed);
          while (wait_for_turn (&state, seer, seed))
            interstate_apply (&state, choose_with_foresight (&state, seed), NULL);
        }
      share += race_get_result (&state, seer) / GAMES;
    }
  printf ("The seer wins %.1f%% ± %.1f of %u games\n", 100 * share,
          196 * sqrt (share * (1 - share) / GAMES), GAMES);
  return 0;
}
