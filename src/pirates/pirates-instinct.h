/* Which plans deserve a look: a quick, fitted guess from the traits of the points involved. */
#pragma once

#include "pirates-plan.h"

G_BEGIN_DECLS

#define PIRATES_TRAIT_VALUES 32

/* Each trait of a point has a value under PIRATES_TRAIT_VALUES. */
typedef enum
{
  TRAIT_ATTACK,   /* where it is from an enemy sloop, and how many enemies are in range */
  TRAIT_DEFENCE,  /* where it is from the mover's sloop, and how many besiegers are in range */
  TRAIT_CAPTURE,  /* captures, and threats of capture, that it makes */
  TRAIT_RESCUE,   /* captures that it prevents */
  TRAIT_EXPOSURE, /* pairs that it forms */
  TRAIT_COMPANY,  /* how many friends, and how many enemy guns, are in range */
  TRAIT_PLACE,    /* the map, the edges, and the ship that is there */
  PIRATES_N_TRAITS,
} PiratesTrait;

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
  float traits[PIRATES_N_TRAITS][PIRATES_TRAIT_VALUES][PIRATES_N_ROLES];
  float outlays[PIRATES_N_OUTLAYS][PIRATES_N_ROLES];
} PiratesInstinct;

/* The plans in the waters that matter, with how much each appeals. */
typedef struct
{
  guint n_plans;
  PiratesPlan plans[PIRATES_MAX_PLANS];
  float appeal[PIRATES_MAX_PLANS];
  guint8 traits[PIRATES_POINT_LIMIT][PIRATES_N_TRAITS];
} PiratesHunches;

void pirates_instinct_rate (const PiratesInstinct *instinct, const PiratesTable *table,
                            PiratesHunches *hunches);
/* Finds the indices of at most `most` plans, the most appealing first, and returns their number. */
guint pirates_hunches_shortlist (const PiratesHunches *hunches, guint most, guint *indices);
/* Adds `amount` to each weight that makes up the appeal of one plan. */
void pirates_instinct_reinforce (PiratesInstinct *instinct, const PiratesTable *table,
                                 const PiratesHunches *hunches, guint index, float amount);

G_END_DECLS
