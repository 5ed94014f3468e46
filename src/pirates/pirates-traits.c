#include "pirates-traits.h"

#include "pirates-threats.h"

#define FAR 5
#define MOST (PIRATES_TRAIT_VALUES - 1)
/* One hit, in each of the sums that count fire. */
#define RELIEF_UNIT 48
#define FIRE_UNIT 24
#define PLUNDER_UNIT 64
/* Grids have room for two points beyond each edge. */
#define BORDER (PIRATES_MARGIN * (PIRATES_STRIDE + 1))
#define GRID_SIZE (PIRATES_POINT_LIMIT + 2 * BORDER)

/* What the ships and berths within gun range of a point add up to. */
typedef enum
{
  SUM_ENEMIES,
  SUM_FRIENDS,
  SUM_RELIEF,
  SUM_FIRE,
  SUM_PLUNDER,
  SUM_GUARDS,
  SUM_CLEAR_BERTHS,
  SUM_THIN_BERTHS,
  N_SUMS,
} Sum;

/* A sum may wrap round in a dense crowd, which only spoils a guess. */
typedef guint8 Sums __attribute__ ((vector_size (N_SUMS)));

typedef enum MM_PACKED
{
  HOLDER_EDGE,
  HOLDER_NOBODY,
  HOLDER_ME,
  HOLDER_ENEMY,
  N_HOLDERS,
} Holder;

/* The bits of TRAIT_CAPTURE and TRAIT_RESCUE. */
typedef enum
{
  MARK_OPEN_PAIR = 1 << 0,
  MARK_SECOND_OPEN_PAIR = 1 << 1,
  MARK_CAPTURE = 1 << 2,
  MARK_SLOOP = 1 << 3,
  MARK_OTHER = 1 << 4, /* of a capture, that it is a rival's; of a rescue, that the ship is here */
} Mark;

/* The bits of TRAIT_EXPOSURE. */
typedef enum
{
  EXPOSED_OPEN_PAIR = 1 << 0,
  EXPOSED_TO_CAPTURE = 1 << 1,
  EXPOSED_TWICE = 1 << 2,
  EXPOSED_WITH_SLOOP = 1 << 3,
  EXPOSED_SAFE_PAIR = 1 << 4,
} Exposure;

typedef struct
{
  PiratesPoint at;
  gboolean mine;
  Sums cannon; /* for each point on its rays */
} Sloop;

typedef struct
{
  const PiratesTable *table;
  PiratesArea near_my_sloops;
  PiratesArea near_their_sloops;
  guint n_sloops;
  Sloop sloops[PIRATES_MAX_POINTS];
  Sums sums[GRID_SIZE];
  Holder holders[GRID_SIZE];
  guint8 exposures[GRID_SIZE];
} Lookout;

static void
add_surroundings (PiratesArea *area, PiratesPoint centre)
{
  for (int row = 0; row <= 2 * PIRATES_MARGIN; row++)
    area->rows[pirates_row (centre) + row] |= 0x1fU << pirates_column (centre);
}

static void
spread (Lookout *lookout, PiratesPoint centre, Sums amounts)
{
  Sums *corner = &lookout->sums[centre];

#pragma GCC unroll 5
  for (guint row = 0; row <= 2 * PIRATES_GUN_RANGE; row++, corner += PIRATES_STRIDE)
#pragma GCC unroll 5
    for (guint column = 0; column <= 2 * PIRATES_GUN_RANGE; column++)
      corner[column] += amounts;
}

/* What one more target would take of a ship's fire, and spare each of the others. */
static Sums
share_fire (guint damage, guint n_targets, gboolean hits_my_sloop)
{
  Sums shares = { 0 };

  shares[SUM_FIRE] = (guint8) (damage * FIRE_UNIT / (n_targets + 1));
  if (hits_my_sloop)
    shares[SUM_RELIEF] = (guint8) (damage * RELIEF_UNIT / (n_targets * (n_targets + 1)));
  return shares;
}

static void
sight_sloop (Lookout *lookout, const PiratesShip *ship)
{
  const PiratesTable *table = lookout->table;
  Sloop *sloop = &lookout->sloops[lookout->n_sloops++];
  PiratesPoint targets[PIRATES_MAX_POINTS];
  gboolean hits_my_sloop = FALSE;
  guint count;

  *sloop = (Sloop){ ship->at, ship->seat == table->seat };
  add_surroundings (sloop->mine ? &lookout->near_my_sloops : &lookout->near_their_sloops, ship->at);
  if (sloop->mine || !ship->armed)
    return;

  count = pirates_targets (table, ship, targets);
  for (guint i = 0; i < count; i++)
    {
      const PiratesShip *target = pirates_ship_on (table, targets[i]);

      hits_my_sloop |= target->kind == ITEM_SLOOP && target->seat == table->seat;
    }
  sloop->cannon = share_fire (PIRATES_CANNON_DAMAGE, count, hits_my_sloop);
}

