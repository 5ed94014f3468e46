/* Prints what Expert's search adds to its model against Hard. Counting wins would take far too many
 * games to show it. So wherever the search overrules the model, both steps are played out from the
 * true state through fresh draws, and the differences in the chance of winning are summed. */
#include <math.h>
#include <stdio.h>

#include "race.h"

#define GAMES 300U
#define FIRST_SEED 2000000
#define PLAYOUTS 256

typedef struct
{
  guint seat;
  guint64 seed;
  guint turns;
  guint overruled;
  double gain;
  double variance;
} Tally;

static void
price_search (const InterstateState *state, gpointer data)
{
  Tally *tally = data;
  guint64 seed = mm_thinking_seed (tally->seed, state->table.turns);
  InterstateStep searched;
  InterstateStep rated;
  double gain = 0;

  if (interstate_actor (&state->table) != (MmActor) tally->seat)
    return;
  tally->turns++;
  searched = race_choose (state, MM_PLAYER_EXPERT,
                          &(MmThinking){ seed, MM_FULL_EFFORT, g_get_num_processors () });
  rated = race_choose (state, MM_PLAYER_EXPERT, &(MmThinking){ seed, 0, 1 });
  if (searched.verb == rated.verb && searched.card == rated.card)
    return;

  for (guint i = 0; i < PLAYOUTS; i++)
    {
      guint64 draws = mm_random_derive (~seed, i);

      gain += (race_play_round_out (*state, searched, draws).chance
               - race_play_round_out (*state, rated, draws).chance)
              / PLAYOUTS;
    }
  tally->overruled++;
  tally->gain += gain;
  tally->variance += gain * gain;
}

int
main (void)
{
  Tally tally = { 0 };

  for (guint game = 0; game < GAMES; game++)
    {
      Race race = { { MM_PLAYER_HARD, MM_PLAYER_HARD } };

      tally.seat = game % INTERSTATE_SEATS;
      tally.seed = FIRST_SEED + game;
      race.levels[tally.seat] = MM_PLAYER_EXPERT;
      race_run (&race, tally.seed, price_search, &tally);
    }
  printf ("The search overrules the model on %.1f%% of turns, and adds %+.2f ± %.2f points to the "
          "share of games won\n",
          100.0 * tally.overruled / tally.turns, 100 * tally.gain / GAMES,
          196 * sqrt (tally.variance) / GAMES);
  return 0;
}
