/* What hangs over the ships of a position: the fire that they are under, and capture. */
#pragma once

#include "pirates-table.h"

G_BEGIN_DECLS

/* Two ships of one pirate, side by side, with at least one end open and neither end safe. */
typedef struct
{
  PiratesPoint ships[2];
  PiratesPoint ends[2]; /* the first is empty */
  guint8 seat;
  guint8 captor; /* who holds the second end and can capture at the first, or PIRATES_NO_CAPTOR */
  guint8 has_sloop;
} PiratesPair;

#define PIRATES_NO_CAPTOR 0xff
/* A ship starts at most four pairs and an empty point ends at most eight. */
#define PIRATES_MAX_PAIRS (3 * PIRATES_MAX_POINTS)

guint pirates_list_pairs (const PiratesTable *table, PiratesPair pairs[PIRATES_MAX_PAIRS]);
/* The damage that a ship can expect from one volley by each of its enemies. */
float pirates_fire_on (const PiratesTable *table, const PiratesShip *target);

G_END_DECLS
