#include "match-testing.h"
#include "mm-arena.h"

static MmArenaResult
run (const MmGame *game, MmPlayer second, guint n_threads)
{
  MmArena arena = { game,
                    .entrants = { { MM_PLAYER_HARD }, { second } },
                    .games = 100,
                    .seed = 5,
                    .effort = MM_FULL_EFFORT,
                    .n_threads = n_threads };
  MmArenaResult result;

  mm_setup_init (&arena.setup, game);
  arena.setup.n_seats = 2;
  mm_arena_run (&arena, &result);
  return result;
}

static void
test_threads_change_nothing (gconstpointer game)
{
  MmArenaResult alone = run (game, MM_PLAYER_EASY, 1);
  MmArenaResult shared = run (game, MM_PLAYER_EASY, 4);

  g_assert_cmpuint (shared.turns, ==, alone.turns);
  g_assert_cmpfloat (shared.entrants[0].share, ==, alone.entrants[0].share);
}

static void
test_paired_seeds_are_fair (gconstpointer game)
{
  MmEntrantResult first = run (game, MM_PLAYER_HARD, 2).entrants[0];

  g_assert_cmpfloat (first.share, ==, 0.5);
  g_assert_cmpfloat_with_epsilon (first.low, 0.4038, 1e-4);
  g_assert_cmpfloat_with_epsilon (first.high, 0.5962, 1e-4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("/arena/threads-change-nothing", test_threads_change_nothing);
  add_for_each_game ("/arena/paired-seeds-are-fair", test_paired_seeds_are_fair);
  return g_test_run ();
}
