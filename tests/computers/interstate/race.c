#include "race.h"

InterstateStep
race_choose (const InterstateState *state, MmPlayer level, const MmThinking *thinking)
{
  InterstateView view;
  MmTurn turn = { 0 };

  interstate_game.view (state, state->table.seat, &view);
  interstate_game.choose (&view, level, thinking, &turn);
  g_assert_cmpuint (turn.len, ==, 1);
  return interstate_step_unpack (turn.steps[0]);
}

InterstateState
race_run (const Race *race, guint64 seed, RaceWatchFunc watch, gpointer user_data)
{
  MmSetup setup = { INTERSTATE_SEATS };
  InterstateState state;

  MM_FOR_EACH_BIT (option, race->options)
    setup.options[option] = TRUE;
  for (interstate_start (&state, &setup); state.table.phase != INTERSTATE_OVER;)
    {
      MmThinking thinking = { mm_thinking_seed (seed, state.table.turns), race->effort, 1 };

      watch (&state, user_data);
      interstate_apply (&state,
                        state.table.phase == INTERSTATE_PLAYING
                            ? race_choose (&state, race->levels[state.table.seat], &thinking)
                            : interstate_step_unpack (interstate_roll (&state, seed)),
                        NULL);
    }
  return state;
}

double
race_get_result (const InterstateState *end, guint seat)
{
  guint winners = interstate_winners (&end->table);

  return (double) ((winners >> seat) & 1) / mm_bits_count (winners);
}
