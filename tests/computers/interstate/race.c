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

static void
take_step (const Race *race, InterstateState *state, guint64 seed)
{
  MmThinking thinking = { mm_thinking_seed (seed, state->table.turns), race->effort, 1 };

  if (state->table.phase == INTERSTATE_PLAYING)
    interstate_apply (state, race_choose (state, race->levels[state->table.seat], &thinking), NULL);
  else
    interstate_apply (state, interstate_step_unpack (interstate_roll (state, seed)), NULL);
}

InterstateState
race_run (const Race *race, guint64 seed, RaceWatchFunc watch, gpointer user_data)
{
  MmSetup setup = { INTERSTATE_SEATS };
  InterstateState state;

  MM_FOR_EACH_BIT (option, race->options)
    setup.options[option] = TRUE;
  for (interstate_start (&state, &setup); state.table.phase != INTERSTATE_OVER;
       take_step (race, &state, seed))
    watch (&state, user_data);
  return state;
}

InterstateOutlook
race_play_round_out (InterstateState state, InterstateStep step, guint64 seed)
{
  Race race = { { MM_PLAYER_HARD, MM_PLAYER_HARD } };
  guint seat = state.table.seat;

  race.levels[seat] = MM_PLAYER_EXPERT;
  interstate_apply (&state, step, NULL);
  while (!interstate_round_is_scored (&state.table))
    take_step (&race, &state, seed);
  return interstate_outlook_between_rounds (&state.table, seat);
}

double
race_get_result (const InterstateState *end, guint seat)
{
  guint winners = interstate_winners (&end->table);

  return (double) ((winners >> seat) & 1) / mm_bits_count (winners);
}
