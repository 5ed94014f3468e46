/* Pirates' waves, whales and vortices, and the treasure map. */
#include "chart.h"
#include "pirates-view.h"

static void
test_wave (void)
{
  static const char *const pushes[][2] = { { "n", "h9" },  { "ne", "i9" }, { "e", "i8" },
                                           { "se", "i7" }, { "s", "h7" },  { "sw", "g7" },
                                           { "w", "g8" },  { "nw", "g9" } };

  for (guint i = 0; i < G_N_ELEMENTS (pushes); i++)
    {
      g_autofree char *sea = g_strconcat ("sea wave h8 ", pushes[i][0], NULL);

      chart_start_afloat (2);
      chart_launch (1, "schooner@h8");
      chart_idle (sea);
      g_assert_true (chart_is_empty ("h8"));
      g_assert_cmpint (chart_hull (pushes[i][1]), ==, 16);
    }
}

static void
test_wave_blocked (void)
{
  chart_start_afloat (2);
  chart_launch (1, "schooner@a1 schooner@b1 schooner@o15");
  chart_idle ("sea wave a1 e");
  chart_idle ("sea wave a1 w");
  chart_idle ("sea wave a1 se");
  chart_idle ("sea wave o15 n");
  chart_idle ("sea wave o15 e");
  g_assert_false (chart_is_empty ("a1") || chart_is_empty ("b1") || chart_is_empty ("o15"));
}

static void
test_whale (void)
{
  chart_start_afloat (2);
  chart_launch (1, "schooner@h8");
  chart_ship ("h8")->hull = 2;
  chart_idle ("sea whale h8");
  g_assert_cmpint (chart_hull ("h8"), ==, 1);
  chart_idle ("sea whale h8");
  g_assert_true (chart_is_empty ("h8"));
  g_assert_cmpint (pirates[0].cash + pirates[1].cash, ==, 2 * 500000);
}

static void
test_vortex (void)
{
  chart_start_afloat (2);
  pirates[1].cash = 1000000;
  chart_idle ("sea vortex c14");
  g_assert_true (chart_is_empty ("c14"));
  g_assert_cmpuint (pirates[1].stock[ITEM_SLOOP], ==, 1);
  g_assert_cmpint (pirates[0].cash, ==, 500000);
}

static void
test_sea_order (void)
{
  chart_start_afloat (2);
  chart_launch (1, "schooner@h8");
  chart_idle ("sea wave h8 n whale h9 vortex h8");
  g_assert_cmpint (chart_hull ("h9"), ==, 15);
  chart_ship ("a15")->hull = 1;
  chart_idle ("sea whale a15 vortex c14");
  g_assert_cmpuint (table->winners, ==, MM_BIT (1));
}

static void
test_empty_water (void)
{
  chart_start_afloat (2);
  chart_idle ("sea wave h8 n whale h9 vortex m1");
  g_assert_cmpuint (table->n_ships, ==, 2);
  g_assert_cmpuint (table->pieces[0].state, ==, PIECE_HIDDEN);
}

static void
test_odds_change (void)
{
  chart_start_afloat (2);
  script_play ("option odds never; move a15 a15");
  script_assert_refused ("sea whale h8", "calm");
  script_play ("sea; option odds seldom; move c14 c14");
  script_assert_refused ("sea whale s19", "off the chart");
  script_play ("sea whale h8");
}

static void
test_finding (void)
{
  chart_start_afloat (2);
  script_play ("place schooner m1; sea; move c14 c14; sea; move m1 m3");
  g_assert_cmpuint (chart_ship ("m3")->pieces, ==, MM_BIT (0) | MM_BIT (2));
  g_assert_cmpuint (table->treasure, ==, PIRATES_NOWHERE);
  script_play ("sea wave m3 s");
  g_assert_cmpuint (mm_bits_count (chart_ship ("m2")->pieces), ==, 3);
  g_assert_cmpuint (table->treasure, ==, chart_point ("m5"));
}

static void
test_treasure (void)
{
  chart_start_afloat (2);
  chart_launch (0, "schooner@m5 schooner@m1 schooner@m2");
  g_assert_cmpint (pirates[0].cash, ==, 500000);
  script_play ("place schooner m3; sea");
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 2500000);
  g_assert_cmpuint (table->treasure, ==, PIRATES_NOWHERE);
  g_assert_cmpuint (chart_ship ("m1")->pieces, ==, 0);
  script_play ("move c14 c14; sea; move m5 m5");
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 2500000);
}

