/* A line is whole sentences side by side: what to buy, what to do, and why. The reasons name no
 * kind of ship that acts, so that none depends on the gender of a word in another sentence. */
#include "pirates-explain.h"

#include <glib/gi18n-lib.h>

#include "pirates-notation.h"
#include "pirates-plan.h"
#include "pirates-threats.h"

/* A change in expected damage that is too small to be a reason. */
#define NEGLIGIBLE_FIRE 0.05F

/* How things stand for the pirate whose turn it is. */
typedef struct
{
  guint pairs_at_risk;
  guint sloops_at_risk;
  guint captures_open;
  guint sloop_captures_open;
  float fire_on_sloops;
} Outlook;

typedef struct
{
  const PiratesTable *before;
  PiratesState after; /* the action, but not the shots */
  PiratesStep action;
  MmEvents events; /* of the action */
} Outcome;

/* Whether a pirate has, or can buy, a ship that can get to an empty point in one action. */
static gboolean
can_reach (const PiratesTable *table, guint seat, PiratesPoint point)
{
  const PiratesPirate *pirate = &table->pirates[seat];

  if (pirate->stock[ITEM_SLOOP] + pirate->stock[ITEM_SCHOONER] > 0
      || pirate->cash >= PIRATES_SCHOONER_PRICE)
    return TRUE;
  MM_FOR_EACH_BIT (bit, pirates_area_window (&pirate->fleet, point))
    {
      const PiratesShip *ship = pirates_ship_on (table, pirates_window_point (point, bit));

      if (pirates_distance (ship->at, point) <= pirates_reach (ship->kind))
        return TRUE;
    }
  return FALSE;
}

static Outlook
look_at (const PiratesTable *table)
{
  PiratesPair pairs[PIRATES_MAX_PAIRS];
  guint n_pairs = pirates_list_pairs (table, pairs);
  Outlook outlook = { 0 };

  for (const PiratesPair *pair = pairs; pair < pairs + n_pairs; pair++)
    if (pair->captor != PIRATES_NO_CAPTOR && can_reach (table, pair->captor, pair->ends[0]))
      {
        outlook.captures_open += pair->captor == table->seat;
        outlook.sloop_captures_open += pair->captor == table->seat && pair->has_sloop;
        outlook.pairs_at_risk += pair->seat == table->seat;
        outlook.sloops_at_risk += pair->seat == table->seat && pair->has_sloop;
      }
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == table->seat && ship->kind == ITEM_SLOOP)
      outlook.fire_on_sloops += pirates_fire_on (table, ship);
  return outlook;
}

static guint
count_events (const Outcome *outcome, PiratesEventKind kind)
{
  guint count = 0;

  for (guint i = 0; i < outcome->events.len; i++)
    count += pirates_event_unpack (outcome->events.items[i]).kind == kind;
  return count;
}

static gboolean
can_hit_sloop (const PiratesTable *table, const PiratesShip *ship)
{
  PiratesPoint targets[PIRATES_MAX_POINTS];
  guint count = ship->armed ? pirates_targets (table, ship, targets) : 0;

  for (guint i = 0; i < count; i++)
    if (pirates_ship_on (table, targets[i])->kind == ITEM_SLOOP)
      return TRUE;
  return FALSE;
}

static const char *
name_gain (const Outcome *outcome)
{
  const PiratesTable *after = &outcome->after.table;

  if (after->phase == PIRATES_OVER)
    return _ ("That wins the game.");
  /* Only an X that was already shown is known to be there. */
  if (count_events (outcome, PIRATES_EVENT_TREASURE) > 0
      && outcome->before->treasure != PIRATES_NOWHERE)
    return _ ("That raises the treasure.");
  if (count_events (outcome, PIRATES_EVENT_CAPTURED) == 0)
    return NULL;
  for (guint seat = 0; seat < after->n_seats; seat++)
    if (seat != after->seat
        && after->pirates[seat].afloat[ITEM_SLOOP]
               < outcome->before->pirates[seat].afloat[ITEM_SLOOP])
      return _ ("That captures an enemy sloop.");
  return count_events (outcome, PIRATES_EVENT_CAPTURED) == 1
             ? _ ("That captures two ships.")
             : _ ("That captures four ships or more.");
}

static gboolean
is_corner (const PiratesTable *table, PiratesPoint point)
{
  return pirates_row (point) % (table->size - 1) == 0
         && pirates_column (point) % (table->size - 1) == 0;
}

