#include "pirates-threats.h"

/* East, north-west, north and north-east: half of the neighbours, so that a pair is met once. */
#define WINDOW_AHEAD G_GUINT64_CONSTANT (0x000e080000)

/* One end must be empty. Returns whether the other is on the chart. */
static gboolean
describe_pair (const PiratesTable *table, const PiratesShip *a, const PiratesShip *b,
               PiratesPair *pair)
{
  PiratesPoint behind = 2 * a->at - b->at;
  PiratesPoint ahead = 2 * b->at - a->at;
  gboolean open_behind = pirates_is_empty (table, behind);
  PiratesPoint other_end = open_behind ? ahead : behind;
  const PiratesShip *anchor = pirates_ship_at (table, other_end);

  *pair = (PiratesPair){
    .ships = { a->at, b->at },
    .ends = { open_behind ? behind : ahead, other_end },
    .seat = a->seat,
    .captor = anchor != NULL ? anchor->seat : PIRATES_NO_CAPTOR,
    .has_sloop = a->kind == ITEM_SLOOP || b->kind == ITEM_SLOOP,
  };
  return pirates_on_chart (other_end, table->size);
}

guint
pirates_list_pairs (const PiratesTable *table, PiratesPair pairs[PIRATES_MAX_PAIRS])
{
  guint count = 0;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    {
      PiratesWindow fleet = pirates_area_window (&table->pirates[ship->seat].fleet, ship->at);
      PiratesWindow empty =
          fleet & WINDOW_AHEAD ? pirates_area_window (&table->empty, ship->at) : 0;

      MM_FOR_EACH_BIT (bit, fleet & WINDOW_AHEAD)
        {
          PiratesWindow ends = pirates_window_pair_ends (bit);
          PiratesPoint mate = pirates_window_point (ship->at, bit);

          if ((ends & empty) != 0 && (ends & fleet) == 0)
            count += describe_pair (table, ship, pirates_ship_on (table, mate), &pairs[count]);
        }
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
