/* InterState's deal, turns, ends of rounds and score. */
#include "road.h"

static void
finish_round (void)
{
  InterstateCar *car = &road.table.cars[road.table.seat];

  car->status = STATUS_ROLLING;
  car->miles = 975;
  road_turn ("play 25");
}

static void
test_deal (void)
{
  script_start (&interstate_game, &road, 2, "");
  for (guint i = 0; i < 7; i++)
    script_play ("draw roll; draw 100");
  g_assert_cmpuint (road.hands[0].counts[CARD_ROLL], ==, 7);
  g_assert_cmpuint (road.hands[1].counts[CARD_100], ==, 7);
  g_assert_cmpuint (road.table.deck_size, ==, 94);
  g_assert_cmpuint (my_car->status, ==, STATUS_WAITING);
  g_assert_cmpuint (rival_car->status, ==, STATUS_WAITING);
  g_assert_cmpint (interstate_actor (&road.table), ==, 0);
}

static void
test_deck_has_no_spares (void)
{
  script_start (&interstate_game, &road, 2, "");
  script_play ("draw wild; draw wild");
  script_assert_refused ("draw wild", "no more");
}

static void
test_turn (void)
{
  road_start ("");
  road_hold ("roll 25");
  script_assert_refused ("draw 25", "played or discarded");
  script_play ("play roll");
  script_assert_refused ("play 25", "drawn");
  script_play ("draw 50");
  g_assert_cmpuint (road.hands[0].counts[CARD_50], ==, 1);
  g_assert_cmpint (interstate_actor (&road.table), ==, 1);
}

static void
test_starters_alternate (void)
{
  road_start ("");
  for (guint round = 1; round <= 5; round++)
    {
      g_assert_cmpuint (script_get_standing ().round, ==, round);
      g_assert_cmpint (interstate_actor (&road.table), ==, round % 2 == 1 ? 0 : 1);
      finish_round ();
    }
  g_assert_true (script_get_standing ().over);
}

static void
test_new_round (void)
{
  road_start ("");
  *my_car = (InterstateCar){ MM_BIT (CARD_STEEL_TIRE), 975, STATUS_ROLLING, TRUE, 1, 2, 7 };
  road_hold ("25");
  script_play ("play 25; draw green-light");
  g_assert_cmpuint (road.hands[1].kinds, ==, MM_BIT (CARD_GREEN_LIGHT));
  g_assert_cmpuint (road.hands[0].kinds, ==, 0);
  road_settle ();
  g_assert_cmpuint (road.table.deck_size, ==, 94);
  g_assert_cmpuint (my_car->status, ==, STATUS_WAITING);
  g_assert_false (my_car->safeties || my_car->miles || my_car->limited || my_car->bonuses
                  || my_car->two_hundreds);
}

static void
test_overshoot (void)
{
  road_start ("");
  my_car->status = STATUS_ROLLING;
  my_car->miles = 975;
  road_turn ("play 200");
  g_assert_cmpuint (road.table.scores[0][0].miles, ==, 1000);
  g_assert_cmpuint (road.table.scores[0][0].trip, ==, 400);
}

static void
test_exact (void)
{
  road_start ("exact=on");
  my_car->status = STATUS_ROLLING;
  my_car->miles = 950;
  road_hold ("50 75 200 wild");
  script_assert_refused ("play 200", "past the finish");
  script_assert_refused ("play 75", "past the finish");
  script_assert_refused ("wild 75", "past the finish");
  road_turn ("play 50");
  g_assert_cmpuint (road.table.scores[0][0].trip, ==, 400);
}

static void
test_empty_deck (void)
{
  road_start ("");
  road_leave_in_deck (1);
  road_turn ("discard 25");
  g_assert_cmpuint (script_get_standing ().round, ==, 1);
  rival_car->status = STATUS_ROLLING;
  road_turn ("play 75");
  g_assert_cmpuint (script_get_standing ().round, ==, 2);
  g_assert_cmpuint (road.table.scores[0][1].miles, ==, 75);
}

