#include "pirates-instinct.h"

#include "pirates-threats.h"

/* Where a point is from a sloop. */
typedef enum
{
  BEARING_FAR,
  BEARING_ON_RAY,
  BEARING_NEAR,
  BEARING_BLIND_SPOT,
  BEARING_IN_RANGE,
  BEARING_ALONGSIDE,
} Bearing;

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
  EXPOSED_BESIDE_SLOOP = 1 << 2,
  EXPOSED_TO_CANNON = 1 << 3,
  EXPOSED_BESIDE_ENEMY = 1 << 4,
} Exposure;

typedef struct
{
  const PiratesTable *table;
  PiratesArea waters;
  PiratesArea guns;      /* the enemy's */
  PiratesArea besiegers; /* those of them that can hit a sloop of the mover's */
  guint n_sloops;
  const PiratesShip *sloops[PIRATES_MAX_POINTS];
} Lookout;

static void
add_surroundings (PiratesArea *area, PiratesPoint centre)
{
  for (int row = 0; row <= 2 * PIRATES_MARGIN; row++)
    area->rows[pirates_row (centre) + row] |= 0x1fU << pirates_column (centre);
}

static void
look_out (Lookout *lookout, const PiratesTable *table)
{
  PiratesArea near_my_sloops = { 0 };

  lookout->table = table;
  lookout->n_sloops = 0;
  lookout->waters = lookout->guns = (PiratesArea){ 0 };
  if (table->pirates[table->seat].afloat[ITEM_SLOOP] == 0)
    lookout->waters = table->empty;
  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (table->pieces[i].at != PIRATES_NOWHERE)
      pirates_area_add (&lookout->waters, table->pieces[i].at);
  if (table->treasure != PIRATES_NOWHERE)
    pirates_area_add (&lookout->waters, table->treasure);

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    {
      add_surroundings (&lookout->waters, ship->at);
      if (ship->kind == ITEM_SLOOP)
        lookout->sloops[lookout->n_sloops++] = ship;
      if (ship->kind == ITEM_SLOOP && ship->seat == table->seat)
        add_surroundings (&near_my_sloops, ship->at);
      if (ship->kind == ITEM_SCHOONER && ship->seat != table->seat && ship->armed)
        pirates_area_add (&lookout->guns, ship->at);
    }
  for (guint i = 0; i < G_N_ELEMENTS (near_my_sloops.rows); i++)
    lookout->besiegers.rows[i] = lookout->guns.rows[i] & near_my_sloops.rows[i];
}

static void
mark_pairs (const PiratesTable *table, PiratesHunches *hunches)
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
              guint8 *marks = &hunches->traits[pair->ends[i]][trait];

              *marks |= sloop | (*marks & MARK_OPEN_PAIR ? MARK_SECOND_OPEN_PAIR : MARK_OPEN_PAIR);
            }
          if (mine)
            hunches->traits[pair->ships[i]][trait] |=
                MARK_OTHER | sloop | (open ? MARK_OPEN_PAIR : MARK_CAPTURE);
        }
      if (!open)
        hunches->traits[pair->ends[0]][trait] |=
            sloop | (mine || pair->captor == table->seat ? MARK_CAPTURE : MARK_OTHER);
      if (pair->captor == table->seat)
        hunches->traits[pair->ends[1]][trait] |= MARK_OTHER;
    }
}

static Bearing
bearing (PiratesPoint point, PiratesPoint sloop)
{
  static const Bearing bearings[][2] = {
    { BEARING_FAR, BEARING_FAR },
    { BEARING_ALONGSIDE, BEARING_ALONGSIDE },
    { BEARING_BLIND_SPOT, BEARING_IN_RANGE },
    { BEARING_NEAR, BEARING_ON_RAY },
    { BEARING_FAR, BEARING_ON_RAY },
  };

  return bearings[MIN (pirates_distance (point, sloop), 4)][pirates_on_ray (point, sloop)];
}

static guint
count_up_to (PiratesWindow window, guint most)
{
  guint count = 0;

  for (guint i = 0; i < most; i++, window &= window - 1)
    count += window != 0;
  return count;
}

