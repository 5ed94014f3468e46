/* What each card of InterState does, and when it may be played. */
#include "road.h"

#define GREEN MM_BIT (CARD_GREEN_LIGHT)

static void
test_deck (void)
{
  static const struct
  {
    const char *id;
    guint amount;
  } manual[] = {
    { "nail", 3 },
    { "syphon", 3 },
    { "fender", 3 },
    { "tire", 6 },
    { "fuel", 6 },
    { "fix", 6 },
    { "limit", 4 },
    { "end-limit", 6 },
    { "stop", 5 },
    { "roll", 14 },
    { "steel-tire", 1 },
    { "spare-tank", 1 },
    { "driving-expert", 1 },
    { "green-light", 1 },
    { "200", 4 },
    { "100", 12 },
    { "75", 10 },
    { "50", 10 },
    { "25", 10 },
    { "wild", 2 },
  };

  script_start (&interstate_game, &road, 2, "");
  g_assert_cmpuint (interstate_deck_get_size (&road.deck), ==, 108);
  for (guint i = 0; i < G_N_ELEMENTS (manual); i++)
    g_assert_cmpuint (interstate_deck_count (&road.deck, road_card (manual[i].id)), ==,
                      manual[i].amount);
}

/* The rules' table of cards, told again without the engine's bit sets. */

static const struct
{
  InterstateCard hazard;
  InterstateCard repair;
  InterstateCard safety;
  InterstateStatus status;
} troubles[] = {
  { CARD_NAIL, CARD_TIRE, CARD_STEEL_TIRE, STATUS_NAIL },
  { CARD_SYPHON, CARD_FUEL, CARD_SPARE_TANK, STATUS_SYPHON },
  { CARD_FENDER, CARD_FIX, CARD_DRIVING_EXPERT, STATUS_FENDER },
};

static gboolean
expect_trouble (InterstateCard card, InterstateCar *car, InterstateCar *rival)
{
  for (guint i = 0; i < G_N_ELEMENTS (troubles); i++)
    {
      gboolean suffers = car->status == troubles[i].status;

      if (card == troubles[i].hazard)
        {
          if (rival->status != STATUS_ROLLING || rival->safeties & MM_BIT (troubles[i].safety))
            return FALSE;
          rival->status = troubles[i].status;
          return TRUE;
        }
      if (card != troubles[i].repair && card != troubles[i].safety)
        continue;

      if (suffers)
        car->status = car->safeties & GREEN ? STATUS_ROLLING : STATUS_WAITING;
      if (card == troubles[i].repair)
        return suffers;
      car->safeties |= MM_BIT (card);
      car->bonuses += suffers;
      return TRUE;
    }
  g_assert_not_reached ();
}

/* Returns whether the card is legal, and if so leaves the cars as they should be after it. */
static gboolean
expect (InterstateCard card, InterstateCar *car, InterstateCar *rival)
{
  guint64 miles = g_ascii_strtoull (interstate_card_ids[card], NULL, 10);
  gboolean needs_roll = car->status == STATUS_WAITING || car->status == STATUS_STOP;
  gboolean exposed = rival->status == STATUS_ROLLING && !(rival->safeties & GREEN);
  gboolean limited = car->limited;

  if (miles > 0)
    {
      car->miles += miles;
      car->two_hundreds += miles == 200;
      return car->status == STATUS_ROLLING && (!limited || miles <= 50);
    }

  switch (card)
    {
    case CARD_STOP:
      rival->status = STATUS_STOP;
      return exposed;
    case CARD_LIMIT:
      return rival->limited++ == 0 && exposed;
    case CARD_ROLL:
      car->status = STATUS_ROLLING;
      return needs_roll;
    case CARD_END_LIMIT:
      car->limited = FALSE;
      return limited;
    case CARD_GREEN_LIGHT:
      car->safeties |= GREEN;
      car->bonuses += limited || car->status == STATUS_STOP;
      car->limited = FALSE;
      car->status = needs_roll ? STATUS_ROLLING : car->status;
      return TRUE;
    case CARD_WILD:
      return FALSE;
    default:
      return expect_trouble (card, car, rival);
    }
}

static void
assert_same_car (const InterstateCar *actual, const InterstateCar *expected)
{
  g_assert_cmpuint (actual->status, ==, expected->status);
  g_assert_cmpuint (actual->limited, ==, expected->limited);
  g_assert_cmpuint (actual->safeties, ==, expected->safeties);
  g_assert_cmpuint (actual->bonuses, ==, expected->bonuses);
  g_assert_cmpuint (actual->miles, ==, expected->miles);
  g_assert_cmpuint (actual->two_hundreds, ==, expected->two_hundreds);
}

static void
try_card (InterstateVerb verb, InterstateCard card)
{
  InterstateState state = road;
  InterstateCar car = *my_car;
  InterstateCar rival = *rival_car;
  MmStep step = interstate_step (verb, card);
  gboolean forbidden_wild =
      (card >= CARD_STEEL_TIRE && card <= CARD_GREEN_LIGHT) || card == CARD_200;
  gboolean legal = verb == INTERSTATE_DISCARD
                   || (expect (card, &car, &rival) && !(verb == INTERSTATE_WILD && forbidden_wild));

  interstate_hand_add (&state.hands[0], verb == INTERSTATE_WILD ? CARD_WILD : card);
  g_assert_cmpint (interstate_game.check (&state, step, NULL), ==, legal);
  if (!legal)
    return;

  interstate_game.apply (&state, step, NULL);
  assert_same_car (&state.table.cars[0], &car);
  assert_same_car (&state.table.cars[1], &rival);
}

#define CONDITIONS (6 * 2 * 16)

