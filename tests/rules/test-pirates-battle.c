/* Pirates' captures, gunfire and lost sloops. */
#include "chart.h"

/* Seat 0 would capture two of seat 1's ships from h8. */
static void
set_trap (const char *pair)
{
  chart_start_afloat (3);
  chart_launch (0, "schooner@h11");
  chart_launch (1, pair);
}

static void
test_capture (void)
{
  set_trap ("gun@h9 gun@h10");
  chart_ship ("h9")->hull = 1;
  script_play ("place schooner h8");
  g_assert_true (chart_is_empty ("h9") && chart_is_empty ("h10"));
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 300000);
  g_assert_cmpint (pirates[1].cash, ==, 500000);
  g_assert_cmpuint (pirates[0].stock[ITEM_SCHOONER], ==, 20 - 1 + 2);
  g_assert_cmpuint (pirates[0].stock[ITEM_GUN], ==, 0);
}

static void
test_capture_by_moving (void)
{
  set_trap ("sloop@h9 schooner@h10");
  chart_launch (0, "sloop@g7");
  script_play ("move g7 h8");
  g_assert_cmpuint (pirates[0].stock[ITEM_SLOOP], ==, 1);
  g_assert_cmpuint (pirates[0].stock[ITEM_SCHOONER], ==, 21);
}

static void
test_eight_lines (void)
{
  chart_start_afloat (2);
  chart_launch (0, "schooner@h11 schooner@k11 schooner@k8 schooner@k5 schooner@h5 schooner@e5 "
                   "schooner@e8 schooner@e11");
  chart_launch (1, "gun@h9 gun@h10 gun@i9 gun@j10 gun@i8 gun@j8 gun@i7 gun@j6 gun@h7 gun@h6 "
                   "gun@g7 gun@f6 gun@g8 gun@f8 gun@g9 gun@f10");
  script_play ("place schooner h8");
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 8 * 300000);
  g_assert_cmpuint (pirates[1].afloat[ITEM_SCHOONER], ==, 0);
}

static void
assert_no_capture (const char *steps)
{
  guint n_ships = table->n_ships + g_str_has_prefix (steps, "place");

  script_play (steps);
  g_assert_cmpuint (table->n_ships, ==, n_ships);
}

static void
test_exactly_two (void)
{
  set_trap ("schooner@h10");
  assert_no_capture ("place schooner h9");
  set_trap ("schooner@h10 schooner@h9 schooner@h8");
  assert_no_capture ("place schooner h7");
  set_trap ("schooner@i8 schooner@j8");
  assert_no_capture ("place schooner h8");
}

static void
test_one_owner (void)
{
  set_trap ("schooner@h10");
  chart_launch (2, "schooner@h9");
  assert_no_capture ("place schooner h8");
}

static void
test_sailing_between (void)
{
  chart_start_afloat (2);
  chart_launch (1, "schooner@h8 schooner@h11");
  chart_launch (0, "schooner@h9");
  assert_no_capture ("place schooner h10; sea");
  assert_no_capture ("move h8 h8");
}

static void
test_wave_captures_nothing (void)
{
  set_trap ("schooner@h9 schooner@h10");
  assert_no_capture ("place schooner h7; sea wave h7 n");
  g_assert_false (chart_is_empty ("h8"));
}

static void
test_no_wrapping (void)
{
  chart_start_afloat (2);
  chart_launch (0, "schooner@a9 schooner@b8");
  chart_launch (1, "schooner@n8 schooner@o8");
  assert_no_capture ("place schooner m8");
}

static void
test_ranges (void)
{
  for (guint i = 0; i < 2 * 9 * 9; i++)
    {
      gboolean cannon = i % 2 == 1;
      int across = (int) (i / 2 % 9) - 4;
      int along = (int) (i / 2 / 9) - 4;
      gboolean on_ray = across == 0 || along == 0 || ABS (across) == ABS (along);
      g_autofree char *enemy = g_strdup_printf ("schooner@%c%d", 'h' + across, 7 + along);

      if (across == 0 && along == 0)
        continue;
      chart_start_afloat (2);
      chart_launch (0, cannon ? "cannon@h7" : "gun@h7");
      chart_launch (1, enemy);
      script_play ("move a15 a15");
      g_assert_cmpint (table->phase == PIRATES_FIRING, ==,
                       cannon ? on_ray : MAX (ABS (across), ABS (along)) <= 2);
    }
}

static void
test_cannon_over_ships (void)
{
  chart_start_afloat (2);
  chart_launch (0, "cannon@a1 schooner@b2");
  chart_launch (1, "schooner@c3 schooner@o15 schooner@b3");
  script_play ("move a15 a15");
  script_assert_refused ("shot a1 b2", "No enemy in range");
  script_assert_refused ("shot a1 b3", "No enemy in range");
  script_play ("shot a1 o15; sea");
  g_assert_cmpint (chart_hull ("o15"), ==, 14);
}

static void
test_firing_order (void)
{
  chart_start_afloat (2);
  chart_launch (0, "gun@i8 schooner@h9 gun@a1 gun@g8");
  chart_launch (1, "gun@h8");
  script_play ("move i8 j8");
  script_assert_refused ("shot g8 h8", "Another ship");
  script_assert_refused ("sea", "yet to fire");
  script_play ("shot j8 h8; shot g8 h8");
  script_assert_refused ("shot h8 g8", "sea");
  g_assert_cmpint (chart_hull ("h8"), ==, 14);
}

