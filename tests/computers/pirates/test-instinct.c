/* The instinct that steers Expert's playouts. */
#include "pirates-veteran.h"
#include "positions.h"

#define BREADTH 6

static PiratesHunches hunches;

static void
assert_traits_in_range (const PiratesTable *table)
{
  PIRATES_FOR_EACH_POINT (point, &hunches.traits.waters, table->size)
    for (guint trait = 0; trait < PIRATES_N_TRAITS; trait++)
      g_assert_cmpuint (hunches.traits.of[point][trait], <, PIRATES_TRAIT_VALUES);
}

/* Going through every plan, each time for the highest appeal below the last, gives the same list.
 */
static void
assert_shortlist_is_the_top (const PiratesTable *table)
{
  static PiratesPlan plans[PIRATES_MAX_PLANS];
  PiratesPlan shortlist[BREADTH];
  float ceiling = G_MAXFLOAT;
  guint n_plans;

  pirates_instinct_sense (&pirates_weights.named.instinct, table, &hunches);
  assert_traits_in_range (table);
  n_plans = pirates_list_plans (table, &hunches.traits.open_water, plans);
  g_assert_cmpuint (pirates_shortlist (&hunches, BREADTH, shortlist), ==, BREADTH);
  for (guint rank = 0; rank < BREADTH; rank++)
    {
      float highest = -G_MAXFLOAT;

      for (guint i = 0; i < n_plans; i++)
        {
          float appeal = pirates_hunches_get_appeal (&hunches, plans[i]);

          highest = appeal < ceiling ? MAX (highest, appeal) : highest;
        }
      g_assert_cmpfloat (pirates_hunches_get_appeal (&hunches, shortlist[rank]), ==, highest);
      ceiling = highest;
    }
}

static void
test_shortlist (void)
{
  PiratesState state;

  for (guint64 seed = 0; seed < 5; seed++)
    {
      position_start (&state, 2 + seed, seed % 3, seed % 2 == 0, seed);
      state.table.pirates[0].cash = 3 * PIRATES_SLOOP_PRICE;
      for (; state.table.phase != PIRATES_OVER; position_advance (&state, MM_PLAYER_HARD, seed))
        assert_shortlist_is_the_top (&state.table);
    }
  for (guint n_ships = 100; n_ships < PIRATES_MAX_POINTS; n_ships += 50)
    {
      position_crowded (&state, n_ships, n_ships);
      assert_shortlist_is_the_top (&state.table);
    }
}

/* Fails if the features or the traits change without a new fit. */
static void
test_likeness (void)
{
  guint turns = 0;
  guint alike = 0;

  for (guint64 seed = 0; seed < 8; seed++)
    {
      MmRandom random = { seed };
      PiratesState state;

      position_start (&state, 2, CHART_MEDIUM, seed % 2 == 0, seed);
      while (state.table.phase != PIRATES_OVER)
        {
          g_autoptr (GArray) ranked = pirates_rank_plans (&state, &random);
          const PiratesChoice *best = &g_array_index (ranked, PiratesChoice, 0);
          PiratesChances prospects;

          pirates_instinct_sense (&pirates_weights.named.instinct, &state.table, &hunches);
          pirates_follow_hunches (pirates_weights.named.networks, &state, &hunches, BREADTH,
                                  &prospects);
          alike += prospects.of[state.table.seat] == best->prospects;
          turns++;
          pirates_plan_apply (best->plan, &state);
          pirates_settle (&state, seed);
        }
    }
  g_test_message ("Veteran's choice was among the first %d in %u of %u turns", BREADTH, alike,
                  turns);
  g_assert_cmpuint (alike, >, turns * 3 / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pirates/instinct/shortlist", test_shortlist);
  g_test_add_func ("/pirates/instinct/likeness", test_likeness);
  return g_test_run ();
}
