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

static void
assert_same_dump (const MmGame *game, gconstpointer a, gconstpointer b)
{
  g_autoptr (GVariant) first = g_variant_ref_sink (game->dump (a));
  g_autoptr (GVariant) second = g_variant_ref_sink (game->dump (b));

  g_assert_cmpvariant (first, second);
}

static void
test_finish_is_the_same_game (gconstpointer data)
{
  const MmGame *game = data;
  g_autofree gpointer finished = g_malloc0 (game->state_size);
  g_autofree gpointer stepped = g_malloc0 (game->state_size);
  g_autofree gpointer view = g_malloc0 (game->view_size);

  for (guint seed = 0; seed < 60; seed++)
    {
      MmRandom random = { seed };
      MmPlayer levels[MM_MAX_SEATS];
      guint turns = 0;
      MmSetup setup;

      mm_setup_init (&setup, game);
      setup.n_seats = (guint8) (game->min_seats + seed % (game->max_seats - game->min_seats + 1));
      for (guint i = 0; i < game->n_options; i++)
        setup.options[i] =
            (guint8) mm_random_below (&random, g_strv_length ((GStrv) game->options[i].values));
      for (guint seat = 0; seat < MM_MAX_SEATS; seat++)
        levels[seat] = mm_random_one_in (&random, 2) ? MM_PLAYER_EASY : MM_PLAYER_HARD;

      game->start (finished, &setup);
      game->finish (finished, levels, seed);
      game->start (stepped, &setup);
      for (mm_game_settle (game, stepped, seed); game->actor (stepped) != MM_ACTOR_NOBODY;
           mm_game_settle (game, stepped, seed))
        {
          MmActor seat = game->actor (stepped);
          MmTurn turn;

          game->view (stepped, seat, view);
          game->choose (view, levels[seat], &(MmThinking){ mm_thinking_seed (seed, turns++) },
                        &turn);
          for (guint i = 0; i < turn.len; i++)
            game->apply (stepped, turn.steps[i], NULL);
        }
      assert_same_dump (game, finished, stepped);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("/arena/threads-change-nothing", test_threads_change_nothing);
  add_for_each_game ("/arena/paired-seeds-are-fair", test_paired_seeds_are_fair);
  add_for_each_game ("/arena/finish-is-the-same-game", test_finish_is_the_same_game);
  return g_test_run ();
}
