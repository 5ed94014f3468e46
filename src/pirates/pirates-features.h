/* A position, measured for each pirate in numbers from 0 to about 1. Fire is counted as the damage
 * to be expected, and shots that are still due in this turn as if they had landed. */
#pragma once

#include "pirates-table.h"

G_BEGIN_DECLS

/* The flagship is the pirate's sloop that will last longest. A berth is an empty point from which a
 * gun can hit it. Any change here needs a new fit of the weights. */
typedef enum
{
  FEATURE_ONE,
  FEATURE_MOVES_NEXT,
  FEATURE_WAIT,
  FEATURE_CROWD,
  FEATURE_LATENESS,
  FEATURE_LATE_LEAD,

  FEATURE_ONE_SPARE_SLOOP,
  FEATURE_TWO_SPARE_SLOOPS,
  FEATURE_SPARE_SLOOPS,
  FEATURE_SAVINGS,
  FEATURE_ONE_CAPTURE_SHORT,
  FEATURE_TWO_CAPTURES_SHORT,
  FEATURE_GUNS_IN_RESERVE,
  FEATURE_SCHOONERS_IN_RESERVE,

  FEATURE_NO_FLAGSHIP,
  FEATURE_CANNONS,
  FEATURE_OTHER_SLOOPS_HULL,
  FEATURE_HULL,
  FEATURE_FRAILTY,
  FEATURE_FIRE_TAKEN,
  FEATURE_CANNON_FIRE_TAKEN,
  FEATURE_SINKS_NOW,
  FEATURE_SINKS_NEXT_ROUND,
  FEATURE_URGENCY,
  FEATURE_LIFETIME,
  FEATURE_FIRE_TO_ESCAPE,
  FEATURE_FIRE_TO_DRAW_OFF,
  FEATURE_BESIEGERS,
  FEATURE_PURSUERS,
  FEATURE_BERTHS,
  FEATURE_CLEAR_BERTHS,
  FEATURE_ANY_CLEAR_BERTH,
  FEATURE_THIN_BERTHS,
  FEATURE_SEA_ROOM,
  FEATURE_OPEN_SEA,

  FEATURE_GUNS,
  FEATURE_DECOYS,
  FEATURE_SCHOONERS_HULL,
  FEATURE_ATTRITION,
  FEATURE_BESIEGERS_ATTRITION,
  FEATURE_FIRE_AT_SLOOPS,
  FEATURE_FIRE_AT_SCHOONERS,
  FEATURE_PLUNDER,

  FEATURE_CAPTURE,
  FEATURE_SECOND_CAPTURE,
  FEATURE_SLOOP_CAPTURE,
  FEATURE_PAIRS_AT_RISK,
  FEATURE_PAIRS_LOST,
  FEATURE_SLOOP_AT_RISK,
  FEATURE_SLOOP_LOST,
  FEATURE_OPEN_PAIRS,
  FEATURE_OPEN_SLOOP_PAIRS,
  FEATURE_OPEN_TO_FORK,

  FEATURE_PIECES,
  FEATURE_LOOSE_PIECES,
  FEATURE_TWO_PIECES_TO_GO,
  FEATURE_ONE_PIECE_TO_GO,
  FEATURE_TREASURE_IN_REACH,
  FEATURE_CARRIER_FRAILTY,
  FEATURE_CARRIER_URGENCY,
  PIRATES_N_FEATURES,
} PiratesFeature;

typedef struct
{
  guint n_pirates;                                     /* that are still in */
  guint8 seats[PIRATES_MAX_SEATS];                     /* from the next to act */
  float values[PIRATES_MAX_SEATS][PIRATES_N_FEATURES]; /* in the order of `seats` */
} PiratesFeatures;

/* The game must not be over. */
void pirates_measure (const PiratesTable *table, PiratesFeatures *features);

G_END_DECLS
