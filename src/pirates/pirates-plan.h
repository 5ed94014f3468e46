/* A turn as Veteran and Expert think of it: one action, and the purchases that go with it. */
#pragma once

#include "pirates-view.h"

G_BEGIN_DECLS

/* Two kinds of ship on each point, or a ship's 25 moves from half of them; each armed or not. */
#define PIRATES_MAX_PLANS (2 * (2 + 13) * PIRATES_MAX_POINTS)

#define PIRATES_MAX_SORTIES (2 * (2 + PIRATES_MAX_POINTS))

typedef struct
{
  PiratesPoint from; /* PIRATES_NOWHERE for a launch */
  PiratesPoint to;
  PiratesItem kind;
  guint8 buys_weapon;
} PiratesPlan;

static inline PiratesPlan
pirates_plan_bound_for (PiratesPlan sortie, PiratesPoint to)
{
  sortie.to = to;
  return sortie;
}

/* A sortie is a plan that is not yet bound anywhere: its `to` is its `from`. */
guint pirates_list_sorties (const PiratesTable *table, PiratesPlan sorties[PIRATES_MAX_SORTIES]);
/* Lists the legal plans of the seat to move that launch a ship in `open_water` or move one. There
 * are none if it must pass. */
guint pirates_list_plans (const PiratesTable *table, const PiratesArea *open_water,
                          PiratesPlan plans[PIRATES_MAX_PLANS]);
void pirates_plan_to_turn (PiratesPlan plan, const PiratesTable *table, MmTurn *turn);
/* Takes the plan's steps, up to the first shot. */
void pirates_plan_apply (PiratesPlan plan, PiratesState *state);

/* A state to plan in. Nobody finds a piece whose place is unknown, and the X is in open water. */
void pirates_imagine (const PiratesTable *table, MmRandom *random, PiratesState *state);

static inline void
pirates_state_copy (PiratesState *to, const PiratesState *from)
{
  memcpy (to->hiding_places, from->hiding_places, sizeof to->hiding_places);
  pirates_table_copy (&to->table, &from->table);
}

G_END_DECLS
