/* Pirates' set-up, trading, actions, order of play and end. */
#include "chart.h"

static void
test_start (void)
{
  chart_start (6, "");
  for (const PiratesPirate *pirate = pirates; pirate < pirates + 6; pirate++)
    {
      g_assert_cmpint (pirate->cash, ==, 500000);
      g_assert_cmpuint (pirate->stock[ITEM_SLOOP], ==, 1);
      g_assert_cmpuint (pirate->stock[ITEM_SCHOONER], ==, 20);
      g_assert_cmpuint (pirate->stock[ITEM_CANNON], ==, 1);
      g_assert_cmpuint (pirate->stock[ITEM_GUN], ==, 0);
    }
  g_assert_cmpuint (table->odds, ==, ODDS_OCCASIONALLY);
  g_assert_true (table->hints);
}

static void
test_sizes (void)
{
  chart_start (2, "");
  g_assert_true (script_allows ("place sloop o15"));
  script_assert_refused ("place sloop p15", "off the chart");
  script_assert_refused ("place sloop o16", "off the chart");
  chart_start (2, "size=13");
  g_assert_true (script_allows ("place sloop m13"));
  script_assert_refused ("place sloop n1", "off the chart");
  chart_start (2, "size=19");
  g_assert_true (script_allows ("place sloop s19"));
  script_assert_refused ("option size 13", "keeps its size");
}

static void
test_seats (void)
{
  MmSetup setup;

  for (int n_seats = 0; n_seats < 9; n_seats++)
    g_assert_cmpint (mm_setup_set_seats (&setup, &pirates_game, n_seats, NULL), ==,
                     n_seats >= 2 && n_seats <= 6);
}

static void
test_opening_luck (void)
{
  script_start (&pirates_game, &chart, 3, "");
  script_assert_refused ("hide a1", "moves first");
  script_assert_refused ("first 3", "no such seat");
  script_play ("first 2; hide a1; hide a2; hide a3");
  script_assert_refused ("hide a1", "already hidden");
  script_assert_refused ("hide s19", "off the chart");
  script_assert_refused ("place sloop a1", "hidden first");
}

static void
test_order (void)
{
  script_start (&pirates_game, &chart, 3, "");
  script_play ("first 2; hide a1; hide a2; hide a3; hide a4");
  g_assert_cmpint (pirates_actor (table), ==, 2);
  script_play ("place sloop h1; sea");
  g_assert_cmpint (pirates_actor (table), ==, 0);
  script_play ("place sloop i3; sea");
  g_assert_cmpuint (table->round, ==, 1);
  script_play ("place sloop j5; sea");
  g_assert_cmpuint (table->round, ==, 2);
  g_assert_cmpint (pirates_actor (table), ==, 2);
}

static void
test_prices (void)
{
  static const char *const steps[] = { "buy sloop", "buy schooner", "buy cannon", "buy gun" };
  static const int prices[] = { 1000000, 100000, 250000, 25000 };

  for (guint item = 0; item < N_ITEMS; item++)
    {
      guint stock;

      chart_start (2, "");
      stock = pirates[0].stock[item];
      pirates[0].cash = prices[item] - 1;
      script_assert_refused (steps[item], "not have enough");
      pirates[0].cash = 2 * prices[item];
      script_play (steps[item]);
      script_play (steps[item]);
      g_assert_cmpint (pirates[0].cash, ==, 0);
      g_assert_cmpuint (pirates[0].stock[item], ==, stock + 2);
      g_assert_cmpint (pirates_actor (table), ==, 0);
    }
}

static void
test_one_action (void)
{
  chart_start_afloat (2);
  script_play ("place schooner h8");
  script_assert_refused ("buy gun", "sea");
  script_assert_refused ("place schooner h9", "sea");
}

static void
test_sloop_first (void)
{
  chart_start (2, "");
  chart_launch (0, "schooner@h8");
  script_assert_refused ("place schooner a1", "sloop must");
  script_assert_refused ("move h8 h9", "sloop must");
  script_play ("place sloop a1");
  g_assert_true (chart_ship ("a1")->armed);
  g_assert_cmpint (chart_hull ("a1"), ==, 32);
  g_assert_cmpuint (pirates[0].stock[ITEM_CANNON], ==, 0);
}

static void
test_placing (void)
{
  chart_start_afloat (2);
  script_assert_refused ("place schooner c14", "already on that point");
  script_assert_refused ("place sloop h8", "no sloop");
  script_play ("place schooner h8; sea");
  g_assert_cmpuint (pirates[0].stock[ITEM_SCHOONER], ==, 19);
  g_assert_cmpint (chart_hull ("h8"), ==, 16);
  pirates[1].stock[ITEM_SCHOONER] = 0;
  script_assert_refused ("place schooner h9", "no schooner");
}

static void
test_reach (void)
{
  for (int reach = 1; reach <= 2; reach++)
    {
      chart_start_afloat (2);
      chart_launch (0, reach == 1 ? "sloop@h8" : "schooner@h8");
      for (int across = -3; across <= 3; across++)
        for (int along = -3; along <= 3; along++)
          {
            g_autofree char *step = g_strdup_printf ("move h8 %c%d", 'h' + across, 8 + along);

            g_assert_cmpint (script_allows (step), ==, MAX (ABS (across), ABS (along)) <= reach);
          }
    }
}