static void
sight_enemy (Lookout *lookout, const PiratesShip *ship)
{
  Sums amounts = { 0 };

  if (ship->kind == ITEM_SCHOONER && ship->armed)
    amounts =
        share_fire (PIRATES_GUN_DAMAGE,
                    mm_bits_count (pirates_enemies_around (lookout->table, ship->seat, ship->at)),
                    pirates_area_has (&lookout->near_my_sloops, ship->at));
  amounts[SUM_ENEMIES] = 1;
  amounts[SUM_PLUNDER] = (guint8) (PLUNDER_UNIT / (ship->hull + 1));
  amounts[SUM_GUARDS] = (guint8) pirates_area_has (&lookout->near_their_sloops, ship->at);
  spread (lookout, ship->at, amounts);
}

static void
sight_friend (Lookout *lookout, const PiratesShip *ship)
{
  /* By who holds the two ends of the pair. */
  static const guint8 risks[N_HOLDERS][N_HOLDERS] = {
    [HOLDER_NOBODY] = { [HOLDER_NOBODY] = EXPOSED_OPEN_PAIR, [HOLDER_ENEMY] = EXPOSED_TO_CAPTURE },
    [HOLDER_ENEMY] = { [HOLDER_NOBODY] = EXPOSED_TO_CAPTURE },
  };
  guint sloop = ship->kind == ITEM_SLOOP ? EXPOSED_WITH_SLOOP : 0;

  if (ship->kind == ITEM_SCHOONER)
    {
      Sums one = { 0 };

      one[SUM_FRIENDS] = 1;
      spread (lookout, ship->at, one);
    }
#pragma GCC unroll 8
  for (guint direction = 0; direction < N_DIRECTIONS; direction++)
    {
      PiratesPoint here = ship->at + BORDER;
      guint8 *exposure = &lookout->exposures[pirates_advance (here, direction, 1)];
      guint risk = risks[lookout->holders[pirates_advance (here, direction, -1)]]
                        [lookout->holders[pirates_advance (here, direction, 2)]];

      *exposure |=
          risk == 0 ? EXPOSED_SAFE_PAIR : risk | sloop | (*exposure & risk ? EXPOSED_TWICE : 0);
    }
}

static void
sight_berths (Lookout *lookout, PiratesPoint sloop)
{
  MM_FOR_EACH_BIT (bit, pirates_area_window (&lookout->table->empty, sloop))
    {
      PiratesPoint berth = pirates_window_point (sloop, bit);
      guint cover = lookout->sums[berth + BORDER][SUM_FRIENDS];
      Sums amounts = { 0 };

      if (cover > 1)
        continue;
      amounts[SUM_CLEAR_BERTHS] = cover == 0;
      amounts[SUM_THIN_BERTHS] = cover == 1;
      spread (lookout, berth, amounts);
    }
}

static void
look_out (Lookout *lookout, const PiratesTable *table)
{
  const PiratesShip *end = table->ships + table->n_ships;
  guint in_use = table->size * PIRATES_STRIDE + 2 * BORDER;

  lookout->table = table;
  lookout->n_sloops = 0;
  lookout->near_my_sloops = lookout->near_their_sloops = (PiratesArea){ 0 };
  memset (lookout->sums, 0, in_use * sizeof (Sums));
  memset (lookout->exposures, 0, in_use);
  memset (lookout->holders, HOLDER_EDGE, in_use);
  for (int row = 0; row < table->size; row++)
    memset (&lookout->holders[pirates_point (0, row) + BORDER], HOLDER_NOBODY, table->size);

  for (const PiratesShip *ship = table->ships; ship < end; ship++)
    {
      lookout->holders[ship->at + BORDER] = ship->seat == table->seat ? HOLDER_ME : HOLDER_ENEMY;
      if (ship->kind == ITEM_SLOOP)
        sight_sloop (lookout, ship);
    }
  for (const PiratesShip *ship = table->ships; ship < end; ship++)
    if (ship->seat == table->seat)
      sight_friend (lookout, ship);
    else
      sight_enemy (lookout, ship);
  for (const Sloop *sloop = lookout->sloops; sloop < lookout->sloops + lookout->n_sloops; sloop++)
    if (sloop->mine)
      sight_berths (lookout, sloop->at);
}

static void
find_waters (const PiratesTable *table, PiratesTraits *traits)
{
  const PiratesPirate *me = &table->pirates[table->seat];
  PiratesArea *waters = &traits->open_water;

  *waters = me->afloat[ITEM_SLOOP] == 0 ? table->empty : (PiratesArea){ 0 };
  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (table->pieces[i].at != PIRATES_NOWHERE)
      pirates_area_add (waters, table->pieces[i].at);
  if (table->treasure != PIRATES_NOWHERE)
    pirates_area_add (waters, table->treasure);
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    add_surroundings (waters, ship->at);
  for (guint i = 0; i < G_N_ELEMENTS (waters->rows); i++)
    {
      waters->rows[i] &= table->empty.rows[i];
      traits->waters.rows[i] = waters->rows[i] | me->fleet.rows[i];
    }
}

