/* What every computer promises: fair, repeatable, legal play, in the order of its level. */
#include "pirates-check.h"
#include "pirates-plan.h"
#include "positions.h"
#include "rivals.h"

#define EFFORT 2
#define BRAWL_ROUNDS 2

static void
assert_same_turn (MmTurn a, MmTurn b)
{
  g_assert_cmpmem (a.steps, a.len * sizeof (MmStep), b.steps, b.len * sizeof (MmStep));
}

/* Also when the search is cancelled, or has next to no time. */
static void
assert_all_play_legally (const PiratesState *state)
{
  static const int cancelled = TRUE;
  const MmThinking ways[] = { { 1, EFFORT, 1 }, { 2, 0, 1 }, { 3, G_MAXUINT, 2, &cancelled } };

  for (MmPlayer level = MM_PLAYER_EASY; level <= MM_PLAYER_EXPERT; level++)
    for (guint i = 0; i < (level == MM_PLAYER_EXPERT ? G_N_ELEMENTS (ways) : 1); i++)
      {
        PiratesState copy = *state;
        MmTurn turn = position_choose (state, level, &ways[i]);

        position_play (&copy, &turn);
      }
}

static void
test_hidden_places (void)
{
  guint changed = 0;

  for (guint64 seed = 0; seed < 4; seed++)
    {
      MmRandom random = { seed };
      PiratesState state;

      position_start (&state, 2 + seed % 2, CHART_SMALL, seed < 2, seed);
      for (; state.table.phase != PIRATES_OVER && state.table.turns < 16;
           position_advance (&state, MM_PLAYER_VETERAN, seed))
        {
          MmThinking thinking = { mm_random_next (&random), EFFORT, 1 };
          PiratesState other;
          PiratesView view;

          pirates_view (&state, state.table.seat, &view);
          pirates_view_sample (&view, &random, &other);
          changed +=
              memcmp (state.hiding_places, other.hiding_places, sizeof other.hiding_places) != 0;
          for (MmPlayer level = MM_PLAYER_EASY; level <= MM_PLAYER_EXPERT; level++)
            assert_same_turn (position_choose (&state, level, &thinking),
                              position_choose (&other, level, &thinking));
        }
    }
  g_assert_cmpuint (changed, >, 40);
}

static void
test_threads (void)
{
  PiratesState state;

  position_start (&state, 3, CHART_MEDIUM, TRUE, 7);
  for (guint turn = 0; turn < 20; turn++, position_advance (&state, MM_PLAYER_VETERAN, 7))
    {
      MmTurn alone = position_choose (&state, MM_PLAYER_EXPERT, &(MmThinking){ turn, EFFORT, 1 });

      assert_same_turn (alone, position_choose (&state, MM_PLAYER_EXPERT,
                                                &(MmThinking){ turn, EFFORT, 2 + turn % 7 }));
    }
}

/* Random steps, purchases among them, lead where no computer would go. */
static void
test_odd_positions (void)
{
  for (guint64 seed = 0; seed < 5; seed++)
    {
      MmRandom random = { seed };
      PiratesState state;

      position_start (&state, 2 + seed, seed % 3, seed % 2 == 0, seed);
      state.table.pirates[0].cash = 5 * PIRATES_SLOOP_PRICE;
      state.table.round = seed == 0 ? PIRATES_LAST_ROUND - 10 : 1;
      for (guint i = 0; i < 120 && state.table.phase != PIRATES_OVER; i++)
        {
          g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (MmStep));
          guint among;

          if (i % 7 == 0)
            assert_all_play_legally (&state);
          pirates_legal (&state.table, steps);
          among = mm_random_one_in (&random, 3) ? MIN (N_ITEMS, steps->len) : steps->len;
          pirates_game.apply (
              &state, g_array_index (steps, MmStep, mm_random_below (&random, among)), NULL);
          mm_game_settle (&pirates_game, &state, seed);
        }
    }
}