/* `friends`, `enemies` and `empty` are the windows around the point. */
static Exposure
expose (PiratesWindow friends, PiratesWindow enemies, PiratesWindow empty)
{
  Exposure exposure = enemies & WINDOW_WITHIN_1 ? EXPOSED_BESIDE_ENEMY : 0;

  MM_FOR_EACH_BIT (bit, friends & WINDOW_WITHIN_1)
    {
      PiratesWindow ends = pirates_window_pair_ends (bit);

      if ((ends & empty) == ends)
        exposure |= EXPOSED_OPEN_PAIR;
      else if ((ends & empty) != 0 && (ends & enemies) != 0)
        exposure |= EXPOSED_TO_CAPTURE;
    }
  return exposure;
}

static guint
describe_place (const PiratesTable *table, PiratesPoint point)
{
  const PiratesShip *ship = pirates_ship_at (table, point);
  int last = table->size - 1;
  guint held = table->pirates[table->seat].pieces;

  if (ship != NULL)
    return 16 + (ship->pieces != 0 ? 8 : 0) + (ship->armed ? 4 : 0) + MIN (ship->hull / 4, 3);
  if (point == table->treasure)
    return 15;
  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (point == table->pieces[i].at)
      {
        guint aboard = 0;

        for (guint j = 0; j < PIRATES_PIECES; j++)
          aboard += table->pieces[j].state == PIECE_ABOARD;
        return 9 + aboard + (held != 0 ? 3 : 0);
      }
  return 3 * MIN (MIN (pirates_row (point), last - pirates_row (point)), 2)
         + MIN (MIN (pirates_column (point), last - pirates_column (point)), 2);
}

static void
describe_point (const Lookout *lookout, PiratesPoint point, guint8 traits[PIRATES_N_TRAITS])
{
  const PiratesTable *table = lookout->table;
  PiratesWindow friends =
      pirates_area_window (&table->pirates[table->seat].fleet, point) & WINDOW_WITHIN_2;
  PiratesWindow enemies = pirates_enemies_around (table, table->seat, point);
  Exposure exposure = expose (friends, enemies, pirates_area_window (&table->empty, point));
  Bearing to_theirs = BEARING_FAR;
  Bearing to_mine = BEARING_FAR;

  for (guint i = 0; i < lookout->n_sloops; i++)
    {
      const PiratesShip *sloop = lookout->sloops[i];
      Bearing to_this = bearing (point, sloop->at);

      if (sloop->seat == table->seat)
        to_mine = MAX (to_mine, to_this);
      else
        {
          to_theirs = MAX (to_theirs, to_this);
          exposure |= sloop->armed && pirates_on_ray (point, sloop->at) ? EXPOSED_TO_CANNON : 0;
        }
    }

  traits[TRAIT_ATTACK] = 5 * to_theirs + count_up_to (enemies, 4);
  traits[TRAIT_DEFENCE] =
      5 * to_mine + count_up_to (pirates_area_window (&lookout->besiegers, point), 4);
  traits[TRAIT_EXPOSURE] = exposure | (to_mine == BEARING_ALONGSIDE ? EXPOSED_BESIDE_SLOOP : 0);
  traits[TRAIT_COMPANY] =
      8 * count_up_to (friends, 3) + count_up_to (pirates_area_window (&lookout->guns, point), 7);
  traits[TRAIT_PLACE] = describe_place (table, point);
}

static PiratesRole
role_of (PiratesPlan plan)
{
  return plan.kind
         + (plan.from == PIRATES_NOWHERE ? ROLE_LAUNCH
            : plan.from == plan.to       ? ROLE_STAY
                                         : ROLE_ARRIVE);
}

