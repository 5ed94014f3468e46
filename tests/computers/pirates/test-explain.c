/* Each reason is checked against what the rules do with the true state, by trial where possible. */
#include "pirates-notation.h"
#include "pirates-plan.h"
#include "positions.h"

typedef struct
{
  guint pairs; /* that the mover can capture, or can lose */
  guint sloops;
} Captures;

/* Tries each action of `captor`'s, and counts the captures that involve `seat`. */
static Captures
try_captures (const PiratesState *state, guint captor, guint seat)
{
  static PiratesPlan plans[PIRATES_MAX_PLANS];
  PiratesTable table = state->table;
  PiratesArea tried = { 0 };
  Captures captures = { 0 };

  table.seat = (guint8) captor;
  for (guint i = pirates_list_plans (&table, &table.empty, plans); i-- > 0;)
    if (plans[i].from != plans[i].to && !pirates_area_has (&tried, plans[i].to))
      {
        pirates_area_add (&tried, plans[i].to);
        MM_FOR_EACH_BIT (direction, pirates_capture_lines (&table, captor, plans[i].to))
          {
            const PiratesShip *near =
                pirates_ship_on (&table, pirates_advance (plans[i].to, direction, 1));
            const PiratesShip *far =
                pirates_ship_on (&table, pirates_advance (plans[i].to, direction, 2));
            gboolean counts = captor == seat || near->seat == seat;

            captures.pairs += counts;
            captures.sloops += counts && (near->kind == ITEM_SLOOP || far->kind == ITEM_SLOOP);
          }
      }
  return captures;
}

static Captures
try_losses (const PiratesState *state, guint seat)
{
  Captures losses = { 0 };

  for (guint captor = 0; captor < state->table.n_seats; captor++)
    if (captor != seat && state->table.pirates[captor].in)
      {
        Captures captures = try_captures (state, captor, seat);

        losses.pairs += captures.pairs;
        losses.sloops += captures.sloops;
      }
  return losses;
}

/* The damage to expect on the ship at `point`, or on the mover's sloops if that is nowhere. */
static double
incoming (const PiratesTable *table, PiratesPoint point)
{
  double fire = 0;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    {
      PiratesPoint targets[PIRATES_MAX_POINTS];
      guint count = ship->armed ? pirates_targets (table, ship, targets) : 0;

      for (guint i = 0; i < count; i++)
        {
          const PiratesShip *target = pirates_ship_on (table, targets[i]);

          if (point != PIRATES_NOWHERE ? target->at == point
                                       : target->seat == table->seat && target->kind == ITEM_SLOOP)
            fire += (double) pirates_damage (ship->kind) / count;
        }
    }
  return fire;
}

static gboolean
can_hit (const PiratesTable *table, const PiratesShip *ship, PiratesItem kind)
{
  for (const PiratesShip *other = table->ships; other < table->ships + table->n_ships; other++)
    if (other->seat != ship->seat && other->kind == kind
        && pirates_in_range (ship->kind, ship->at, other->at))
      return ship->armed;
  return FALSE;
}

/* Asserts that the line ends with a true reason, and counts it in `seen`. Returns their number. */
static guint
assert_true_reason (const char *line, const PiratesState *before, const MmTurn *turn, guint *seen)
{
  PiratesState after = *before;
  guint seat = before->table.seat;
  PiratesStep action = pirates_step_unpack (turn->steps[turn->len - 1]);
  const PiratesTable *table = &after.table;
  guint happened[PIRATES_EVENT_WON + 1] = { 0 };
  MmEvents events = { 0 };
  guint sloops_taken = 0;
  guint matches = 0;

  for (guint i = 0; i < turn->len; i++)
    pirates_game.apply (&after, turn->steps[i], &events);
  for (guint i = 0; i < events.len; i++)
    {
      PiratesEvent event = pirates_event_unpack (events.items[i]);

      happened[event.kind]++;
      if (event.kind == PIRATES_EVENT_CAPTURED)
        sloops_taken += pirates_ship_on (&before->table, event.from)->kind == ITEM_SLOOP
                        || pirates_ship_on (&before->table, event.to)->kind == ITEM_SLOOP;
    }

  const PiratesShip *ship = pirates_ship_on (table, action.to);
  Captures could_take = try_captures (before, seat, seat);
  Captures can_take = try_captures (&after, seat, seat);
  Captures could_lose = try_losses (before, seat);
  Captures can_lose = try_losses (&after, seat);
  gboolean less_fire =
      incoming (table, PIRATES_NOWHERE) < incoming (&before->table, PIRATES_NOWHERE);
  gboolean sheltered = incoming (table, action.to) == 0;
  gboolean hits_sloop = can_hit (table, ship, ITEM_SLOOP);
  const struct
  {
    const char *reason;
    gboolean holds;
  } claims[] = {
    { "That wins the game.", table->winners == MM_BIT (seat) },
    { "That raises the treasure.", happened[PIRATES_EVENT_TREASURE] > 0 },
    { "That captures an enemy sloop.", sloops_taken > 0 },
    { "That captures two ships.", happened[PIRATES_EVENT_CAPTURED] == 1 },
    { "That captures four ships or more.", happened[PIRATES_EVENT_CAPTURED] > 1 },
    { "That saves your sloop from capture.", could_lose.sloops > 0 && can_lose.sloops == 0 },
    { "That picks up a piece of the map.", happened[PIRATES_EVENT_PIECES_FOUND] > 0 },
    { "That threatens to capture an enemy sloop.", can_take.sloops > could_take.sloops },
    { "That saves two of your ships from capture.", can_lose.pairs < could_lose.pairs },
    { "That threatens to capture two ships.", can_take.pairs > could_take.pairs },
    { "That keeps your rivals off the X.", table->treasure == action.to },
    { "the fewest guns can reach a sloop.",
      ship->kind == ITEM_SLOOP
          && mm_bits_count (pirates_area_window (&table->empty, ship->at)
                            | pirates_area_window (&table->occupied, ship->at))
                 == 9 },
    { "an enemy sloop, and your own takes less fire.", hits_sloop && less_fire },
    { "an enemy sloop, and nothing can fire back yet.", hits_sloop && sheltered },
    { "There the ship can hit an enemy sloop.", hits_sloop },
    { "That leaves your sloop under less fire.", less_fire },
    { "That arms the ship.", happened[PIRATES_EVENT_ARMED] > 0 },
    { "There the ship can hit an enemy schooner.", can_hit (table, ship, ITEM_SCHOONER) },
    { "No enemy can fire on that point yet.", sheltered },
    { "There the ship draws enemy fire.", !sheltered },
  };

  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    if (g_str_has_suffix (line, claims[i].reason))
      {
        if (!claims[i].holds)
          g_test_fail_printf ("Untrue after %u turns: %s", before->table.turns, line);
        seen[i]++;
        matches++;
      }
  g_assert_cmpuint (matches, ==, 1);
  return G_N_ELEMENTS (claims);
}

