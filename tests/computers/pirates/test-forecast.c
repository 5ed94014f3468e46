#include "positions.h"

static void
assert_shares_of_one (const PiratesState *state)
{
  double chances[MM_MAX_SEATS];
  double total = 0;

  pirates_game.forecast (state, chances);
  for (guint seat = 0; seat < state->table.n_seats; seat++)
    {
      g_assert_cmpint (chances[seat] > 0, ==, state->table.pirates[seat].in);
      total += chances[seat];
    }
  g_assert_cmpfloat_with_epsilon (total, 1, 1e-12);
}

static void
test_every_step (void)
{
  for (guint64 seed = 0; seed < 30; seed++)
    {
      MmSetup setup = { 2 + seed % 5, { seed % 3, ODDS_FREQUENTLY, seed % 2 } };
      PiratesState state;

      for (pirates_start (&state, &setup); state.table.phase != PIRATES_OVER;)
        {
          MmThinking thinking = { mm_thinking_seed (seed, state.table.turns) };
          MmTurn turn = state.table.phase == PIRATES_ACTING
                            ? position_choose (&state, MM_PLAYER_HARD, &thinking)
                            : (MmTurn){ 1, { pirates_roll (&state, seed) } };

          for (guint i = 0; i < turn.len; i++)
            {
              assert_shares_of_one (&state);
              pirates_game.apply (&state, turn.steps[i], NULL);
            }
        }
    }
}

/* The review calls the changes across chance steps luck, so they must be small and even out. */
static void
test_luck_is_fair (void)
{
  double luck = 0;
  double swing = 0;
  guint turns = 0;

  for (guint64 seed = 0; seed < 20; seed++)
    {
      PiratesState state;

      for (position_start (&state, 2, CHART_MEDIUM, TRUE, seed); state.table.phase != PIRATES_OVER;
           turns++)
        {
          MmTurn turn = position_choose (&state, MM_PLAYER_VETERAN,
                                         &(MmThinking){ mm_thinking_seed (seed, turns) });
          guint seat = state.table.seat;
          double before[MM_MAX_SEATS];
          double after[MM_MAX_SEATS];

          position_play (&state, &turn);
          pirates_game.forecast (&state, before);
          mm_game_settle (&pirates_game, &state, seed);
          pirates_game.forecast (&state, after);
          luck += after[seat] - before[seat];
          swing += ABS (after[seat] - before[seat]);
        }
    }
  g_test_message ("the mover's luck is %.4f a turn, and the swing %.4f", luck / turns,
                  swing / turns);
  g_assert_cmpfloat (ABS (luck) / turns, <, 0.005);
  g_assert_cmpfloat (swing / turns, <, 0.04);
}

/* Positions of one game share its result, so neighbouring tenths are pooled to steady them. */
static void
test_calibration (void)
{
  Calibration table = { 0 };

  for (guint64 seed = 0; seed < 150; seed++)
    calibration_add_game (&table, 2, MM_PLAYER_VETERAN, seed);
  for (guint first = 0; first < CALIBRATION_BINS; first += 3)
    {
      double error = 0;
      guint count = 0;

      for (guint bin = first; bin < MIN (first + 3, CALIBRATION_BINS); bin++)
        {
          error += table.won[bin] - table.called[bin];
          count += table.count[bin];
        }
      g_test_message ("from %u%%: off by %.3f over %u", 10 * first, error / count, count);
      g_assert_cmpuint (count, >, 500);
      g_assert_cmpfloat (ABS (error) / count, <, 0.08);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pirates/forecast/every-step", test_every_step);
  g_test_add_func ("/pirates/forecast/luck-is-fair", test_luck_is_fair);
  g_test_add_func ("/pirates/forecast/calibration", test_calibration);
  return g_test_run ();
}