static void
test_play_out (void)
{
  road_start ("play-out=on");
  road_leave_in_deck (0);
  for (guint turn = 0; turn < 14; turn++)
    {
      g_assert_cmpuint (script_get_standing ().round, ==, 1);
      g_assert_cmpint (interstate_actor (&road.table), ==, turn % 2);
      road_turn ("discard 25");
    }
  g_assert_cmpuint (script_get_standing ().round, ==, 2);
}

static void
test_score (void)
{
  road_start ("");
  my_car->safeties = MM_BIT (CARD_STEEL_TIRE) | MM_BIT (CARD_GREEN_LIGHT);
  my_car->bonuses = 1;
  rival_car->safeties = MM_BIT (CARD_SPARE_TANK);
  rival_car->miles = 325;
  finish_round ();
  g_assert_cmpuint (interstate_total (&road.table, 0), ==, 1000 + 400 + 2 * 100 + 200);
  g_assert_cmpuint (interstate_total (&road.table, 1), ==, 325 + 100);
}

static void
test_shutout (void)
{
  road_start ("");
  finish_round ();
  g_assert_cmpuint (interstate_total (&road.table, 0), ==, 1000 + 400 + 500);
  g_assert_cmpuint (interstate_total (&road.table, 1), ==, 0);
}

static void
test_shutout_without_trip (void)
{
  road_start ("");
  my_car->miles = 25;
  road_leave_in_deck (0);
  road_turn ("discard 25");
  g_assert_cmpuint (interstate_total (&road.table, 0), ==, 25 + 500);
}

static void
test_standing (void)
{
  road_start ("");
  finish_round ();
  my_car->miles = 150;
  my_car->safeties = MM_BIT (CARD_SPARE_TANK);
  g_assert_cmpint (script_get_standing ().scores[0], ==, 1900 + 150 + 100);
  g_assert_cmpuint (script_get_standing ().winners, ==, 0);
}

static void
test_higher_total_wins (void)
{
  road_start ("");
  for (guint round = 0; round < 5; round++)
    finish_round ();
  g_assert_cmpuint (script_get_standing ().winners, ==, MM_BIT (0));
  g_assert_cmpint (script_get_standing ().scores[0], ==, 3 * 1900);
  g_assert_cmpint (script_get_standing ().scores[1], ==, 2 * 1900);
}

static void
test_tie (void)
{
  road_start ("");
  for (guint round = 0; round < 5; round++)
    {
      road_leave_in_deck (0);
      road_turn ("discard 25");
    }
  g_assert_cmpuint (script_get_standing ().winners, ==, MM_BIT (0) | MM_BIT (1));
  g_assert_cmpint (script_get_standing ().scores[1], ==, 5 * 500);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round/deals-seven-each-starter-first", test_deal);
  g_test_add_func ("/round/deck-has-no-spares", test_deck_has_no_spares);
  g_test_add_func ("/round/turn-is-one-card-then-a-draw", test_turn);
  g_test_add_func ("/round/starts-afresh", test_new_round);
  g_test_add_func ("/round/ruling-starters-alternate", test_starters_alternate);
  g_test_add_func ("/round/ruling-overshoot-stops-at-1000", test_overshoot);
  g_test_add_func ("/round/ruling-ends-when-a-card-is-not-replaced", test_empty_deck);
  g_test_add_func ("/option/exact", test_exact);
  g_test_add_func ("/option/play-out", test_play_out);
  g_test_add_func ("/score/miles-trip-safeties-bonuses", test_score);
  g_test_add_func ("/score/shutout", test_shutout);
  g_test_add_func ("/score/shutout-needs-no-trip", test_shutout_without_trip);
  g_test_add_func ("/score/unfinished-round-has-no-shutout", test_standing);
  g_test_add_func ("/score/higher-total-wins", test_higher_total_wins);
  g_test_add_func ("/score/equal-totals-share", test_tie);
  return g_test_run ();
}
