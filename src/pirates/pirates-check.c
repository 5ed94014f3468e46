#include "pirates-check.h"

#include <glib/gi18n-lib.h>

static gboolean
needs_sloop (const PiratesTable *table)
{
  return table->pirates[table->seat].afloat[ITEM_SLOOP] == 0;
}

/* A ship afloat can always be put back, so only a sloop with nowhere to go leaves no action. */
gboolean
pirates_must_pass (const PiratesTable *table)
{
  return needs_sloop (table) && pirates_chart_is_full (table);
}

static const char *
why_not_there (const PiratesTable *table, PiratesPoint point)
{
  if (!pirates_on_chart (point, table->size))
    return _ ("That point is off the chart");
  return pirates_ship_at (table, point) != NULL ? _ ("A ship is already on that point") : NULL;
}

static const char *
why_not_place (const PiratesTable *table, PiratesStep step)
{
  if (step.item != ITEM_SLOOP && needs_sloop (table))
    return _ ("Your sloop must be launched first");
  if (table->pirates[table->seat].stock[step.item] == 0)
    return step.item == ITEM_SLOOP ? _ ("You have no sloop to launch")
                                   : _ ("You have no schooner to launch");
  return why_not_there (table, step.to);
}

static const char *
why_not_move (const PiratesTable *table, PiratesStep step)
{
  const PiratesShip *ship = pirates_ship_at (table, step.from);

  if (needs_sloop (table))
    return _ ("Your sloop must be launched first");
  if (ship == NULL)
    return _ ("There is no ship on that point");
  if (ship->seat != table->seat)
    return _ ("That ship is not yours");
  if (pirates_distance (step.from, step.to) > pirates_reach (ship->kind))
    return ship->kind == ITEM_SLOOP ? _ ("A sloop sails only one point")
                                    : _ ("A schooner sails at most two points");
  return step.from == step.to ? NULL : why_not_there (table, step.to);
}

const char *
pirates_why_not (const PiratesTable *table, PiratesStep step)
{
  switch (step.verb)
    {
    case PIRATES_BUY:
      return table->pirates[table->seat].cash < pirates_price (step.item)
                 ? _ ("You do not have enough treasure")
                 : NULL;
    case PIRATES_PLACE:
      return why_not_place (table, step);
    case PIRATES_MOVE:
      return why_not_move (table, step);
    case PIRATES_PASS:
      return pirates_must_pass (table) ? NULL : _ ("You cannot pass while you have a move");
    case PIRATES_OPTION:
      return step.option == PIRATES_OPTION_SIZE ? _ ("The chart keeps its size for the whole game")
                                                : NULL;
    default:
      return _ ("It is a pirate’s turn, not chance’s");
    }
}

static const char *
why_not_hide (const PiratesState *state, PiratesStep step)
{
  if (step.verb != PIRATES_HIDE)
    return _ ("The map must be hidden first");
  if (pirates_is_hiding_place (state, step.to))
    return _ ("Something is already hidden on that point");
  return why_not_there (&state->table, step.to);
}

static const char *
why_not_shot (const PiratesTable *table, PiratesStep step)
{
  const PiratesShip *ship = &table->ships[table->shooter];
  const PiratesShip *target;

  if (step.verb != PIRATES_SHOT)
    return _ ("A ship has yet to fire");
  if (step.from != ship->at)
    return _ ("Another ship is next to fire");

  target = pirates_ship_at (table, step.to);
  if (target == NULL || target->seat == ship->seat
      || !pirates_in_range (ship->kind, step.from, step.to))
    return _ ("No enemy in range is on that point");
  return NULL;
}

static const char *
why_not_sea (const PiratesTable *table, PiratesStep step)
{
  const PiratesPoint points[] = { step.wave, step.whale, step.vortex };

  if (step.verb != PIRATES_SEA)
    return _ ("The sea has yet to take its turn");

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      if (points[i] == PIRATES_NOWHERE)
        continue;
      if (table->odds == ODDS_NEVER)
        return _ ("The sea is always calm in this game");
      if (!pirates_on_chart (points[i], table->size))
        return _ ("That point is off the chart");
    }
  return NULL;
}

static const char *
why_not_next (const PiratesState *state, PiratesStep step)
{
  const PiratesTable *table = &state->table;

  switch (table->phase)
    {
    case PIRATES_DRAWING_LOTS:
      if (step.verb != PIRATES_FIRST)
        return _ ("Who moves first must be drawn before anything else");
      return step.seat < table->n_seats ? NULL : _ ("There is no such seat");
    case PIRATES_HIDING:
      return why_not_hide (state, step);
    case PIRATES_FIRING:
      return why_not_shot (table, step);
    case PIRATES_AT_SEA:
      return why_not_sea (table, step);
    default:
      return pirates_why_not (table, step);
    }
}

gboolean
pirates_check (const PiratesState *state, PiratesStep step, GError **error)
{
  const char *reason = why_not_next (state, step);

  return reason == NULL || mm_fail (error, MM_ERROR_ILLEGAL, "%s", reason);
}

static void
add (GArray *steps, MmStep step)
{
  g_array_append_val (steps, step);
}

static void
add_placements (const PiratesTable *table, PiratesItem kind, GArray *steps)
{
  if (table->pirates[table->seat].stock[kind] == 0)
    return;

  for (int row = 0; row < table->size; row++)
    for (int column = 0; column < table->size; column++)
      if (pirates_is_empty (table, pirates_point (column, row)))
        add (steps, pirates_step_place (kind, pirates_point (column, row)));
}

void
pirates_legal (const PiratesTable *table, GArray *steps)
{
  for (guint item = 0; item < N_ITEMS; item++)
    if (table->pirates[table->seat].cash >= pirates_price (item))
      add (steps, pirates_step_buy (item));

  if (pirates_must_pass (table))
    add (steps, pirates_step_pass ());
  add_placements (table, ITEM_SLOOP, steps);
  if (needs_sloop (table))
    return;

  add_placements (table, ITEM_SCHOONER, steps);
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == table->seat)
      {
        add (steps, pirates_step_move (ship->at, ship->at));
        MM_FOR_EACH_BIT (bit, pirates_destinations (table, ship))
          add (steps, pirates_step_move (ship->at, pirates_window_point (ship->at, bit)));
      }
}
