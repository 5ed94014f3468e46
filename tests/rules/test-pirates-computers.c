/* Each of the seven rules of Pirates' Easy and Hard. */
#include "chart.h"

#define EASY MM_PLAYER_EASY
#define HARD MM_PLAYER_HARD

/* Seat 0 has an armed sloop on a2, and the only enemy sloop is on h8. */
static void
start (int cash, guint16 schooners)
{
  chart_start (2, "");
  chart_launch (0, "cannon@a2");
  chart_launch (1, "sloop@h8");
  pirates[0].cash = cash;
  memset (pirates[0].stock, 0, sizeof pirates[0].stock);
  pirates[0].stock[ITEM_SCHOONER] = schooners;
}

static void
assert_both (const char *turns)
{
  script_assert_turns (EASY, turns);
  script_assert_turns (HARD, turns);
}

/* The points on which a computer's turns end, over many seeds. */
typedef struct
{
  guint count;
  int nearest; /* to h8 */
  int farthest;
  double blind; /* the share that are a knight's move from h8 */
} Spread;

static Spread
measure_spread (MmPlayer level)
{
  const guint seeds = 4000;
  PiratesArea seen = { 0 };
  Spread spread = { .nearest = G_MAXINT };

  for (guint seed = 0; seed < seeds; seed++)
    {
      g_autofree char *turn = script_think (level, seed);
      PiratesPoint point = chart_point (strrchr (turn, ' ') + 1);
      int across = ABS (pirates_column (point) - 7);
      int along = ABS (pirates_row (point) - 7);

      spread.count += !pirates_area_has (&seen, point);
      pirates_area_add (&seen, point);
      spread.nearest = MIN (spread.nearest, MAX (across, along));
      spread.farthest = MAX (spread.farthest, MAX (across, along));
      spread.blind += across * along == 2 ? 1.0 / seeds : 0;
    }
  return spread;
}

static void
set_trap (int cash, guint16 schooners)
{
  start (cash, schooners);
  chart_launch (0, "gun@c1");
  chart_launch (1, "schooner@d1 schooner@e1");
}

static void
test_capture (void)
{
  set_trap (0, 1);
  script_assert_turns (HARD, "place schooner f1");
  g_assert_cmpfloat (script_share (EASY, "*f1"), ==, 0);
}

static void
test_capture_spends_all (void)
{
  set_trap (1000000, 0);
  script_assert_turns (HARD, "buy schooner; buy gun; place schooner f1");
  set_trap (100000, 0);
  script_assert_turns (HARD, "buy schooner; place schooner f1");
}

static void
test_capture_placement_wins_ties (void)
{
  set_trap (0, 0);
  chart_launch (0, "gun@g3 gun@h1");
  script_assert_turns (HARD, "move g3 f1 | move h1 f1");
  pirates[0].stock[ITEM_SCHOONER] = 1;
  script_assert_turns (HARD, "place schooner f1");
}

static void
test_capture_scores (void)
{
  set_trap (0, 1);
  chart_launch (0, "gun@a12");
  chart_launch (1, "schooner@b12 schooner@c12");
  script_assert_turns (HARD, "place schooner f1 | place schooner d12");
  chart_launch (0, "gun@f4");
  chart_launch (1, "schooner@f2 schooner@f3");
  script_assert_turns (HARD, "place schooner f1");
  chart_launch (0, "gun@h10");
  chart_launch (1, "schooner@h9");
  script_assert_turns (HARD, "place schooner h7");

  set_trap (0, 1);
  chart_launch (0, "gun@h9");
  chart_launch (1, "schooner@h7");
  script_assert_turns (HARD, "place schooner h6");
}

static void
test_capture_with_new_sloop (void)
{
  chart_start (2, "");
  chart_launch (0, "gun@c1");
  chart_launch (1, "schooner@d1 schooner@e1");
  script_assert_turns (HARD, "place sloop f1");
}

static void
test_launch_sloop (void)
{
  chart_start (2, "");
  assert_both ("place sloop *");
  g_assert_cmpuint (measure_spread (HARD).count, ==, 15 * 15);
  pirates[0].stock[ITEM_CANNON] = 0;
  pirates[0].cash = 250000;
  assert_both ("buy cannon; place sloop *");
  pirates[0].cash = 225000;
  assert_both ("place sloop *");
}

static void
test_arm_oldest (void)
{
  start (250000, 5);
  chart_launch (0, "sloop@c5 schooner@c7 schooner@c9");
  assert_both ("buy cannon; move c5 c5");
  pirates[0].cash = 1225000;
  assert_both ("buy gun; move c7 c7");
}

static void
test_place_schooner (void)
{
  start (25000, 1);
  assert_both ("buy gun; place schooner *");
  start (1000000, 1);
  assert_both ("place schooner *");
  start (125000, 0);
  assert_both ("buy schooner; buy gun; place schooner *");
  start (9000000, 0);
  assert_both ("buy schooner; buy gun; place schooner *");
  start (1100000, 0);
  assert_both ("move a2 *");
}

