#include "pirates-veteran.h"

PiratesChances
pirates_try_plan (const PiratesNetwork networks[PIRATES_N_BATTLES], const PiratesState *state,
                  PiratesPlan plan)
{
  PiratesState after;

  pirates_state_copy (&after, state);
  pirates_plan_apply (plan, &after);
  return pirates_prospects (networks, &after.table);
}

PiratesPlan
pirates_follow_hunches (const PiratesNetwork networks[PIRATES_N_BATTLES], const PiratesState *state,
                        const PiratesHunches *hunches, guint breadth, PiratesChances *prospects)
{
  PiratesPlan plans[PIRATES_MAX_SHORTLIST];
  guint count = pirates_shortlist (hunches, breadth, plans);
  guint best = 0;

  *prospects = pirates_try_plan (networks, state, plans[0]);
  for (guint i = 1; i < count; i++)
    {
      PiratesChances chances = pirates_try_plan (networks, state, plans[i]);

      if (chances.of[state->table.seat] > prospects->of[state->table.seat])
        {
          *prospects = chances;
          best = i;
        }
    }
  return plans[best];
}

int
pirates_compare_choices (gconstpointer a, gconstpointer b)
{
  float first = ((const PiratesChoice *) a)->prospects;
  float second = ((const PiratesChoice *) b)->prospects;

  return (first < second) - (first > second);
}

GArray *
pirates_rank_plans (const PiratesState *state, MmRandom *random)
{
  g_autofree PiratesPlan *plans = g_new (PiratesPlan, PIRATES_MAX_PLANS);
  guint count = pirates_list_plans (&state->table, &state->table.empty, plans);
  GArray *choices = g_array_sized_new (FALSE, FALSE, sizeof (PiratesChoice), count);

  /* The sort is stable, so the order in which plans are drawn here breaks its ties. */
  while (count > 0)
    {
      PiratesPlan *drawn = &plans[mm_random_below (random, count)];
      PiratesChances chances = pirates_try_plan (pirates_weights.named.networks, state, *drawn);
      PiratesChoice choice = { *drawn, chances.of[state->table.seat] };

      g_array_append_val (choices, choice);
      *drawn = plans[--count];
    }
  g_array_sort (choices, pirates_compare_choices);
  return choices;
}

void
pirates_veteran_choose (const PiratesTable *table, MmRandom *random, MmTurn *turn)
{
  g_autoptr (GArray) choices = NULL;
  PiratesState state;

  pirates_imagine (table, random, &state);
  choices = pirates_rank_plans (&state, random);
  pirates_plan_to_turn (g_array_index (choices, PiratesChoice, 0).plan, table, turn);
}