static void
set_condition (InterstateCar *car, guint condition)
{
  car->status = condition % 6;
  car->limited = condition / 6 % 2;
  car->safeties = condition / 12 << CARD_STEEL_TIRE;
}

static void
test_every_card_in_every_condition (gconstpointer verb)
{
  road_start ("");
  for (guint mine = 0; mine < CONDITIONS; mine++)
    for (guint theirs = 0; theirs < CONDITIONS; theirs++)
      {
        set_condition (my_car, mine);
        set_condition (rival_car, theirs);
        /* There is one of each safety. */
        if (my_car->safeties & rival_car->safeties)
          continue;
        for (guint card = 0; card < N_CARDS; card++)
          try_card (GPOINTER_TO_UINT (verb), card);
      }
}

/* Seat 0, from a status and a limit, takes one step. */
static void
from (InterstateStatus status, gboolean limited, const char *step)
{
  road_start ("");
  my_car->status = status;
  my_car->limited = (guint8) limited;
  road_turn (step);
}

static void
test_repair_needs_roll (void)
{
  from (STATUS_NAIL, FALSE, "play tire");
  road_turn ("discard 25");
  road_hold ("25");
  script_assert_refused ("play 25", "Roll");
  road_turn ("play roll");
  road_turn ("discard 25");
  road_turn ("play 25");
  g_assert_cmpuint (my_car->miles, ==, 25);
}

static void
test_green_light_is_permanent_roll (void)
{
  from (STATUS_WAITING, FALSE, "play green-light");
  road_turn ("play fender");
  road_turn ("play fix");
  g_assert_cmpuint (my_car->status, ==, STATUS_ROLLING);
  road_hold ("stop limit");
  script_assert_refused ("play stop", "Green Light");
  script_assert_refused ("play limit", "Green Light");
}

static void
test_green_light_one_bonus (void)
{
  from (STATUS_STOP, TRUE, "play green-light");
  g_assert_cmpuint (my_car->bonuses, ==, 1);
}

static void
test_green_light_no_bonus_for_waiting (void)
{
  from (STATUS_WAITING, FALSE, "play green-light");
  g_assert_cmpuint (my_car->status, ==, STATUS_ROLLING);
  g_assert_cmpuint (my_car->bonuses, ==, 0);
}

static void
test_safety_as_repair (void)
{
  from (STATUS_SYPHON, FALSE, "play spare-tank");
  g_assert_cmpuint (my_car->status, ==, STATUS_WAITING);
  g_assert_cmpuint (my_car->bonuses, ==, 1);
  g_assert_cmpint (interstate_actor (&road.table), ==, 1);
}

static void
test_two_200s (void)
{
  from (STATUS_ROLLING, FALSE, "play 200");
  road_turn ("discard 200");
  road_turn ("play 200");
  road_turn ("discard 25");
  road_hold ("200 100");
  script_assert_refused ("play 200", "two 200s");
  g_assert_true (script_allows ("play 100"));
}

static void
test_card_must_be_held (void)
{
  road_start ("");
  road_hold ("25");
  script_assert_refused ("play roll", "not in your hand");
  script_assert_refused ("discard roll", "not in your hand");
  script_assert_refused ("wild roll", "not in your hand");
}

static void
test_wild_spends_the_wild (void)
{
  road_start ("");
  road_hold ("wild roll");
  script_play ("wild roll");
  g_assert_cmpuint (road.hands[0].counts[CARD_WILD], ==, 0);
  g_assert_cmpuint (road.hands[0].counts[CARD_ROLL], ==, 1);
}

static void
test_refusals_name_the_cause (void)
{
  road_start ("");
  road_hold ("75 roll nail tire end-limit wild");
  script_assert_refused ("play nail", "rolling");
  script_assert_refused ("play tire", "no flat tire");
  script_assert_refused ("play end-limit", "not under a speed limit");
  script_assert_refused ("wild 200", "cannot stand for");
  my_car->status = STATUS_SYPHON;
  script_assert_refused ("play roll", "tank");
  my_car->status = STATUS_ROLLING;
  my_car->limited = TRUE;
  script_assert_refused ("play 75", "speed limit");
  script_assert_refused ("play roll", "already rolling");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cards/deck-is-the-manuals", test_deck);
  g_test_add_data_func ("/cards/every-condition/played", GUINT_TO_POINTER (INTERSTATE_PLAY),
                        test_every_card_in_every_condition);
  g_test_add_data_func ("/cards/every-condition/wild", GUINT_TO_POINTER (INTERSTATE_WILD),
                        test_every_card_in_every_condition);
  g_test_add_data_func ("/cards/every-condition/discarded", GUINT_TO_POINTER (INTERSTATE_DISCARD),
                        test_every_card_in_every_condition);
  g_test_add_func ("/cards/repair-needs-a-roll", test_repair_needs_roll);
  g_test_add_func ("/cards/safety-repairs-for-a-bonus-and-no-extra-turn", test_safety_as_repair);
  g_test_add_func ("/cards/green-light/is-a-permanent-roll", test_green_light_is_permanent_roll);
  g_test_add_func ("/cards/green-light/no-bonus-for-waiting",
                   test_green_light_no_bonus_for_waiting);
  g_test_add_func ("/cards/green-light/ruling-one-bonus-for-both", test_green_light_one_bonus);
  g_test_add_func ("/cards/two-200s-a-round", test_two_200s);
  g_test_add_func ("/cards/must-be-held", test_card_must_be_held);
  g_test_add_func ("/cards/wild-spends-the-wild", test_wild_spends_the_wild);
  g_test_add_func ("/cards/refusals-name-the-cause", test_refusals_name_the_cause);
  return g_test_run ();
}