static PiratesOutlay
outlay_of (PiratesPlan plan, const PiratesTable *table)
{
  const PiratesPirate *me = &table->pirates[table->seat];
  PiratesItem weapon = pirates_weapon_for (plan.kind);
  gboolean launch = plan.from == PIRATES_NOWHERE;
  gboolean buys_ship = launch && me->stock[plan.kind] == 0;
  gboolean armed = plan.buys_weapon || me->stock[weapon] > 0
                   || (!launch && pirates_ship_on (table, plan.from)->armed);
  int cost = (plan.buys_weapon ? pirates_price (weapon) : 0)
             + (buys_ship && plan.kind == ITEM_SCHOONER ? PIRATES_SCHOONER_PRICE : 0);

  return (plan.buys_weapon ? OUTLAY_WEAPON : 0) | (buys_ship ? OUTLAY_SHIP : 0)
         | (cost > me->cash % PIRATES_SLOOP_PRICE ? OUTLAY_SPARE_SLOOP : 0)
         | (armed ? 0 : OUTLAY_UNARMED);
}

void
pirates_instinct_rate (const PiratesInstinct *instinct, const PiratesTable *table,
                       PiratesHunches *hunches)
{
  float appeal[PIRATES_POINT_LIMIT][PIRATES_N_ROLES];
  Lookout lookout;

  look_out (&lookout, table);
  memset (hunches->traits, 0, sizeof hunches->traits);
  mark_pairs (table, hunches);
  for (int row = 0; row < table->size; row++)
    MM_FOR_EACH_BIT (column, pirates_area_row (&lookout.waters, row)
                                 & (pirates_area_row (&table->empty, row)
                                    | pirates_area_row (&table->pirates[table->seat].fleet, row)))
      {
        PiratesPoint point = pirates_point (column, row);
        float sums[PIRATES_N_ROLES] = { 0 };

        describe_point (&lookout, point, hunches->traits[point]);
        for (guint trait = 0; trait < PIRATES_N_TRAITS; trait++)
#pragma GCC unroll 8
          for (guint role = 0; role < PIRATES_N_ROLES; role++)
            sums[role] += instinct->traits[trait][hunches->traits[point][trait]][role];
        memcpy (appeal[point], sums, sizeof sums);
      }

  hunches->n_plans = pirates_list_plans (table, &lookout.waters, hunches->plans);
  for (guint i = 0; i < hunches->n_plans; i++)
    {
      PiratesPlan plan = hunches->plans[i];
      PiratesRole role = role_of (plan);

      hunches->appeal[i] = appeal[plan.to][role] + instinct->outlays[outlay_of (plan, table)][role];
      if (role - plan.kind == ROLE_ARRIVE)
        hunches->appeal[i] += appeal[plan.from][ROLE_LEAVE + plan.kind];
    }
}

guint
pirates_hunches_shortlist (const PiratesHunches *hunches, guint most, guint *indices)
{
  const float *appeal = hunches->appeal;
  float bar = -G_MAXFLOAT;
  guint count = 0;

  for (guint i = 0; i < hunches->n_plans; i++)
    {
      guint rank = count;

      if (appeal[i] <= bar)
        continue;
      while (rank > 0 && appeal[indices[rank - 1]] < appeal[i])
        rank--;
      /* Plans of equal appeal are much alike, and two of a kind are enough. */
      if (rank >= 2 && appeal[indices[rank - 2]] == appeal[i])
        continue;

      count = MIN (count + 1, most);
      for (guint later = count - 1; later > rank; later--)
        indices[later] = indices[later - 1];
      indices[rank] = i;
      if (count == most)
        bar = appeal[indices[count - 1]];
    }
  return count;
}

void
pirates_instinct_reinforce (PiratesInstinct *instinct, const PiratesTable *table,
                            const PiratesHunches *hunches, guint index, float amount)
{
  PiratesPlan plan = hunches->plans[index];
  PiratesRole role = role_of (plan);

  instinct->outlays[outlay_of (plan, table)][role] += amount;
  for (guint trait = 0; trait < PIRATES_N_TRAITS; trait++)
    {
      instinct->traits[trait][hunches->traits[plan.to][trait]][role] += amount;
      if (role - plan.kind == ROLE_ARRIVE)
        instinct->traits[trait][hunches->traits[plan.from][trait]][ROLE_LEAVE + plan.kind] +=
            amount;
    }
}
