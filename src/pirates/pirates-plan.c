#include "pirates-plan.h"

static gboolean
can_buy_weapon (const PiratesPirate *pirate, PiratesItem kind, int cash)
{
  PiratesItem weapon = pirates_weapon_for (kind);

  return pirate->stock[weapon] == 0 && cash >= pirates_price (weapon);
}

static PiratesPlan *
add_plan (PiratesPlan *end, PiratesPlan plan, gboolean may_arm)
{
  if (may_arm)
    *end++ = (PiratesPlan){ plan.from, plan.to, plan.kind, .buys_weapon = TRUE };
  *end++ = plan;
  return end;
}

static PiratesPlan *
add_launch (PiratesPlan *end, const PiratesPirate *me, PiratesItem kind)
{
  int cash = me->cash - (me->stock[kind] == 0 ? pirates_price (kind) : 0);

  if (cash < 0)
    return end;
  return add_plan (end, (PiratesPlan){ PIRATES_NOWHERE, PIRATES_NOWHERE, kind },
                   can_buy_weapon (me, kind, cash));
}

guint
pirates_list_sorties (const PiratesTable *table, PiratesPlan sorties[PIRATES_MAX_SORTIES])
{
  const PiratesPirate *me = &table->pirates[table->seat];
  PiratesPlan *end = add_launch (sorties, me, ITEM_SLOOP);

  if (me->afloat[ITEM_SLOOP] == 0)
    return (guint) (end - sorties);

  end = add_launch (end, me, ITEM_SCHOONER);
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == table->seat)
      end = add_plan (end, (PiratesPlan){ ship->at, ship->at, ship->kind },
                      !ship->armed && can_buy_weapon (me, ship->kind, me->cash));
  return (guint) (end - sorties);
}

guint
pirates_list_plans (const PiratesTable *table, const PiratesArea *open_water,
                    PiratesPlan plans[PIRATES_MAX_PLANS])
{
  PiratesPlan sorties[PIRATES_MAX_SORTIES];
  guint n_sorties = pirates_list_sorties (table, sorties);
  guint count = 0;

  for (const PiratesPlan *sortie = sorties; sortie < sorties + n_sorties; sortie++)
    if (sortie->from != PIRATES_NOWHERE)
      MM_FOR_EACH_BIT (bit, pirates_destinations (table, pirates_ship_on (table, sortie->from))
                                | MM_BIT (WINDOW_CENTRE_BIT))
        plans[count++] = pirates_plan_bound_for (*sortie, pirates_window_point (sortie->from, bit));
    else
      PIRATES_FOR_EACH_POINT (point, open_water, table->size)
        plans[count++] = pirates_plan_bound_for (*sortie, point);
  return count;
}

void
pirates_plan_to_turn (PiratesPlan plan, const PiratesTable *table, MmTurn *turn)
{
  gboolean launch = plan.from == PIRATES_NOWHERE;

  turn->len = 0;
  if (launch && table->pirates[table->seat].stock[plan.kind] == 0)
    mm_turn_add (turn, pirates_step_buy (plan.kind));
  if (plan.buys_weapon)
    mm_turn_add (turn, pirates_step_buy (pirates_weapon_for (plan.kind)));
  mm_turn_add (turn, launch ? pirates_step_place (plan.kind, plan.to)
                            : pirates_step_move (plan.from, plan.to));
}

void
pirates_plan_apply (PiratesPlan plan, PiratesState *state)
{
  MmTurn turn;

  pirates_plan_to_turn (plan, &state->table, &turn);
  for (guint i = 0; i < turn.len; i++)
    pirates_apply (state, pirates_step_unpack (turn.steps[i]), NULL);
}

void
pirates_imagine (const PiratesTable *table, MmRandom *random, PiratesState *state)
{
  pirates_table_copy (&state->table, table);
  for (guint i = 0; i < PIRATES_PIECES; i++)
    state->hiding_places[i] = table->pieces[i].at;
  state->hiding_places[PIRATES_X] = pirates_chart_is_full (table)
                                        ? pirates_point (0, 0)
                                        : pirates_random_empty_point (table, random);
}
