/* InterState's Easy, and each of Hard's nine rules. Each of Hard's hands also holds a card that a
 * later rule would take. */
#include "road.h"

#define ROLLING .status = STATUS_ROLLING
#define WAITING .status = STATUS_WAITING
#define STATUS(name) .status = STATUS_##name
#define SAFE(card) .safeties = MM_BIT (CARD_##card)

typedef struct
{
  const char *name;
  InterstateCar car;
  InterstateCar rival;
  const char *hand;
  const char *step;
  guint8 deck; /* 0 for a full one */
  const char *options;
} Case;

static const Case cases[] = {
  { "1-bonus",
    { STATUS (FENDER) },
    { ROLLING, .miles = 900 },
    "steel-tire driving-expert fix nail",
    "play driving-expert" },
  { "1-bonus-for-status-first",
    { STATUS (NAIL), .limited = 1 },
    { WAITING },
    "green-light steel-tire",
    "play steel-tire" },
  { "1-bonus-for-limit",
    { ROLLING, .limited = 1, .miles = 975 },
    { WAITING },
    "green-light steel-tire 25",
    "play green-light" },
  { "2-safety-before-finishing",
    { ROLLING, .miles = 900 },
    { WAITING },
    "spare-tank 100",
    "play spare-tank" },
  { "2-safety-at-rival-850",
    { ROLLING },
    { ROLLING, .miles = 850 },
    "spare-tank nail",
    "play spare-tank" },
  { "2-safety-kept-at-rival-825",
    { ROLLING },
    { WAITING, .miles = 825 },
    "spare-tank 25",
    "play 25" },
  { "2-safety-at-deck-7", { ROLLING }, { WAITING }, "spare-tank 25", "play spare-tank", 7 },
  { "2-safety-kept-at-deck-8", { ROLLING }, { WAITING }, "spare-tank 25", "play 25", 8 },
  { "3-smallest-that-finishes",
    { ROLLING, .miles = 925 },
    { ROLLING },
    "50 75 100 200 nail",
    "play 75" },
  { "4-nail-first",
    { STATUS (NAIL) },
    { ROLLING },
    "limit stop fender syphon nail tire",
    "play nail" },
  { "4-syphon-second",
    { WAITING },
    { ROLLING, SAFE (STEEL_TIRE) },
    "limit stop fender syphon nail",
    "play syphon" },
  { "4-fender-third", { WAITING }, { ROLLING }, "limit stop fender", "play fender" },
  { "4-stop-fourth", { WAITING }, { ROLLING }, "limit stop", "play stop" },
  { "4-limit-last", { WAITING }, { ROLLING }, "limit roll", "play limit" },
  { "5-repair",
    { STATUS (SYPHON), .limited = 1 },
    { WAITING },
    "fuel wild end-limit",
    "play fuel" },
  { "5-wild-as-repair",
    { STATUS (SYPHON), .limited = 1 },
    { WAITING },
    "tire wild end-limit",
    "wild fuel" },
  { "6-roll", { WAITING }, { WAITING }, "roll green-light wild", "play roll" },
  { "6-green-light", { WAITING }, { WAITING }, "green-light wild 25", "play green-light" },
  { "6-wild-as-roll", { STATUS (STOP), .limited = 1 }, { WAITING }, "wild end-limit", "wild roll" },
  { "7-end-limit", { ROLLING, .limited = 1 }, { WAITING }, "end-limit 50", "play end-limit" },
  { "8-largest-mileage", { ROLLING }, { WAITING }, "25 200 100 wild", "play 200" },
  { "8-largest-under-limit", { ROLLING, .limited = 1 }, { WAITING }, "25 50 200 wild", "play 50" },
  { "9-hazard-against-immunity",
    { WAITING },
    { WAITING, SAFE (SPARE_TANK) },
    "syphon end-limit end-limit",
    "discard syphon" },
  { "9-repair-with-safety-held",
    { WAITING },
    { WAITING },
    "fix driving-expert end-limit end-limit",
    "discard fix" },
  { "9-repair-with-safety-played",
    { WAITING, SAFE (DRIVING_EXPERT) },
    { WAITING },
    "fix end-limit end-limit",
    "discard fix" },
  { "9-roll-after-green-light",
    { STATUS (NAIL), SAFE (GREEN_LIGHT) },
    { WAITING },
    "roll fix fix",
    "discard roll" },
  { "9-end-limit-after-green-light",
    { STATUS (NAIL), SAFE (GREEN_LIGHT) },
    { WAITING },
    "end-limit fix fix",
    "discard end-limit" },
  { "9-third-200",
    { WAITING, .two_hundreds = 2 },
    { WAITING },
    "200 end-limit end-limit",
    "discard 200" },
  { "9-mileage-past-exact-finish",
    { WAITING, .miles = 950 },
    { WAITING },
    "75 end-limit end-limit",
    "discard 75",
    0,
    "exact=on" },
  { "9-worth-5-under-8",
    { WAITING },
    { WAITING },
    "end-limit end-limit fix fix",
    "discard end-limit" },
  { "9-worth-8-under-15", { STATUS (NAIL) }, { WAITING }, "fix fix roll roll roll", "discard fix" },
  { "9-worth-15-under-16", { STATUS (NAIL) }, { WAITING }, "roll roll roll 25", "discard roll" },
  { "9-worth-22-under-25", { WAITING }, { WAITING }, "50 end-limit", "discard 50" },
  { "9-worth-25-under-28", { WAITING }, { WAITING }, "75 end-limit", "discard end-limit" },
  { "9-worth-28-under-35", { WAITING }, { WAITING }, "75 fix", "discard 75" },
  { "9-worth-35-under-55", { STATUS (NAIL) }, { WAITING }, "fix roll roll", "discard fix" },
  { "9-worth-55-under-60", { STATUS (NAIL) }, { WAITING }, "roll stop 200", "discard roll" },
  { "9-worth-60-under-150", { ROLLING }, { WAITING }, "stop wild", "discard stop" },
  { "9-worth-150-under-200", { ROLLING }, { WAITING }, "spare-tank wild", "discard wild" },
  { "9-safety-is-played", { ROLLING }, { WAITING }, "spare-tank", "play spare-tank" },
};

static void
test_hard (gconstpointer data)
{
  const Case *test = data;

  road_start (test->options != NULL ? test->options : "");
  *my_car = test->car;
  *rival_car = test->rival;
  if (test->deck > 0)
    road_leave_in_deck (test->deck);
  road_hold (test->hand);
  script_assert_turns (MM_PLAYER_HARD, test->step);
}

static void
test_easy_plays (void)
{
  road_start ("");
  road_hold ("roll roll roll steel-tire wild 100 nail");
  script_assert_turns (MM_PLAYER_EASY, "play roll | play steel-tire | wild roll");
  g_assert_cmpfloat_with_epsilon (script_share (MM_PLAYER_EASY, "play roll"), 1 / 3.0, 0.04);
  g_assert_cmpfloat_with_epsilon (script_share (MM_PLAYER_EASY, "wild roll"), 1 / 3.0, 0.04);
}

static void
test_easy_discards (void)
{
  road_start ("");
  road_hold ("25 25 25 25 25 tire nail");
  script_assert_turns (MM_PLAYER_EASY, "discard 25 | discard tire | discard nail");
  g_assert_cmpfloat_with_epsilon (script_share (MM_PLAYER_EASY, "discard 25"), 1 / 3.0, 0.04);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/easy/any-legal-play-as-likely", test_easy_plays);
  g_test_add_func ("/easy/else-any-discard-as-likely", test_easy_discards);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/hard/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_hard);
    }
  return g_test_run ();
}