static void
mark_pairs (const PiratesTable *table, PiratesTraits *traits)
{
  PiratesPair pairs[PIRATES_MAX_PAIRS];
  guint n_pairs = pirates_list_pairs (table, pairs);

  for (const PiratesPair *pair = pairs; pair < pairs + n_pairs; pair++)
    {
      gboolean mine = pair->seat == table->seat;
      PiratesTrait trait = mine ? TRAIT_RESCUE : TRAIT_CAPTURE;
      guint sloop = pair->has_sloop ? MARK_SLOOP : 0;
      gboolean open = pair->captor == PIRATES_NO_CAPTOR;

      for (guint i = 0; i < 2; i++)
        {
          if (open)
            {
              guint8 *marks = &traits->of[pair->ends[i]][trait];

              *marks |= sloop | (*marks & MARK_OPEN_PAIR ? MARK_SECOND_OPEN_PAIR : MARK_OPEN_PAIR);
            }
          if (mine)
            traits->of[pair->ships[i]][trait] |=
                MARK_OTHER | sloop | (open ? MARK_OPEN_PAIR : MARK_CAPTURE);
        }
      if (!open)
        traits->of[pair->ends[0]][trait] |=
            sloop | (mine || pair->captor == table->seat ? MARK_CAPTURE : MARK_OTHER);
      if (pair->captor == table->seat)
        traits->of[pair->ends[1]][trait] |= MARK_OTHER;
    }
}

static guint
describe_ship (const PiratesShip *ship)
{
  return 16 + (ship->pieces != 0 ? 8 : 0) + (ship->armed ? 4 : 0) + MIN (ship->hull / 4, 3);
}

/* Overrules what describe_point() says of a place. */
static void
mark_places (const PiratesTable *table, PiratesTraits *traits)
{
  guint aboard = 0;

  for (guint i = 0; i < PIRATES_PIECES; i++)
    aboard += table->pieces[i].state == PIECE_ABOARD;
  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (table->pieces[i].at != PIRATES_NOWHERE)
      traits->of[table->pieces[i].at][TRAIT_PLACE] =
          9 + aboard + (table->pirates[table->seat].pieces != 0 ? 3 : 0);
  if (table->treasure != PIRATES_NOWHERE)
    traits->of[table->treasure][TRAIT_PLACE] = 15;
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    traits->of[ship->at][TRAIT_PLACE] = describe_ship (ship);
}

static guint
from_edge (const PiratesTable *table, int line)
{
  return MIN (MIN (line, table->size - 1 - line), 2);
}

static void
describe_point (const Lookout *lookout, PiratesPoint point, guint8 traits[PIRATES_N_TRAITS])
{
  Sums sums = lookout->sums[point + BORDER];
  /* Twice the nearness, plus one on a ray: to the enemy's sloops, and to the mover's. */
  guint bearings[2] = { 0 };
  guint under_cannon = 0;

  for (const Sloop *sloop = lookout->sloops; sloop < lookout->sloops + lookout->n_sloops; sloop++)
    {
      guint on_ray = pirates_on_ray (point, sloop->at);
      guint bearing = 2 * (FAR - MIN (pirates_distance (point, sloop->at), FAR)) + on_ray;

      bearings[sloop->mine] = MAX (bearings[sloop->mine], bearing);
      under_cannon |= on_ray & (sloop->cannon[SUM_FIRE] > 0);
      sums += sloop->cannon & (guint8) -on_ray;
    }

  traits[TRAIT_THEIR_SLOOP] = 2 * bearings[FALSE] + under_cannon;
  traits[TRAIT_MY_SLOOP] = bearings[TRUE];
  traits[TRAIT_TARGETS] = 4 * MIN (sums[SUM_ENEMIES], 7)
                          + 2 * (bearings[FALSE] >= 2 * (FAR - PIRATES_GUN_RANGE))
                          + (bearings[TRUE] >= 2 * (FAR - PIRATES_GUN_RANGE));
  traits[TRAIT_RELIEF] = MIN ((sums[SUM_RELIEF] + 1) / 2, MOST);
  traits[TRAIT_FIRE] = MIN (sums[SUM_FIRE] / 3, MOST);
  traits[TRAIT_PLUNDER] = MIN (sums[SUM_PLUNDER] / 3, MOST);
  traits[TRAIT_SCREEN] = 6 * MIN (sums[SUM_CLEAR_BERTHS], 4) + MIN (sums[SUM_THIN_BERTHS], 5);
  traits[TRAIT_COMPANY] = 5 * MIN (sums[SUM_FRIENDS], 5) + MIN (sums[SUM_GUARDS], 4);
  traits[TRAIT_CAPTURE] = traits[TRAIT_RESCUE] = 0;
  traits[TRAIT_EXPOSURE] = lookout->exposures[point + BORDER];
  traits[TRAIT_PLACE] = 3 * from_edge (lookout->table, pirates_row (point))
                        + from_edge (lookout->table, pirates_column (point));
}

void
pirates_traits_read (PiratesTraits *traits, const PiratesTable *table)
{
  Lookout lookout;

  look_out (&lookout, table);
  find_waters (table, traits);
  PIRATES_FOR_EACH_POINT (point, &traits->waters, table->size)
    describe_point (&lookout, point, traits->of[point]);
  mark_pairs (table, traits);
  mark_places (table, traits);
}
