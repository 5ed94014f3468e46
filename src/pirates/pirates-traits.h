/* The points that matter to the pirate who is to move, each described by a few small numbers. */
#pragma once

#include "pirates-table.h"

G_BEGIN_DECLS

#define PIRATES_TRAIT_VALUES 32

/* Each is under PIRATES_TRAIT_VALUES. Any change here needs a new fit of the weights. */
typedef enum
{
  TRAIT_THEIR_SLOOP, /* where the point is from the nearest, and whether a cannon can hit it */
  TRAIT_MY_SLOOP,
  TRAIT_TARGETS,  /* the enemies in range, and whose sloops are */
  TRAIT_RELIEF,   /* the fire that a ship here would draw off the mover's sloops */
  TRAIT_FIRE,     /* the fire that it would take */
  TRAIT_PLUNDER,  /* how near its targets are to sinking */
  TRAIT_SCREEN,   /* the berths in range that no friend covers, or only one */
  TRAIT_COMPANY,  /* the friends in range, and the enemies in range that guard a sloop */
  TRAIT_CAPTURE,  /* captures, and threats of capture, that it makes */
  TRAIT_RESCUE,   /* captures that it prevents */
  TRAIT_EXPOSURE, /* pairs that it forms */
  TRAIT_PLACE,    /* the map, the edges, and the ship that is there */
  PIRATES_N_TRAITS,
} PiratesTrait;

typedef struct
{
  PiratesArea open_water; /* the empty points near a ship or a piece of the map */
  PiratesArea waters;     /* those and the mover's ships: the points described */
  guint8 of[PIRATES_POINT_LIMIT][PIRATES_N_TRAITS];
} PiratesTraits;

void pirates_traits_read (PiratesTraits *traits, const PiratesTable *table);

G_END_DECLS
