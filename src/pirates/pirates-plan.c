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
  *end++ = plan;
  plan.buys_weapon = TRUE;
  if (may_arm)
    *end++ = plan;
  return end;
}

static PiratesPlan *
add_launches (PiratesPlan *end, const PiratesTable *table, const PiratesArea *waters,
              PiratesItem kind)
{
  const PiratesPirate *me = &table->pirates[table->seat];
  int cash = me->cash - (me->stock[kind] == 0 ? pirates_price (kind) : 0);
  gboolean may_arm = can_buy_weapon (me, kind, cash);

  for (int row = 0; cash >= 0 && row < table->size; row++)
    MM_FOR_EACH_BIT (column, pirates_area_row (waters, row) & pirates_area_row (&table->empty, row))
      end = add_plan (end, (PiratesPlan){ PIRATES_NOWHERE, pirates_point (column, row), kind },
                      may_arm);
  return end;
}

guint
pirates_list_plans (const PiratesTable *table, const PiratesArea *waters,
                    PiratesPlan plans[PIRATES_MAX_PLANS])
{
  const PiratesPirate *me = &table->pirates[table->seat];
  PiratesPlan *end = add_launches (plans, table, waters, ITEM_SLOOP);

  if (me->afloat[ITEM_SLOOP] == 0)
    return (guint) (end - plans);

  end = add_launches (end, table, waters, ITEM_SCHOONER);
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == table->seat)
      {
        gboolean may_arm = !ship->armed && can_buy_weapon (me, ship->kind, me->cash);

        MM_FOR_EACH_BIT (bit, pirates_destinations (table, ship) | MM_BIT (WINDOW_CENTRE_BIT))
          end = add_plan (
              end, (PiratesPlan){ ship->at, pirates_window_point (ship->at, bit), ship->kind },
              may_arm);
      }
  return (guint) (end - plans);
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
