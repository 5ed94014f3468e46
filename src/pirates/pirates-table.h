/* All that is public in a game of Pirates, and the questions that can be asked of it. */
#pragma once

#include "pirates-grid.h"

G_BEGIN_DECLS

#define PIRATES_MIN_SEATS 2
#define PIRATES_MAX_SEATS 6
#define PIRATES_PIECES 3
#define PIRATES_LAST_ROUND 200
#define PIRATES_START_CASH 500000
#define PIRATES_START_SCHOONERS 20
#define PIRATES_SLOOP_PRICE 1000000
#define PIRATES_SCHOONER_PRICE 100000
#define PIRATES_CANNON_PRICE 250000
#define PIRATES_GUN_PRICE 25000
#define PIRATES_SINKING_REWARD 100000
#define PIRATES_CAPTURE_REWARD 300000
#define PIRATES_TREASURE_REWARD 2500000
#define PIRATES_SLOOP_HULL 32
#define PIRATES_SCHOONER_HULL 16
#define PIRATES_SLOOP_REACH 1
#define PIRATES_SCHOONER_REACH 2
#define PIRATES_CANNON_DAMAGE 2
#define PIRATES_GUN_DAMAGE 1
#define PIRATES_GUN_RANGE 2
#define PIRATES_WHALE_DAMAGE 1

/* What can be bought. The first two are the kinds of ship. */
typedef enum MM_PACKED
{
  ITEM_SLOOP,
  ITEM_SCHOONER,
  ITEM_CANNON,
  ITEM_GUN,
  N_ITEMS,
} PiratesItem;

/* Indices into MmSetup.options. */
typedef enum MM_PACKED
{
  PIRATES_OPTION_SIZE,
  PIRATES_OPTION_ODDS,
  PIRATES_OPTION_HINTS,
  PIRATES_N_OPTIONS,
} PiratesOption;

typedef enum MM_PACKED
{
  CHART_SMALL,
  CHART_MEDIUM,
  CHART_LARGE,
} PiratesChartSize;

typedef enum MM_PACKED
{
  ODDS_NEVER,
  ODDS_SELDOM,
  ODDS_OCCASIONALLY,
  ODDS_FREQUENTLY,
} PiratesOdds;

typedef enum MM_PACKED
{
  PIRATES_DRAWING_LOTS,
  PIRATES_HIDING,
  PIRATES_ACTING,
  PIRATES_FIRING,
  PIRATES_AT_SEA,
  PIRATES_OVER,
} PiratesPhase;

typedef enum MM_PACKED
{
  PIECE_HIDDEN,
  PIECE_FLOATING,
  PIECE_ABOARD,
  PIECE_GONE,
} PiratesPieceState;

typedef struct
{
  PiratesPoint at; /* PIRATES_NOWHERE unless it floats, or is hidden with hints on */
  PiratesPieceState state;
} PiratesPiece;

typedef struct
{
  _Alignas(8) PiratesPoint at;
  guint8 seat;
  PiratesItem kind;
  guint8 armed;
  gint8 hull;
  guint8 pieces; /* a bit for each map piece aboard */
} PiratesShip;

typedef struct
{
  PiratesArea fleet;
  gint32 cash;
  guint16 stock[N_ITEMS];
  guint16 afloat[2]; /* sloops and schooners */
  guint8 pieces;     /* a bit for each map piece aboard the fleet */
  guint8 in;
} PiratesPirate;

typedef struct
{
  PiratesPhase phase;
  guint8 size;
  guint8 n_seats;
  guint8 seat; /* whose turn it is */
  guint8 first_seat;
  guint8 winners; /* a bit for each seat */
  PiratesOdds odds;
  guint8 hints;
  guint8 n_hidden;
  guint16 round; /* from 1 */
  guint16 turns;
  guint16 shooter; /* while firing, the index of the ship that is next */
  guint16 n_ships;
  PiratesPoint treasure; /* PIRATES_NOWHERE before the X is shown and after it is taken */
  PiratesPiece pieces[PIRATES_PIECES];
  PiratesArea empty;
  PiratesArea occupied;
  PiratesArea searched; /* where a ship has been, so that no piece is still hidden there */
  PiratesPirate pirates[PIRATES_MAX_SEATS];
  guint16 ship_number[PIRATES_POINT_LIMIT]; /* the index in `ships` plus one, or 0 */
  PiratesShip ships[PIRATES_MAX_POINTS];    /* oldest first */
} PiratesTable;