static void
test_treasure_only_for_mover (void)
{
  chart_start_afloat (2);
  chart_launch (0, "schooner@m1 schooner@m2 schooner@m3 schooner@m6");
  chart_idle ("sea wave m6 s");
  chart_idle ("sea");
  g_assert_cmpint (pirates[0].cash + pirates[1].cash, ==, 2 * 500000);
  chart_idle ("sea");
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 2500000);
}

static void
test_treasure_between_capture_and_fire (void)
{
  chart_start_afloat (2);
  chart_launch (0, "schooner@m3 schooner@m5 schooner@m1 schooner@l2");
  chart_launch (1, "schooner@m2 schooner@n2");
  script_play ("place schooner o2");
  g_assert_cmpuint (table->pieces[1].state, ==, PIECE_GONE);
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 300000 + 2500000);

  chart_start_afloat (2);
  chart_launch (0, "schooner@m3 schooner@m5 gun@m1");
  chart_launch (1, "schooner@m2");
  chart_ship ("m2")->hull = 1;
  chart_idle ("sea");
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 100000);
}

static void
test_pieces_pass_on (void)
{
  chart_start_afloat (2);
  chart_launch (1, "schooner@m1 schooner@m2 schooner@l2");
  chart_launch (0, "gun@o1 schooner@n2");
  chart_ship ("m1")->hull = 1;
  script_play ("place schooner k2; shot o1 m1");
  g_assert_cmpuint (chart_ship ("k2")->pieces, ==, MM_BIT (1));
  g_assert_cmpuint (chart_ship ("o1")->pieces, ==, MM_BIT (0));
  g_assert_cmpuint (pirates[1].pieces, ==, 0);
}

static void
test_pieces_float (void)
{
  chart_start_afloat (3);
  chart_launch (1, "schooner@m1 schooner@m2 schooner@m3");
  script_play ("option hints off");
  chart_idle ("sea wave m1 w vortex l1");
  g_assert_cmpuint (table->pieces[0].at, ==, chart_point ("l1"));
  chart_idle ("sea vortex c14");
  g_assert_cmpuint (table->pieces[1].at, ==, chart_point ("m2"));
  g_assert_cmpuint (table->treasure, ==, chart_point ("m5"));
  script_play ("place schooner l1");
  g_assert_cmpuint (chart_ship ("l1")->pieces, ==, MM_BIT (0));
}

static void
test_hints (void)
{
  chart_start (2, "hints=off");
  g_assert_cmpuint (table->pieces[2].at, ==, PIRATES_NOWHERE);
  script_play ("option hints on");
  g_assert_cmpuint (table->pieces[2].at, ==, chart_point ("m3"));
  g_assert_cmpuint (table->treasure, ==, PIRATES_NOWHERE);
  script_play ("option hints off");
  g_assert_cmpuint (table->pieces[2].at, ==, PIRATES_NOWHERE);
}

static void
test_view_keeps_secrets (void)
{
  static PiratesView views[2];

  chart_start (2, "hints=off");
  pirates_view (&chart, 0, &views[0]);
  script_start (&pirates_game, &chart, 2, "hints=off");
  script_play ("first 0; hide a1; hide b2; hide c3; hide d4");
  pirates_view (&chart, 0, &views[1]);
  g_assert_cmpmem (&views[0], sizeof views[0], &views[1], sizeof views[1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sea/wave-pushes-one-step", test_wave);
  g_test_add_func ("/sea/wave-stopped-by-ship-or-edge", test_wave_blocked);
  g_test_add_func ("/sea/whale-does-one-and-pays-nobody", test_whale);
  g_test_add_func ("/sea/vortex-sinks", test_vortex);
  g_test_add_func ("/sea/wave-then-whale-then-vortex", test_sea_order);
  g_test_add_func ("/sea/ruling-may-meet-empty-water", test_empty_water);
  g_test_add_func ("/sea/odds-change-at-once", test_odds_change);
  g_test_add_func ("/map/found-by-placing-moving-or-a-wave", test_finding);
  g_test_add_func ("/map/fleet-with-all-pieces-is-paid-once", test_treasure);
  g_test_add_func ("/map/only-the-mover-digs", test_treasure_only_for_mover);
  g_test_add_func ("/map/digging-is-between-capture-and-fire",
                   test_treasure_between_capture_and_fire);
  g_test_add_func ("/map/pieces-pass-to-captor-or-gunner", test_pieces_pass_on);
  g_test_add_func ("/map/pieces-float-and-the-x-stays-shown", test_pieces_float);
  g_test_add_func ("/map/hints-change-at-once", test_hints);
  g_test_add_func ("/map/without-hints-nobody-knows", test_view_keeps_secrets);
  return g_test_run ();
}