static const char *
name_tactic (const Outcome *outcome, Outlook before, Outlook after)
{
  if (before.sloops_at_risk > 0 && after.sloops_at_risk == 0)
    return _ ("That saves your sloop from capture.");
  if (count_events (outcome, PIRATES_EVENT_PIECES_FOUND) > 0)
    return _ ("That picks up a piece of the map.");
  if (after.sloop_captures_open > before.sloop_captures_open)
    return _ ("That threatens to capture an enemy sloop.");
  if (after.pairs_at_risk < before.pairs_at_risk)
    return _ ("That saves two of your ships from capture.");
  if (after.captures_open > before.captures_open)
    return _ ("That threatens to capture two ships.");
  if (outcome->action.to == outcome->before->treasure)
    /* Translators: the X marks the treasure on the chart. */
    return _ ("That keeps your rivals off the X.");
  return NULL;
}

static const char *
name_position (const Outcome *outcome, Outlook before, Outlook after)
{
  const PiratesTable *table = &outcome->after.table;
  const PiratesShip *ship = pirates_ship_on (table, outcome->action.to);
  gboolean shields = after.fire_on_sloops < before.fire_on_sloops - NEGLIGIBLE_FIRE;
  gboolean sheltered = pirates_fire_on (table, ship) == 0;
  PiratesPoint targets[PIRATES_MAX_POINTS];

  if (outcome->action.verb == PIRATES_PLACE && ship->kind == ITEM_SLOOP
      && is_corner (table, ship->at))
    return _ ("In a corner, the fewest guns can reach a sloop.");
  if (can_hit_sloop (table, ship))
    return shields     ? _ ("There the ship can hit an enemy sloop, and your own takes less fire.")
           : sheltered ? _ ("There the ship can hit an enemy sloop, and nothing can fire back yet.")
                       : _ ("There the ship can hit an enemy sloop.");
  if (shields)
    return _ ("That leaves your sloop under less fire.");
  if (count_events (outcome, PIRATES_EVENT_ARMED) > 0)
    return _ ("That arms the ship.");
  if (ship->armed && pirates_targets (table, ship, targets) > 0)
    return _ ("There the ship can hit an enemy schooner.");
  return sheltered ? _ ("No enemy can fire on that point yet.")
                   : _ ("There the ship draws enemy fire.");
}

static const char *
name_reason (const Outcome *outcome)
{
  Outlook before = look_at (outcome->before);
  Outlook after = look_at (&outcome->after.table);
  const char *reason = name_gain (outcome);

  if (reason == NULL)
    reason = name_tactic (outcome, before, after);
  return reason != NULL ? reason : name_position (outcome, before, after);
}

static char *
describe_action (PiratesStep action)
{
  PiratesPointName from = pirates_point_name (action.from);
  PiratesPointName to = pirates_point_name (action.to);

  if (action.verb == PIRATES_PLACE)
    /* Translators: advice to the player. %s is a point, such as h9. */
    return g_strdup_printf (action.item == ITEM_SLOOP ? _ ("Launch a sloop at %s.")
                                                      /* Translators: %s is a point, such as h9. */
                                                      : _ ("Launch a schooner at %s."),
                            to.text);
  if (action.from == action.to)
    /* Translators: %s is a point, such as h9. */
    return g_strdup_printf (_ ("Pick up the ship at %s and put it back."), to.text);
  /* Translators: each %s is a point, such as h9. */
  return g_strdup_printf (_ ("Sail from %s to %s."), from.text, to.text);
}

static const char *
describe_purchase (PiratesItem item)
{
  static const char *const advice[N_ITEMS] = { N_ ("Buy a sloop."), N_ ("Buy a schooner."),
                                               N_ ("Buy a cannon."), N_ ("Buy a fire gun.") };

  return _ (advice[item]);
}

char *
pirates_explain (const PiratesTable *table, const MmTurn *turn)
{
  Outcome outcome = { table, .action = pirates_step_unpack (turn->steps[turn->len - 1]) };
  g_autofree char *action = NULL;
  MmRandom random = { 0 };
  guint bought = 0;
  GString *line;

  if (outcome.action.verb == PIRATES_PASS)
    return g_strdup (_ ("Pass: there is no room to launch your sloop."));

  pirates_imagine (table, &random, &outcome.after);
  for (guint i = 0; i + 1 < turn->len; i++)
    {
      PiratesStep step = pirates_step_unpack (turn->steps[i]);

      if (step.verb == PIRATES_BUY)
        {
          bought |= MM_BIT (step.item);
          pirates_apply (&outcome.after, step, NULL);
        }
    }
  pirates_apply (&outcome.after, outcome.action, &outcome.events);
  action = describe_action (outcome.action);

  line = g_string_new (NULL);
  MM_FOR_EACH_BIT (item, bought)
    g_string_append_printf (line, "%s ", describe_purchase (item));
  g_string_append_printf (line, "%s %s", action, name_reason (&outcome));
  return g_string_free (line, FALSE);
}
