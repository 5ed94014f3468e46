#include "pirates-threats.h"

/* East, north-west, north and north-east: half of the neighbours, so that a pair is met once. */
#define WINDOW_AHEAD G_GUINT64_CONSTANT (0x000e080000)

static gboolean
complete_pair (const PiratesTable *table, PiratesPair *pair)
{
  const PiratesShip *anchor;

  if (!pirates_is_empty (table, pair->ends[0]))
    *pair = (PiratesPair){ { pair->ships[1], pair->ships[0] },
                           { pair->ends[1], pair->ends[0] },
                           pair->seat };
  anchor = pirates_ship_at (table, pair->ends[1]);
  pair->captor = anchor != NULL ? anchor->seat : PIRATES_NO_CAPTOR;
  pair->has_sloop = pirates_ship_on (table, pair->ships[0])->kind == ITEM_SLOOP
                    || pirates_ship_on (table, pair->ships[1])->kind == ITEM_SLOOP;
  return pirates_is_empty (table, pair->ends[0]) && pirates_on_chart (pair->ends[1], table->size)
         && pair->captor != pair->seat;
}

guint
pirates_list_pairs (const PiratesTable *table, PiratesPair pairs[PIRATES_MAX_PAIRS])
{
  guint count = 0;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    MM_FOR_EACH_BIT (bit, pirates_area_window (&table->pirates[ship->seat].fleet, ship->at)
                              & WINDOW_AHEAD)
      {
        PiratesPoint mate = pirates_window_point (ship->at, bit);
        int heading = mate - ship->at;

        pairs[count] =
            (PiratesPair){ { ship->at, mate }, { ship->at - heading, mate + heading }, ship->seat };
        count += complete_pair (table, &pairs[count]);
      }
  return count;
}

float
pirates_fire_on (const PiratesTable *table, const PiratesShip *target)
{
  PiratesPoint targets[PIRATES_MAX_POINTS];
  float fire = 0;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->armed && ship->seat != target->seat
        && pirates_in_range (ship->kind, ship->at, target->at))
      fire += (float) pirates_damage (ship->kind) / (float) pirates_targets (table, ship, targets);
  return fire;
}