static inline int
pirates_price (PiratesItem item)
{
  static const int prices[N_ITEMS] = { PIRATES_SLOOP_PRICE, PIRATES_SCHOONER_PRICE,
                                       PIRATES_CANNON_PRICE, PIRATES_GUN_PRICE };

  return prices[item];
}

static inline PiratesItem
pirates_weapon_for (PiratesItem kind)
{
  return kind == ITEM_SLOOP ? ITEM_CANNON : ITEM_GUN;
}

static inline int
pirates_full_hull (PiratesItem kind)
{
  return kind == ITEM_SLOOP ? PIRATES_SLOOP_HULL : PIRATES_SCHOONER_HULL;
}

static inline int
pirates_reach (PiratesItem kind)
{
  return kind == ITEM_SLOOP ? PIRATES_SLOOP_REACH : PIRATES_SCHOONER_REACH;
}

static inline int
pirates_damage (PiratesItem kind)
{
  return kind == ITEM_SLOOP ? PIRATES_CANNON_DAMAGE : PIRATES_GUN_DAMAGE;
}

/* Whether an armed ship of this kind can hit another point. */
static inline gboolean
pirates_in_range (PiratesItem kind, PiratesPoint from, PiratesPoint to)
{
  return kind == ITEM_SLOOP ? pirates_on_ray (from, to)
                            : pirates_distance (from, to) <= PIRATES_GUN_RANGE;
}

/* There must be one. */
static inline const PiratesShip *
pirates_ship_on (const PiratesTable *table, PiratesPoint point)
{
  return &table->ships[table->ship_number[point] - 1];
}

/* NULL for a point that is empty or off the chart. */
static inline const PiratesShip *
pirates_ship_at (const PiratesTable *table, PiratesPoint point)
{
  guint number = point < PIRATES_POINT_LIMIT ? table->ship_number[point] : 0;

  return number != 0 ? &table->ships[number - 1] : NULL;
}

static inline gboolean
pirates_is_empty (const PiratesTable *table, PiratesPoint point)
{
  return pirates_on_chart (point, table->size) && table->ship_number[point] == 0;
}

static inline PiratesWindow
pirates_enemies_around (const PiratesTable *table, guint seat, PiratesPoint centre)
{
  return pirates_area_window_without (&table->occupied, &table->pirates[seat].fleet, centre)
         & WINDOW_WITHIN_2;
}

/* Lists the enemies in a ship's range, armed or not, and returns their number. The ship need not
 * be on the table. */
static inline guint
pirates_targets (const PiratesTable *table, const PiratesShip *ship,
                 PiratesPoint targets[PIRATES_MAX_POINTS])
{
  guint count = 0;

  if (ship->kind == ITEM_SCHOONER)
    {
      MM_FOR_EACH_BIT (bit, pirates_enemies_around (table, ship->seat, ship->at))
        targets[count++] = pirates_window_point (ship->at, bit);
      return count;
    }

  for (const PiratesShip *other = table->ships; other < table->ships + table->n_ships; other++)
    if (other->seat != ship->seat)
      {
        targets[count] = other->at;
        count += pirates_on_ray (ship->at, other->at) ? 1 : 0;
      }
  return count;
}

/* The empty points to which a ship can sail. */
static inline PiratesWindow
pirates_destinations (const PiratesTable *table, const PiratesShip *ship)
{
  return pirates_area_window (&table->empty, ship->at)
         & (ship->kind == ITEM_SLOOP ? WINDOW_WITHIN_1 : WINDOW_WITHIN_2);
}

static inline gboolean
pirates_chart_is_full (const PiratesTable *table)
{
  return table->n_ships == table->size * table->size;
}

int pirates_chart_points_across (PiratesChartSize size);
/* The sea's events happen one time in this many; 0 for never. */
guint pirates_odds_one_in (PiratesOdds odds);

MmActor pirates_actor (const PiratesTable *table);
/* A bit for each direction in which a ship of `seat` arriving at `point` would capture. */
guint pirates_capture_lines (const PiratesTable *table, guint seat, PiratesPoint point);
/* A bit for each pirate who is still in. */
guint pirates_survivors (const PiratesTable *table);
/* Cash and sloops, which decide a game that runs out of rounds. */
int pirates_wealth (const PiratesTable *table, guint seat);
/* Afloat, in stock, or as cash. */
static inline int
pirates_sloops_affordable (const PiratesTable *table, guint seat)
{
  return pirates_wealth (table, seat) / PIRATES_SLOOP_PRICE;
}
/* The chart must not be full. */
PiratesPoint pirates_random_empty_point (const PiratesTable *table, MmRandom *random);

G_END_DECLS