static void
test_easy_area (void)
{
  Spread spread;

  start (0, 1);
  spread = measure_spread (EASY);
  g_assert_cmpuint (spread.count, ==, 7 * 7 - 1);
  g_assert_cmpint (spread.farthest, ==, 3);
  g_assert_cmpfloat_with_epsilon (spread.blind, 8 / 48.0, 0.025);
}

static void
test_hard_area (void)
{
  Spread spread;

  start (0, 1);
  spread = measure_spread (HARD);
  g_assert_cmpuint (spread.count, ==, 5 * 5 - 1);
  g_assert_cmpint (spread.farthest, ==, 2);
  g_assert_cmpfloat_with_epsilon (spread.blind, 0.75 + 0.25 * 8 / 24, 0.025);
}

static void
test_area_widens (void)
{
  for (int radius = 2; radius <= 3; radius++)
    {
      Spread spread;

      start (0, 1);
      for (int across = -radius; across <= radius; across++)
        for (int along = -radius; along <= radius; along++)
          {
            g_autofree char *ship = g_strdup_printf ("schooner@%c%d", 'h' + across, 8 + along);

            if (across != 0 || along != 0)
              chart_launch (1, ship);
          }
      spread = measure_spread (radius == 2 ? HARD : EASY);
      g_assert_cmpint (spread.nearest, ==, radius + 1);
      g_assert_cmpint (spread.farthest, ==, radius + 1);
    }
}

static void
test_random_target (void)
{
  start (0, 1);
  chart_launch (1, "sloop@o15");
  g_assert_cmpfloat_with_epsilon (script_share (HARD, "* m1?") + script_share (HARD, "* n1?")
                                      + script_share (HARD, "* o1?"),
                                  0.5, 0.04);
  chart_start (2, "");
  chart_launch (0, "cannon@a2");
  g_assert_cmpuint (measure_spread (EASY).count, >, 200);
}

static void
test_close_in (void)
{
  start (0, 0);
  chart_launch (0, "gun@h10 schooner@o8");
  assert_both ("move o8 m*");
  chart_launch (0, "gun@d8 gun@l8");
  assert_both ("move d8 * | move l8 *");
  g_assert_cmpint (measure_spread (EASY).farthest, ==, 3);
  g_assert_cmpint (measure_spread (HARD).farthest, ==, 2);
  g_assert_cmpfloat (measure_spread (HARD).blind, >, 0.75);
}

static void
test_aim_sloop (void)
{
  start (0, 0);
  assert_both ("move a2 a1 | move a2 b2");
  script_play ("move a2 b2; shot b2 h8; sea; move h8 h8; shot h8 b2; sea");
  assert_both ("move b2 a1 | move b2 b2 | move b2 c3");
  chart_start (2, "");
  chart_launch (0, "cannon@a4");
  chart_launch (1, "sloop@o10");
  pirates[0].cash = pirates[0].stock[ITEM_SCHOONER] = 0;
  assert_both ("move a4 b3 | move a4 b4 | move a4 b5");
}

static void
test_put_back (void)
{
  start (0, 0);
  chart_launch (0, "gun@h10");
  g_assert_cmpfloat (script_share (EASY, "move a2 a2") + script_share (EASY, "move h10 h10"), ==,
                     1);
  g_assert_cmpfloat (script_share (HARD, "move a2 a2") + script_share (HARD, "move h10 h10"), ==,
                     1);
}

static void
test_ignores_map (void)
{
  start (0, 1);
  for (guint seed = 0; seed < 100; seed++)
    {
      g_autofree char *with = NULL;
      g_autofree char *without = NULL;

      script_play ("option hints on");
      with = script_think (EASY + seed % 2, seed);
      script_play ("option hints off");
      without = script_think (EASY + seed % 2, seed);
      g_assert_cmpstr (with, ==, without);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/1-capture/hard-only", test_capture);
  g_test_add_func ("/1-capture/may-spend-all", test_capture_spends_all);
  g_test_add_func ("/1-capture/placement-wins-ties", test_capture_placement_wins_ties);
  g_test_add_func ("/1-capture/lines-and-sloops-score", test_capture_scores);
  g_test_add_func ("/1-capture/with-a-new-sloop", test_capture_with_new_sloop);
  g_test_add_func ("/2-launch-sloop", test_launch_sloop);
  g_test_add_func ("/3-arm-oldest", test_arm_oldest);
  g_test_add_func ("/4-schooner/within-spendable", test_place_schooner);
  g_test_add_func ("/4-schooner/easy-within-3", test_easy_area);
  g_test_add_func ("/4-schooner/hard-within-2-mostly-blind", test_hard_area);
  g_test_add_func ("/4-schooner/area-widens", test_area_widens);
  g_test_add_func ("/4-schooner/random-target", test_random_target);
  g_test_add_func ("/5-close-in", test_close_in);
  g_test_add_func ("/6-aim-sloop", test_aim_sloop);
  g_test_add_func ("/7-put-back", test_put_back);
  g_test_add_func ("/ignores-the-map", test_ignores_map);
  return g_test_run ();
}