static void
test_hits_to_sink (void)
{
  static const struct
  {
    const char *attacker;
    const char *target;
    guint hits;
  } duels[] = { { "cannon@h7", "sloop@h8", 16 },
                { "cannon@h7", "schooner@h8", 8 },
                { "gun@h7", "sloop@h8", 32 },
                { "gun@h7", "schooner@h8", 16 } };

  for (guint i = 0; i < G_N_ELEMENTS (duels); i++)
    {
      chart_start_afloat (2);
      chart_launch (0, duels[i].attacker);
      chart_launch (1, duels[i].target);
      for (guint hit = 0; hit < duels[i].hits; hit++)
        script_play ("move a15 a15; shot h7 h8; sea; move c14 c14; sea");
      g_assert_true (chart_is_empty ("h8"));
      g_assert_cmpint (pirates[0].cash, ==, 500000 + 100000);
    }
}

static void
test_sinks_at_once (void)
{
  chart_start_afloat (2);
  chart_launch (1, "schooner@h8");
  chart_launch (0, "cannon@h7 gun@h9 gun@c12");
  chart_ship ("h8")->hull = 1;
  script_play ("move a15 a15; shot h7 h8; shot c12 c14; sea");
  g_assert_true (chart_is_empty ("h8"));
}

/* Seat 0 sinks the sloop on c14, whose owner has this much. */
static void
sink_sloop (int cash)
{
  chart_launch (0, "gun@c12");
  chart_ship ("c14")->hull = 1;
  pirates[1].cash = cash;
  script_play ("move a15 a15; shot c12 c14");
}

static void
test_last_sloop_replaced (void)
{
  chart_start_afloat (2);
  sink_sloop (1000000);
  g_assert_cmpint (pirates[1].cash, ==, 0);
  script_play ("sea");
  script_assert_refused ("place schooner h1", "sloop must");
  script_play ("place sloop h1");
  g_assert_false (chart_ship ("h1")->armed);
}

static void
test_out (void)
{
  chart_start_afloat (3);
  chart_launch (1, "gun@h8");
  sink_sloop (975000);
  g_assert_false (pirates[1].in);
  g_assert_true (chart_is_empty ("h8"));
  script_play ("sea");
  g_assert_cmpint (pirates_actor (table), ==, 2);
}

static void
test_last_pirate_wins (void)
{
  chart_start_afloat (2);
  sink_sloop (0);
  g_assert_cmpint (pirates_actor (table), ==, MM_ACTOR_NOBODY);
  g_assert_cmpuint (table->winners, ==, MM_BIT (0));
}

static void
test_sloop_in_stock_counts (void)
{
  chart_start_afloat (2);
  pirates[1].stock[ITEM_SLOOP] = 1;
  sink_sloop (0);
  g_assert_true (pirates[1].in);
}

static void
test_spare_sloop_sunk (void)
{
  for (guint extra = 0; extra <= 1; extra++)
    {
      chart_start_afloat (2);
      chart_launch (1, "sloop@h1");
      sink_sloop (1000000 + 25000 * (int) extra);
      g_assert_cmpuint (pirates[1].stock[ITEM_SLOOP], ==, extra);
      g_assert_cmpint (pirates[1].cash, ==, extra ? 25000 : 1000000);
    }
}

static void
test_spare_sloop_lost_otherwise (void)
{
  set_trap ("sloop@h9 schooner@h10 sloop@h1");
  pirates[1].cash = 5000000;
  script_play ("place schooner h8; sea vortex h1");
  g_assert_cmpuint (pirates[1].afloat[ITEM_SLOOP], ==, 1);
  g_assert_cmpint (pirates[1].cash, ==, 5000000);
}

static void
test_sloops_settled_after_all_lines (void)
{
  chart_start_afloat (3);
  chart_launch (0, "schooner@c15 schooner@f12");
  chart_launch (1, "schooner@c13 schooner@d12 schooner@e12");
  script_play ("place schooner c12");
  g_assert_false (pirates[1].in);
  g_assert_cmpint (pirates[0].cash, ==, 500000 + 2 * 300000);
  g_assert_cmpuint (pirates[0].stock[ITEM_SLOOP], ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/capture/ruling-prizes-go-to-stock-unarmed", test_capture);
  g_test_add_func ("/capture/by-moving-and-any-kind", test_capture_by_moving);
  g_test_add_func ("/capture/each-of-eight-lines-pays", test_eight_lines);
  g_test_add_func ("/capture/exactly-two-with-an-anchor", test_exactly_two);
  g_test_add_func ("/capture/of-one-owner", test_one_owner);
  g_test_add_func ("/capture/not-by-sailing-between-or-putting-back", test_sailing_between);
  g_test_add_func ("/capture/not-by-a-wave", test_wave_captures_nothing);
  g_test_add_func ("/capture/not-round-the-edge", test_no_wrapping);
  g_test_add_func ("/capture/sloops-settled-after-all-lines", test_sloops_settled_after_all_lines);
  g_test_add_func ("/fire/ranges", test_ranges);
  g_test_add_func ("/fire/ruling-cannon-any-distance-over-ships", test_cannon_over_ships);
  g_test_add_func ("/fire/ruling-movers-armed-ships-oldest-first", test_firing_order);
  g_test_add_func ("/fire/hits-to-sink-and-reward", test_hits_to_sink);
  g_test_add_func ("/fire/sinks-at-once", test_sinks_at_once);
  g_test_add_func ("/sloop/last-is-replaced-without-cannon", test_last_sloop_replaced);
  g_test_add_func ("/sloop/ruling-out-clears-the-fleet", test_out);
  g_test_add_func ("/sloop/last-pirate-wins-at-once", test_last_pirate_wins);
  g_test_add_func ("/sloop/one-in-stock-counts", test_sloop_in_stock_counts);
  g_test_add_func ("/sloop/spare-replaced-over-a-million", test_spare_sloop_sunk);
  g_test_add_func ("/sloop/spare-not-replaced-unless-shot", test_spare_sloop_lost_otherwise);
  return g_test_run ();
}