static char *
explain (const PiratesState *state, const MmTurn *turn)
{
  PiratesView view;

  pirates_view (state, state->table.seat, &view);
  return pirates_game.explain (&view, turn);
}

/* Any plan that captures or goes to the X, and a few others. */
static guint
check_position (const PiratesState *state, MmRandom *random, guint *seen)
{
  static PiratesPlan plans[PIRATES_MAX_PLANS];
  const PiratesTable *table = &state->table;
  guint n_reasons = 0;

  for (guint i = pirates_list_plans (table, &table->empty, plans); i-- > 0;)
    if (mm_random_one_in (random, 60) || plans[i].to == table->treasure
        || pirates_capture_lines (table, table->seat, plans[i].to) != 0)
      {
        g_autofree char *line = NULL;
        MmTurn turn;

        pirates_plan_to_turn (plans[i], table, &turn);
        line = explain (state, &turn);
        g_assert_nonnull (strstr (line, pirates_point_name (plans[i].to).text));
        g_assert_cmpint (g_str_has_prefix (line, "Buy "), ==, turn.len > 1);
        n_reasons = assert_true_reason (line, state, &turn, seen);
      }
  return n_reasons;
}

/* Launches on the first piece in sight, if it can, so that the X comes into play. */
static void
advance (PiratesState *state, guint64 seed)
{
  const PiratesPirate *me = &state->table.pirates[state->table.seat];

  for (guint i = 0; i < PIRATES_PIECES && seed % 4 == 0 && state->table.seat == 0; i++)
    if (state->table.pieces[i].at != PIRATES_NOWHERE && me->afloat[ITEM_SLOOP] > 0
        && me->stock[ITEM_SCHOONER] > 0)
      {
        position_play (
            state,
            &(MmTurn){ 1, { pirates_step_place (ITEM_SCHOONER, state->table.pieces[i].at) } });
        mm_game_settle (&pirates_game, state, seed);
        return;
      }
  position_advance (state, MM_PLAYER_EASY, seed);
}

static void
test_reasons_are_true (void)
{
  guint seen[32] = { 0 };
  guint n_reasons = 0;

  for (guint64 seed = 0; seed < 40; seed++)
    {
      MmRandom random = { seed };
      PiratesState state;

      position_start (&state, 2 + seed % 5, CHART_SMALL, seed % 2 == 0, seed);
      for (; state.table.phase != PIRATES_OVER && state.table.turns < 70; advance (&state, seed))
        {
          guint known = check_position (&state, &random, seen);

          n_reasons = MAX (n_reasons, known);
        }
    }
  g_assert_cmpuint (n_reasons, >, 0);
  for (guint i = 0; i < n_reasons; i++)
    if (seen[i] == 0)
      g_test_fail_printf ("Reason %u was never given", i);
}

static void
test_wording (void)
{
  MmTurn turn = { 3,
                  { pirates_step_buy (ITEM_GUN), pirates_step_buy (ITEM_GUN),
                    pirates_step_place (ITEM_SLOOP, pirates_point (0, 0)) } };
  g_autofree char *launch = NULL;
  g_autofree char *pass = NULL;
  PiratesState state;

  position_start (&state, 2, CHART_MEDIUM, FALSE, 1);
  launch = explain (&state, &turn);
  pass = explain (&state, &(MmTurn){ 1, { pirates_step_pass () } });
  g_assert_cmpstr (
      launch, ==,
      "Buy a fire gun. Launch a sloop at a1. In a corner, the fewest guns can reach a sloop.");
  g_assert_cmpstr (pass, ==, "Pass: there is no room to launch your sloop.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/pirates/explain/reasons-are-true", test_reasons_are_true);
  g_test_add_func ("/pirates/explain/wording", test_wording);
  return g_test_run ();
}
