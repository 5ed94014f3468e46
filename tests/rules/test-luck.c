/* The luck is fair: chi-squared tests over consecutive seeds, such as players type. */
#include <math.h>

#include "chart.h"
#include "road.h"

/* `weights` is NULL if every count should be the same. Fair luck fails about once in 30,000. */
static void
assert_fits (const guint *counts, const guint *weights, guint n_counts)
{
  double freedom = n_counts - 1;
  double spread = 2 / (9 * freedom);
  double total = 0;
  double total_weight = 0;
  double chi_squared = 0;

  for (guint i = 0; i < n_counts; i++)
    {
      total += counts[i];
      total_weight += weights != NULL ? weights[i] : 1;
    }
  for (guint i = 0; i < n_counts; i++)
    {
      double expected = total * (weights != NULL ? weights[i] : 1) / total_weight;

      chi_squared += pow (counts[i] - expected, 2) / expected;
    }
  /* Wilson and Hilferty's approximation, at four standard deviations. */
  g_assert_cmpfloat (chi_squared, <, freedom * pow (1 - spread + 4 * sqrt (spread), 3));
}

static void
test_shuffle (void)
{
  static guint counts[INTERSTATE_DECK_SIZE][N_CARDS];
  guint amounts[N_CARDS];
  guint pairs[2] = { 0 };
  guint pair_weights[2] = { 0 };

  for (guint seed = 0; seed < 20000; seed++)
    {
      InterstateCard previous = CARD_NONE;

      script_start (&interstate_game, &road, 2, "");
      for (guint place = 0; place < INTERSTATE_DECK_SIZE; place++)
        {
          InterstateCard card = interstate_step_unpack (interstate_roll (&road, seed)).card;

          counts[place][card]++;
          pairs[card == previous] += place > 0;
          previous = card;
          interstate_deck_remove (&road.deck, card);
        }
    }

  for (guint card = 0; card < N_CARDS; card++)
    {
      amounts[card] = interstate_card_amounts[card];
      pair_weights[TRUE] += amounts[card] * (amounts[card] - 1);
    }
  pair_weights[FALSE] = 108 * 107 - pair_weights[TRUE];
  for (guint place = 0; place < INTERSTATE_DECK_SIZE; place++)
    assert_fits (counts[place], amounts, N_CARDS);
  assert_fits (pairs, pair_weights, 2);
}

static PiratesStep
roll (guint seed)
{
  return pirates_step_unpack (pirates_roll (&chart, seed));
}

static guint
cell (PiratesPoint point)
{
  g_assert_true (pirates_on_chart (point, 15));
  return (guint) (pirates_row (point) * 15 + pirates_column (point));
}

static void
test_opening (void)
{
  guint firsts[5] = { 0 };
  guint places[PIRATES_HIDING_PLACES][15 * 15] = { 0 };

  for (guint seed = 0; seed < 20000; seed++)
    {
      script_start (&pirates_game, &chart, G_N_ELEMENTS (firsts), "");
      mm_game_settle (&pirates_game, &chart, seed);
      firsts[table->seat]++;
      for (guint i = 0; i < PIRATES_HIDING_PLACES; i++)
        places[i][cell (chart.hiding_places[i])]++;
    }
  assert_fits (firsts, NULL, G_N_ELEMENTS (firsts));
  for (guint i = 0; i < PIRATES_HIDING_PLACES; i++)
    assert_fits (places[i], NULL, 15 * 15);
}

/* Each of two ships has the same four targets, and aims regardless of the other. */
static void
test_targets (void)
{
  guint counts[4 * 4] = { 0 };

  for (guint seed = 0; seed < 16000; seed++)
    {
      PiratesStep first;

      chart_start_afloat (3);
      chart_launch (0, "cannon@h1 gun@h5");
      chart_launch (1, "sloop@h3 schooner@h4");
      chart_launch (2, "schooner@h6 schooner@h7");
      script_play ("move a15 a15");
      first = roll (seed);
      pirates_apply (&chart, first, NULL);
      counts[4 * (table->ship_number[first.to] - 6) + table->ship_number[roll (seed).to] - 6]++;
    }
  assert_fits (counts, NULL, G_N_ELEMENTS (counts));
}

static void
test_sea (gconstpointer data)
{
  guint odds = GPOINTER_TO_UINT (data);
  guint together[8] = { 0 };
  guint weights[8];
  guint directions[N_DIRECTIONS] = { 0 };
  guint places[3][15 * 15] = { 0 };

  chart_start (2, odds == 36   ? "odds=seldom"
                  : odds == 18 ? "odds=occasionally"
                               : "odds=frequently");
  script_play ("place sloop h8");
  for (guint i = 0; i < 1000000; i++)
    {
      PiratesStep step;
      guint came = 0;

      table->turns = (guint16) (i % 1000);
      step = roll (i / 1000);
      for (guint kind = 0; kind < 3; kind++)
        {
          PiratesPoint point = (PiratesPoint[]){ step.wave, step.whale, step.vortex }[kind];

          if (point == PIRATES_NOWHERE)
            continue;
          came |= MM_BIT (kind);
          places[kind][cell (point)]++;
        }
      together[came]++;
      directions[step.direction] += came & 1;
    }

  for (guint came = 0; came < 8; came++)
    weights[came] = (guint) pow (odds - 1, 3 - mm_bits_count (came));
  assert_fits (together, weights, 8);
  assert_fits (directions, NULL, N_DIRECTIONS);
  for (guint kind = 0; kind < 3; kind++)
    assert_fits (places[kind], NULL, 15 * 15);
}

static void
test_calm (void)
{
  chart_start (2, "odds=never");
  script_play ("place sloop h8");
  for (guint seed = 0; seed < 1000; seed++)
    {
      g_autofree char *text = pirates_game.format_step (pirates_roll (&chart, seed));

      g_assert_cmpstr (text, ==, "sea");
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/interstate/shuffle", test_shuffle);
  g_test_add_func ("/pirates/first-mover-and-hiding-places", test_opening);
  g_test_add_func ("/pirates/targets", test_targets);
  g_test_add_data_func ("/pirates/sea/seldom", GUINT_TO_POINTER (36), test_sea);
  g_test_add_data_func ("/pirates/sea/occasionally", GUINT_TO_POINTER (18), test_sea);
  g_test_add_data_func ("/pirates/sea/frequently", GUINT_TO_POINTER (6), test_sea);
  g_test_add_func ("/pirates/sea/never", test_calm);
  return g_test_run ();
}