static void
test_moving (void)
{
  chart_start_afloat (2);
  chart_launch (0, "schooner@h8");
  chart_launch (1, "schooner@h9");
  script_assert_refused ("move h8 h9", "already on that point");
  script_assert_refused ("move h9 h10", "not yours");
  script_assert_refused ("move a15 a13", "sloop sails");
  script_assert_refused ("move h8 h5", "schooner sails");
  script_assert_refused ("move h7 h6", "no ship");
  script_assert_refused ("move a15 a16", "off the chart");
  script_play ("move h8 h10");
  g_assert_true (chart_is_empty ("h8"));
  g_assert_cmpuint (chart_ship ("h10")->seat, ==, 0);
}

static void
test_decoy (void)
{
  chart_start_afloat (2);
  script_play ("buy cannon; place schooner c12; sea");
  g_assert_false (chart_ship ("c12")->armed);
  chart_idle ("sea");
  chart_ship ("c12")->hull = 5;
  script_play ("buy gun; buy gun; move c12 c12; shot c12 c14; sea");
  g_assert_cmpint (chart_hull ("c12"), ==, 5);
  chart_idle ("sea");
  script_play ("move c12 c11");
  g_assert_cmpuint (pirates[0].stock[ITEM_GUN], ==, 1);
  g_assert_false (chart_ship ("a15")->armed);
}

static void
test_pass (void)
{
  chart_start (2, "size=13");
  script_assert_refused ("pass", "cannot pass");
  for (guint i = 0; i < 13 * 13; i++)
    {
      g_autofree char *ship = g_strdup_printf ("sloop@%c%u", (int) ('a' + i % 13), 1 + i / 13);

      chart_launch (1, ship);
    }
  script_assert_turns (MM_PLAYER_HARD, "pass");
  script_play ("pass; sea");
  script_assert_refused ("pass", "cannot pass");
  pirates[1].cash = 0;
  pirates[1].stock[ITEM_CANNON] = 0;
  script_assert_turns (MM_PLAYER_EASY, "move *");
}

static void
play_out_last_round (void)
{
  table->round = 200;
  for (guint seat = 0; seat < table->n_seats; seat++)
    {
      g_assert_false (script_get_standing ().over);
      chart_idle ("sea");
    }
  g_assert_true (script_get_standing ().over);
  g_assert_cmpuint (script_get_standing ().round, ==, 200);
}

static void
test_richest_wins (void)
{
  chart_start_afloat (3);
  pirates[0].cash += 1975000;
  pirates[1].stock[ITEM_SLOOP] = 1;
  chart_launch (1, "sloop@h1");
  pirates[2].stock[ITEM_SCHOONER] = 99;
  play_out_last_round ();
  g_assert_cmpuint (table->winners, ==, MM_BIT (1));
}

static void
test_equals_share (void)
{
  chart_start_afloat (3);
  pirates[1].cash -= 25000;
  play_out_last_round ();
  g_assert_cmpuint (table->winners, ==, MM_BIT (0) | MM_BIT (2));
}

static void
test_round_outlives_first_mover (void)
{
  chart_start_afloat (3);
  chart_idle ("sea vortex a15");
  chart_idle ("sea");
  chart_idle ("sea");
  g_assert_cmpuint (table->round, ==, 2);
  g_assert_cmpint (pirates_actor (table), ==, 1);
  pirates[0].cash = 9000000;
  table->round = 200;
  chart_idle ("sea");
  chart_idle ("sea");
  g_assert_cmpuint (table->winners, ==, MM_BIT (1) | MM_BIT (2));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/set-up/cash-and-stock", test_start);
  g_test_add_func ("/set-up/ruling-sizes", test_sizes);
  g_test_add_func ("/set-up/ruling-two-to-six", test_seats);
  g_test_add_func ("/set-up/lots-then-four-different-points", test_opening_luck);
  g_test_add_func ("/turn/seat-order-from-first-mover", test_order);
  g_test_add_func ("/turn/round-outlives-first-mover", test_round_outlives_first_mover);
  g_test_add_func ("/turn/ruling-prices", test_prices);
  g_test_add_func ("/turn/buying-comes-before-one-action", test_one_action);
  g_test_add_func ("/turn/sloop-goes-first", test_sloop_first);
  g_test_add_func ("/turn/placing", test_placing);
  g_test_add_func ("/turn/sloop-sails-one-schooner-two", test_reach);
  g_test_add_func ("/turn/moving-jumps-to-an-empty-point", test_moving);
  g_test_add_func ("/turn/putting-back-arms-a-decoy-but-heals-nothing", test_decoy);
  g_test_add_func ("/turn/pass-only-with-no-action", test_pass);
  g_test_add_func ("/end/ruling-richest-after-round-200", test_richest_wins);
  g_test_add_func ("/end/ruling-equals-share", test_equals_share);
  return g_test_run ();
}
