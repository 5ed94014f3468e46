/* Which plans deserve a look: a quick guess, by a small neural network, at those that Veteran would
 * rate best. It senses each point once, from the point's traits and the pirates' standing. */
#pragma once

#include "mm-lanes.h"
#include "pirates-features.h"
#include "pirates-plan.h"
#include "pirates-traits.h"

G_BEGIN_DECLS

#define PIRATES_NERVES 32

/* What a point is to a plan. Each is followed by the same for a schooner. */
typedef enum
{
  ROLE_LAUNCH = 0,
  ROLE_ARRIVE = 2,
  ROLE_LEAVE = 4,
  ROLE_STAY = 6,
  PIRATES_N_ROLES = 8,
} PiratesRole;

/* What a plan spends. Spending a spare sloop leaves too little cash to replace one. */
typedef enum
{
  OUTLAY_WEAPON = 1 << 0,
  OUTLAY_SHIP = 1 << 1,
  OUTLAY_SPARE_SLOOP = 1 << 2,
  OUTLAY_UNARMED = 1 << 3,
  PIRATES_N_OUTLAYS = 1 << 4,
} PiratesOutlay;

typedef struct
{
  _Alignas(64) float standing[2][PIRATES_N_FEATURES][PIRATES_NERVES];
  float traits[PIRATES_N_TRAITS][PIRATES_TRAIT_VALUES][PIRATES_NERVES];
  float roles[PIRATES_N_ROLES][PIRATES_NERVES];
  float outlays[PIRATES_N_OUTLAYS][PIRATES_N_ROLES];
} PiratesInstinct;

/* What an instinct makes of a table. Both must outlive it, and stay as they are. */
typedef struct
{
  _Alignas(64) float nerves[PIRATES_POINT_LIMIT][PIRATES_NERVES]; /* for the points in the waters */
  float standing[2][PIRATES_N_FEATURES]; /* the mover's features, and the average rival's */
  PiratesTraits traits;
  const PiratesInstinct *instinct;
  const PiratesTable *table;
} PiratesHunches;

/* What a plan's destination is to it. */
static inline PiratesRole
pirates_plan_get_role (PiratesPlan plan)
{
  return plan.kind
         + (plan.from == PIRATES_NOWHERE ? ROLE_LAUNCH
            : plan.from == plan.to       ? ROLE_STAY
                                         : ROLE_ARRIVE);
}

PiratesOutlay pirates_plan_get_outlay (PiratesPlan plan, const PiratesTable *table);

/* A pirate must be about to act. */
void pirates_instinct_sense (const PiratesInstinct *instinct, const PiratesTable *table,
                             PiratesHunches *hunches);
/* The plan must stay within the waters. */
float pirates_hunches_get_appeal (const PiratesHunches *hunches, PiratesPlan plan);

/* How a point in the waters appeals in a role. */
static inline float
pirates_hunches_feel (const PiratesHunches *hunches, PiratesPoint point, PiratesRole role)
{
  G_STATIC_ASSERT (PIRATES_NERVES == 32);
  return mm_lanes_dot (hunches->nerves[point], hunches->instinct->roles[role]);
}

static inline float
pirates_hunches_feel_outlay (const PiratesHunches *hunches, PiratesPlan plan, PiratesRole role)
{
  return hunches->instinct->outlays[pirates_plan_get_outlay (plan, hunches->table)][role];
}

G_END_DECLS
