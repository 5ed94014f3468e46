#include "pirates-instinct.h"

PiratesOutlay
pirates_plan_get_outlay (PiratesPlan plan, const PiratesTable *table)
{
  const PiratesPirate *me = &table->pirates[table->seat];
  PiratesItem weapon = pirates_weapon_for (plan.kind);
  gboolean launch = plan.from == PIRATES_NOWHERE;
  gboolean buys_ship = launch && me->stock[plan.kind] == 0;
  gboolean armed = plan.buys_weapon || me->stock[weapon] > 0
                   || (!launch && pirates_ship_on (table, plan.from)->armed);
  int cost = (plan.buys_weapon ? pirates_price (weapon) : 0)
             + (buys_ship && plan.kind == ITEM_SCHOONER ? PIRATES_SCHOONER_PRICE : 0);

  return (plan.buys_weapon ? OUTLAY_WEAPON : 0) | (buys_ship ? OUTLAY_SHIP : 0)
         | (cost > me->cash % PIRATES_SLOOP_PRICE ? OUTLAY_SPARE_SLOOP : 0)
         | (armed ? 0 : OUTLAY_UNARMED);
}

static void
sense_mood (const PiratesInstinct *instinct, const PiratesTable *table, PiratesHunches *hunches,
            float mood[PIRATES_NERVES])
{
  PiratesFeatures features;

  pirates_measure (table, &features);
  memcpy (hunches->standing[0], features.values[0], sizeof hunches->standing[0]);
  memset (hunches->standing[1], 0, sizeof hunches->standing[1]);
  for (guint rival = 1; rival < features.n_pirates; rival++)
    mm_lanes_add_scaled (hunches->standing[1], features.values[rival],
                         1 / (float) (features.n_pirates - 1), PIRATES_N_FEATURES);
  for (guint side = 0; side < G_N_ELEMENTS (hunches->standing); side++)
    MM_FOR_EACH_BIT (i, mm_lanes_find_positive (hunches->standing[side]))
      mm_lanes_add_scaled (mood, instinct->standing[side][i], hunches->standing[side][i],
                           PIRATES_NERVES);
}

void
pirates_instinct_sense (const PiratesInstinct *instinct, const PiratesTable *table,
                        PiratesHunches *hunches)
{
  MmLanes mood[PIRATES_NERVES / MM_LANES] = { 0 };

  hunches->instinct = instinct;
  hunches->table = table;
  sense_mood (instinct, table, hunches, (float *) mood);
  pirates_traits_read (&hunches->traits, table);
  PIRATES_FOR_EACH_POINT (point, &hunches->traits.waters, table->size)
    {
      MmLanes sums[G_N_ELEMENTS (mood)];

#pragma GCC unroll 8
      for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
        sums[i] = mood[i];
#pragma GCC unroll 12
      for (guint trait = 0; trait < PIRATES_N_TRAITS; trait++)
        mm_lanes_add_scaled ((float *) sums,
                             instinct->traits[trait][hunches->traits.of[point][trait]], 1,
                             PIRATES_NERVES);
#pragma GCC unroll 8
      for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
        ((MmLanes *) hunches->nerves[point])[i] = mm_lanes_rectify (sums[i]);
    }
}

float
pirates_hunches_get_appeal (const PiratesHunches *hunches, PiratesPlan plan)
{
  PiratesRole role = pirates_plan_get_role (plan);
  float appeal = pirates_hunches_feel_outlay (hunches, plan, role);

  if (role - plan.kind == ROLE_ARRIVE)
    appeal += pirates_hunches_feel (hunches, plan.from, ROLE_LEAVE + plan.kind);
  return appeal + pirates_hunches_feel (hunches, plan.to, role);
}
