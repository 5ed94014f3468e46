/* Prints how often Hard loses to a cheat who sees every card, in hand and to come, and knows how
 * Hard plays. What that cheat still loses is a fair guess at what no skill can win. */
#include <math.h>
#include <stdio.h>

#include "interstate-players.h"
#include "race.h"

#define GAMES 400U

/* Tries each step to the end of the round, through the draws that will really come. */
static InterstateStep
choose_with_foresight (const InterstateState *state, guint64 seed)
{
  InterstateRating ratings[INTERSTATE_MAX_STEPS];
  guint count = interstate_model_rate (&interstate_model, &state->table,
                                       &state->hands[state->table.seat], ratings);
  float best_lead = -G_MAXFLOAT;
  guint best = 0;

  for (guint i = 0; i < count; i++)
    {
      float lead = race_play_round_out (*state, ratings[i].step, seed).lead;

      if (lead > best_lead)
        {
          best_lead = lead;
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

      interstate_start (&state, &(MmSetup){ INTERSTATE_SEATS });
      for (mm_game_settle (&interstate_game, &state, seed); state.table.phase != INTERSTATE_OVER;
           mm_game_settle (&interstate_game, &state, seed))
        interstate_apply (
            &state,
            state.table.seat == seer
                ? choose_with_foresight (&state, seed)
                : interstate_hard_choose (&state.table, &state.hands[state.table.seat]),
            NULL);
      share += race_get_result (&state, seer) / GAMES;
    }
  printf ("The seer wins %.1f%% ± %.1f of %u games\n", 100 * share,
          196 * sqrt (share * (1 - share) / GAMES), GAMES);
  return 0;
}
