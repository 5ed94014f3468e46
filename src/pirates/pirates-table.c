#include "pirates-table.h"

int
pirates_chart_points_across (PiratesChartSize size)
{
  static const int across[] = {
    [CHART_SMALL] = 13, [CHART_MEDIUM] = 15, [CHART_LARGE] = PIRATES_MAX_SIZE
  };

  return across[size];
}

guint
pirates_odds_one_in (PiratesOdds odds)
{
  static const guint one_in[] = {
    [ODDS_NEVER] = 0, [ODDS_SELDOM] = 36, [ODDS_OCCASIONALLY] = 18, [ODDS_FREQUENTLY] = 6
  };

  return one_in[odds];
}

MmActor
pirates_actor (const PiratesTable *table)
{
  if (table->phase == PIRATES_ACTING)
    return (MmActor) table->seat;
  return table->phase == PIRATES_OVER ? MM_ACTOR_NOBODY : MM_ACTOR_CHANCE;
}

guint
pirates_capture_lines (const PiratesTable *table, guint seat, PiratesPoint point)
{
  guint lines = 0;

  if ((pirates_enemies_around (table, seat, point) & WINDOW_WITHIN_1) == 0)
    return 0;

  for (guint direction = 0; direction < N_DIRECTIONS; direction++)
    {
      const PiratesShip *first = pirates_ship_at (table, pirates_advance (point, direction, 1));
      const PiratesShip *second;
      const PiratesShip *anchor;

      if (first == NULL || first->seat == seat)
        continue;

      second = pirates_ship_at (table, pirates_advance (point, direction, 2));
      anchor = pirates_ship_at (table, pirates_advance (point, direction, 3));
      if (second != NULL && second->seat == first->seat && anchor != NULL && anchor->seat == seat)
        lines |= MM_BIT (direction);
    }
  return lines;
}

guint
pirates_survivors (const PiratesTable *table)
{
  guint seats = 0;

  for (guint seat = 0; seat < table->n_seats; seat++)
    seats |= (guint) table->pirates[seat].in << seat;
  return seats;
}

int
pirates_wealth (const PiratesTable *table, guint seat)
{
  const PiratesPirate *pirate = &table->pirates[seat];

  return pirate->cash
         + (pirate->afloat[ITEM_SLOOP] + pirate->stock[ITEM_SLOOP]) * PIRATES_SLOOP_PRICE;
}

PiratesPoint
pirates_random_empty_point (const PiratesTable *table, MmRandom *random)
{
  PiratesPoint point;

  do
    point = pirates_random_point (random, table->size);
  while (table->ship_number[point] != 0);
  return point;
}