static void
test_full_chart (void)
{
  PiratesState state;

  position_crowded (&state, 200, 1);
  assert_all_play_legally (&state);
  position_crowded (&state, PIRATES_MAX_POINTS, 2);
  assert_all_play_legally (&state);

  /* With its sloop made a schooner, the next pirate has nowhere to launch another. */
  for (PiratesShip *ship = state.table.ships; ship < state.table.ships + state.table.n_ships;
       ship++)
    if (ship->seat == (state.table.seat + 1) % PIRATES_MAX_SEATS && ship->kind == ITEM_SLOOP)
      {
        PiratesPirate *owner = &state.table.pirates[ship->seat];

        ship->kind = ITEM_SCHOONER;
        owner->afloat[ITEM_SCHOONER]++;
        owner->afloat[ITEM_SLOOP]--;
        owner->stock[ITEM_SLOOP]++;
      }
  assert_all_play_legally (&state);
  state.table.seat = (state.table.seat + 1) % PIRATES_MAX_SEATS;
  g_assert_true (pirates_must_pass (&state.table));
  assert_all_play_legally (&state);
}

static void
test_takes_a_win (void)
{
  static const char *const steps[] = { "place sloop c3", "place sloop h8", "place schooner g8",
                                       "place schooner i8" };
  PiratesState state;

  position_start (&state, 2, CHART_MEDIUM, FALSE, 1);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      MmTurn turn = { 1 };

      g_assert_true (mm_game_parse_step (&pirates_game, steps[i], &turn.steps[0], NULL));
      position_play (&state, &turn);
      mm_game_settle (&pirates_game, &state, 1);
    }
  for (MmPlayer level = MM_PLAYER_VETERAN; level <= MM_PLAYER_EXPERT; level++)
    {
      PiratesState copy = state;

      position_advance (&copy, level, 1);
      g_assert_cmpuint (copy.table.winners, ==, MM_BIT (state.table.seat));
    }
}

static MmArenaResult
duel (MmEntrant first, MmEntrant second, guint games, guint effort)
{
  MmArena arena = { .game = &pirates_game,
                    .entrants = { first, second },
                    .games = games,
                    .seed = 1,
                    .effort = effort,
                    .n_threads = g_get_num_processors () };
  MmArenaResult result;

  mm_setup_init (&arena.setup, &pirates_game);
  arena.setup.n_seats = 2;
  mm_arena_run (&arena, &result);
  g_test_message ("won %.2f in a median of %u rounds", result.entrants[0].share,
                  result.median_rounds);
  g_assert_cmpuint (result.median_rounds, <, PIRATES_LAST_ROUND / 3);
  return result;
}

/* From the start, good players besiege each other's corners and luck decides much, so that it takes
 * hundreds of games to tell them apart. A brawl in open water shows skill sooner. */
static void
choose_after_brawl (gconstpointer view, MmPlayer level, const MmThinking *thinking, MmTurn *turn)
{
  const PiratesTable *table = &((const PiratesView *) view)->table;

  pirates_game.choose (view, table->round <= BRAWL_ROUNDS ? MM_PLAYER_EASY : level, thinking, turn);
}

static void
test_order (void)
{
  const MmEntrant easy = { MM_PLAYER_EASY };
  const MmEntrant hard = { MM_PLAYER_HARD };
  const MmEntrant veteran = { MM_PLAYER_VETERAN };
  const MmEntrant brawlers[] = { { MM_PLAYER_EXPERT, choose_after_brawl },
                                 { MM_PLAYER_VETERAN, choose_after_brawl } };

  g_assert_cmpfloat (duel (hard, easy, 200, EFFORT).entrants[0].share, >, 0.9);
  g_assert_cmpfloat (duel (veteran, hard, 40, EFFORT).entrants[0].share, >, 0.9);
  g_assert_cmpfloat (duel (brawlers[0], brawlers[1], 36, 3).entrants[0].share, >, 0.5);
}

/* A rival that Hard could beat would prove nothing about Expert. */
static void
test_rivals (void)
{
  for (guint i = 0; i < N_RIVALS; i++)
    g_assert_cmpfloat (duel ((MmEntrant){ MM_PLAYER_VETERAN, rivals[i].choose },
                             (MmEntrant){ MM_PLAYER_HARD }, 6, EFFORT)
                           .entrants[0]
                           .share,
                       >, 0.5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pirates/levels/hidden-places", test_hidden_places);
  g_test_add_func ("/pirates/levels/threads", test_threads);
  g_test_add_func ("/pirates/levels/odd-positions", test_odd_positions);
  g_test_add_func ("/pirates/levels/full-chart", test_full_chart);
  g_test_add_func ("/pirates/levels/takes-a-win", test_takes_a_win);
  g_test_add_func ("/pirates/levels/order", test_order);
  g_test_add_func ("/pirates/levels/rivals", test_rivals);
  return g_test_run ();
}
