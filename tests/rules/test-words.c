/* What the log says about a step is what happened. */
#include "chart.h"
#include "road.h"

static void
assert_told (const char *steps, const char *words)
{
  script_play (steps);
  g_assert_cmpstr (script_get_words (), ==, words);
}

static void
test_interstate_plays (void)
{
  road_start ("");
  road_hold ("wild");
  assert_told ("wild roll", "A plays a wild as Roll.");
  road_settle ();
  road_hold ("stop");
  assert_told ("play stop", "B plays Stop on A.");
  road_settle ();
  road_hold ("green-light");
  assert_told ("play green-light", "A plays Green Light. A earns a Point Bonus of 200.");
  road_settle ();
  road_hold ("200");
  assert_told ("discard 200", "B discards 200 Miles.");
}

static void
test_interstate_ends (void)
{
  road_start ("");
  road.table.rounds_scored = 4;
  my_car->status = STATUS_ROLLING;
  my_car->miles = 950;
  road_hold ("100");
  assert_told ("play 100", "A drives 50 miles. A completes the trip. A scores 1,900 points. B "
                           "scores 0 points. A wins the race.");

  road_start ("");
  road.table.rounds_scored = 4;
  road_leave_in_deck (0);
  road_hold ("roll");
  assert_told ("play roll", "A plays Roll. The cards have run out. A scores 500 points. B scores "
                            "500 points. The race ends in a tie.");
}

static void
test_pirates (void)
{
  chart_start_afloat (2);
  assert_told ("place schooner m1",
               "A launches an unarmed schooner at m1. A finds 1 map piece at m1.");
  assert_told ("sea", "");
  assert_told ("move c14 d14", "B sails a sloop from c14 to d14.");
  assert_told ("sea wave m1 w whale h8",
               "A wave pushes the ship of A from m1 to l1. A whale surfaces in empty water at h8.");
  assert_told ("buy gun; move l1 l1",
               "A stays put at l1. A mounts a fire gun on the schooner at l1.");
  assert_told ("sea vortex d14",
               "A vortex opens under the ship of B at d14. B loses a sloop to the sea at d14. B "
               "has no sloop left, and is out. A wins and rules the sea.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/interstate/plays", test_interstate_plays);
  g_test_add_func ("/interstate/ends", test_interstate_ends);
  g_test_add_func ("/pirates", test_pirates);
  return g_test_run ();
}
