#include "pirates-features.h"

#include "mm-lanes.h"
#include "pirates-threats.h"

/* How far from a flagship a ship can be and still matter to its berths. */
#define NEIGHBOURHOOD (2 * PIRATES_GUN_RANGE)

/* From here on, it starts to matter who would win on money. */
#define LATE_ROUND 140

/* The fire that one ship is under. */
typedef union
{
  struct
  {
    float each_round;
    float from_cannons;
    float due; /* in the rest of this turn */
    float due_at_worst;
  };
  MmQuad all;
} Fire;

/* What hangs over one ship. */
typedef struct
{
  Fire fire;
  float hull_left; /* after the fire that is due */
  float urgency;   /* near 0 for a ship that will last, and near 1 for one that is about to sink */
  float sinks_now;
  float share; /* the damage that it does to each of its targets */
} Plight;

typedef struct
{
  const PiratesTable *table;
  float *of[PIRATES_MAX_SEATS]; /* each seat's features */
  guint wait[PIRATES_MAX_SEATS];
  const PiratesShip *flagships[PIRATES_MAX_SEATS];
  float *stamina; /* by `wait` */
  Plight plights[PIRATES_MAX_POINTS];
} Survey;

/* Rises from 0 towards 1, and is a half at `half`. */
static float
saturate (float value, float half)
{
  return value / (value + half);
}

static float
up_to (int count, int most)
{
  return (float) MIN (count, most) / (float) most;
}

static const Plight *
plight_of (const Survey *survey, const PiratesShip *ship)
{
  return &survey->plights[ship - survey->table->ships];
}

static float
lifetime (const Plight *plight)
{
  return plight->hull_left / (plight->fire.each_round + 2);
}

/* Roughly the chance that random shots which do `expected` damage sink a ship. */
static float
chance_to_sink (float hull, float expected)
{
  float chance = 0.5F + (expected + 0.5F - hull) / (1 + expected / 2);

  return CLAMP (chance, 0.0F, 1.0F);
}

static void
weigh_fire (Plight *plight, float hull)
{
  const Fire *fire = &plight->fire;

  plight->hull_left = MAX (hull - fire->due, 0.0F);
  plight->urgency = saturate (2 * fire->each_round, plight->hull_left + 0.5F);
  plight->sinks_now = fire->due_at_worst < hull         ? 0
                      : fire->due >= fire->due_at_worst ? 1
                                                        : chance_to_sink (hull, fire->due);
}

static void
aim (Survey *survey, guint index)
{
  const PiratesTable *table = survey->table;
  const PiratesShip *ship = &table->ships[index];
  PiratesPoint targets[PIRATES_MAX_POINTS];
  guint count = ship->armed ? pirates_targets (table, ship, targets) : 0;
  float damage = (float) pirates_damage (ship->kind);
  float due =
      (table->phase == PIRATES_FIRING) & (ship->seat == table->seat) & (index >= table->shooter);
  guint at_schooners = 0;
  float plunder = 0;
  float share;
  Fire added;
  float *f;

  if (count == 0)
    return;

  share = survey->plights[index].share = damage / (float) count;
  added.all = (MmQuad){ share, ship->kind == ITEM_SLOOP ? share : 0, due * share, due * damage };
  for (guint i = 0; i < count; i++)
    {
      guint target = table->ship_number[targets[i]] - 1U;

      survey->plights[target].fire.all += added.all;
      at_schooners += table->ships[target].kind == ITEM_SCHOONER;
      plunder += 1 / (float) (table->ships[target].hull + 1);
    }
  f = survey->of[ship->seat];
  f[FEATURE_FIRE_AT_SLOOPS] += share * (float) (count - at_schooners) * (1.0F / 6);
  f[FEATURE_FIRE_AT_SCHOONERS] += share * (float) at_schooners * (1.0F / 12);
  f[FEATURE_PLUNDER] += share * plunder;
}

static void
measure_ship (Survey *survey, guint index)
{
  const PiratesShip *ship = &survey->table->ships[index];
  const PiratesShip **flagship = &survey->flagships[ship->seat];
  Plight *plight = &survey->plights[index];
  float *f = survey->of[ship->seat];
  float hull;

  weigh_fire (plight, ship->hull);
  hull = plight->hull_left;
  if (plight->sinks_now > 0)
    survey->of[survey->table->seat][FEATURE_BOUNTY_DUE] += plight->sinks_now / 2;
  if (ship->pieces != 0)
    {
      f[FEATURE_CARRIER_FRAILTY] = MAX (f[FEATURE_CARRIER_FRAILTY], saturate (6, hull));
      f[FEATURE_CARRIER_URGENCY] = MAX (f[FEATURE_CARRIER_URGENCY], plight->urgency);
    }
  if (ship->kind == ITEM_SCHOONER)
    {
      f[ship->armed ? FEATURE_GUNS : FEATURE_DECOYS] += 0.1F;
      f[FEATURE_SCHOONERS_HULL] += hull * (0.1F / PIRATES_SCHOONER_HULL);
      f[FEATURE_ATTRITION] += plight->urgency * (1.0F / 3);
      return;
    }

  survey->stamina[survey->wait[ship->seat]] +=
      hull * saturate (hull, 4 * plight->fire.each_round + 0.01F) - PIRATES_SLOOP_HULL;
  f[FEATURE_CANNONS] += ship->armed;
  f[FEATURE_OTHER_SLOOPS_HULL] += hull / PIRATES_SLOOP_HULL;
  if (*flagship == NULL || lifetime (plight) > lifetime (plight_of (survey, *flagship)))
    *flagship = ship;
}

/* The points of a window that are within gun range of one so far from its centre. */
static PiratesWindow
window_near (int across, int along)
{
  guint64 row = (0x1fU << (across + NEIGHBOURHOOD) >> NEIGHBOURHOOD) & 0x1f;
  guint64 rows = row * G_GUINT64_CONSTANT (0x0101010101);

  return along >= 0 ? rows << 8 * along : rows >> -8 * along;
}

/* The most fire that one step leaves behind. `fire_from` is by offset from the flagship. */
static float
fire_to_escape (PiratesWindow steps, float fire_from[3][3])
{
  float most = 0;

  MM_FOR_EACH_BIT (bit, steps)
    {
      guint behind_row = 3 - bit / 8;
      guint behind_column = 3 - bit % 8;
      float fire = 0;

      for (guint i = 0; i < 3; i++)
        fire += (behind_row != 1 ? fire_from[behind_row][i] : 0)
                + (behind_column != 1 ? fire_from[i][behind_column] : 0);
      if (behind_row != 1 && behind_column != 1)
        fire -= fire_from[behind_row][behind_column];
      most = MAX (most, fire);
    }
  return most;
}

static void
measure_siege (const Survey *survey, const PiratesShip *flagship, float *f)
{
  const PiratesTable *table = survey->table;
  PiratesWindow berths = pirates_area_window (&table->empty, flagship->at);
  PiratesWindow screened = 0;
  PiratesWindow screened_twice = 0;
  float fire_from[3][3] = { 0 };
  int column = pirates_column (flagship->at);
  int row = pirates_row (flagship->at);

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    {
      int across = pirates_column (ship->at) - column;
      int along = pirates_row (ship->at) - row;
      int distance = pirates_distance (ship->at, flagship->at);
      const Plight *plight = plight_of (survey, ship);
      float share = plight->share;

      if (distance > NEIGHBOURHOOD || ship == flagship)
        continue;
      if (distance <= PIRATES_GUN_RANGE)
        f[FEATURE_BERTHS_OPENING] += plight->sinks_now;
      if (ship->seat == flagship->seat)
        {
          f[FEATURE_DEFENDERS] += 0.125F;
          f[FEATURE_DEFENDERS_ATTRITION] += plight->urgency / (float) distance / 2;
          screened_twice |= screened & window_near (across, along);
          screened |= window_near (across, along);
        }
      else if (ship->armed && ship->kind == ITEM_SCHOONER && distance <= PIRATES_GUN_RANGE)
        {
          fire_from[1 + along / 2][1 + across / 2] += share;
          f[FEATURE_BESIEGERS] += 0.125F;
          f[FEATURE_FIRE_TO_DRAW_OFF] += share * share / (1 + share) / 2;
          f[FEATURE_BESIEGERS_ATTRITION] += share * plight->urgency;
        }
      else if (ship->armed && distance == PIRATES_GUN_RANGE + 1)
        f[FEATURE_PURSUERS] += 0.25F;
    }

  f[FEATURE_FIRE_TO_ESCAPE] = fire_to_escape (berths & WINDOW_WITHIN_1, fire_from) / 3;
  f[FEATURE_BERTHS] = (float) mm_bits_count (berths) / 24;
  f[FEATURE_CLEAR_BERTHS] = saturate ((float) mm_bits_count (berths & ~screened), 5);
  f[FEATURE_ANY_CLEAR_BERTH] = (berths & ~screened) != 0;
  f[FEATURE_THIN_BERTHS] = saturate ((float) mm_bits_count (berths & ~screened_twice), 2);
  f[FEATURE_SEA_ROOM] = (float) mm_bits_count (berths & WINDOW_WITHIN_1) / 8;
  f[FEATURE_OPEN_SEA] = up_to (MIN (column, table->size - 1 - column), 4) / 2
                        + up_to (MIN (row, table->size - 1 - row), 4) / 2;
}

static void
measure_flagship (const Survey *survey, const PiratesShip *flagship, float *f)
{
  const Plight *plight = plight_of (survey, flagship);
  const Fire *fire = &plight->fire;
  float hull = plight->hull_left;

  f[FEATURE_HULL] = hull / PIRATES_SLOOP_HULL;
  f[FEATURE_OTHER_SLOOPS_HULL] -= f[FEATURE_HULL];
  f[FEATURE_FRAILTY] = saturate (4, hull);
  f[FEATURE_FIRE_TAKEN] = fire->each_round / 6;
  f[FEATURE_CANNON_FIRE_TAKEN] = fire->from_cannons / 2;
  f[FEATURE_SINKS_NOW] = 1.5F * plight->sinks_now;
  f[FEATURE_SINKS_NEXT_ROUND] = chance_to_sink (hull, fire->each_round + 0.5F);
  f[FEATURE_URGENCY] = plight->urgency;
  f[FEATURE_LIFETIME] = saturate (lifetime (plight), 6);
  measure_siege (survey, flagship, f);
}

static void
measure_pairs (const Survey *survey)
{
  PiratesPair pairs[PIRATES_MAX_PAIRS];
  guint n_pairs = pirates_list_pairs (survey->table, pairs);
  PiratesPoint capture_at[PIRATES_MAX_SEATS];
  PiratesArea open_ends = { 0 };

  for (const PiratesPair *pair = pairs; pair < pairs + n_pairs; pair++)
    {
      float *owner = survey->of[pair->seat];
      float *captor;
      gboolean too_late;

      if (pair->captor == PIRATES_NO_CAPTOR)
        {
          owner[pair->has_sloop ? FEATURE_OPEN_SLOOP_PAIRS : FEATURE_OPEN_PAIRS] += 0.33F;
          for (guint i = 0; i < G_N_ELEMENTS (pair->ends); i++)
            {
              if (pirates_area_has (&open_ends, pair->ends[i]))
                owner[FEATURE_OPEN_TO_FORK] = 1;
              pirates_area_add (&open_ends, pair->ends[i]);
            }
          continue;
        }

      captor = survey->of[pair->captor];
      too_late = survey->wait[pair->captor] < survey->wait[pair->seat];
      if (captor[FEATURE_CAPTURE] > 0 && capture_at[pair->captor] != pair->ends[0])
        captor[FEATURE_SECOND_CAPTURE] = 1;
      capture_at[pair->captor] = pair->ends[0];
      captor[FEATURE_CAPTURE] = 1;
      owner[too_late ? FEATURE_PAIRS_LOST : FEATURE_PAIRS_AT_RISK] += 0.5F;
      if (pair->has_sloop)
        captor[FEATURE_SLOOP_CAPTURE] =
            owner[too_late ? FEATURE_SLOOP_LOST : FEATURE_SLOOP_AT_RISK] = 1;
    }
}

static void
measure_purse (const PiratesTable *table, guint seat, float *f)
{
  const PiratesPirate *pirate = &table->pirates[seat];
  int spare = pirates_sloops_affordable (table, seat) - 1;
  int savings = pirate->cash % PIRATES_SLOOP_PRICE;
  float progress = (float) MAX (table->round - LATE_ROUND, 0) / (PIRATES_LAST_ROUND - LATE_ROUND);
  int best_rival = 0;
  int lead;

  for (guint other = 0; other < table->n_seats; other++)
    if (other != seat && table->pirates[other].in)
      best_rival = MAX (best_rival, pirates_wealth (table, other));
  lead = pirates_wealth (table, seat) - best_rival;

  f[FEATURE_LATENESS] = progress * progress;
  f[FEATURE_LATE_LEAD] =
      3 * f[FEATURE_LATENESS] * saturate ((float) MAX (lead, 0), PIRATES_SINKING_REWARD);
  f[FEATURE_ONE_SPARE_SLOOP] = spare >= 1;
  f[FEATURE_TWO_SPARE_SLOOPS] = spare >= 2;
  f[FEATURE_SPARE_SLOOPS] = 3 * saturate ((float) spare, 6);
  f[FEATURE_SAVINGS] = (float) savings / PIRATES_SLOOP_PRICE;
  f[FEATURE_ONE_CAPTURE_SHORT] = savings + PIRATES_CAPTURE_REWARD >= PIRATES_SLOOP_PRICE;
  f[FEATURE_TWO_CAPTURES_SHORT] = savings + 2 * PIRATES_CAPTURE_REWARD >= PIRATES_SLOOP_PRICE;
  f[FEATURE_GUNS_IN_RESERVE] = up_to (pirate->stock[ITEM_GUN] + savings / PIRATES_GUN_PRICE, 6);
  f[FEATURE_SCHOONERS_IN_RESERVE] = 2 * saturate (pirate->stock[ITEM_SCHOONER], 8);
}

static void
measure_map (const PiratesTable *table, const PiratesPirate *pirate, float *f)
{
  guint held = 0;
  guint loose = 0;

  for (guint i = 0; i < PIRATES_PIECES; i++)
    {
      PiratesPieceState state = table->pieces[i].state;

      held += pirate->pieces >> i & 1;
      loose += state == PIECE_FLOATING || (state == PIECE_HIDDEN && table->hints);
    }
  f[FEATURE_PIECES] = (float) held / 2;
  f[FEATURE_LOOSE_PIECES] = (float) loose / 2;
  f[FEATURE_TWO_PIECES_TO_GO] = held == 1 && loose == 2;
  f[FEATURE_ONE_PIECE_TO_GO] = held == 2 && loose == 1;
  f[FEATURE_TREASURE_IN_REACH] = held == PIRATES_PIECES
                                 && (pirates_is_empty (table, table->treasure)
                                     || pirates_area_has (&pirate->fleet, table->treasure));
}

static void
line_up (Survey *survey, PiratesFeatures *features)
{
  const PiratesTable *table = survey->table;
  guint seat = table->seat + (table->phase > PIRATES_ACTING);

  features->n_pirates = 0;
  for (guint i = 0; i < table->n_seats; i++, seat++)
    {
      seat = seat == table->n_seats ? 0 : seat;
      if (!table->pirates[seat].in)
        continue;
      survey->wait[seat] = features->n_pirates;
      survey->flagships[seat] = NULL;
      features->stamina[features->n_pirates] =
          (float) (PIRATES_SLOOP_HULL * pirates_sloops_affordable (table, seat));
      survey->of[seat] = features->values[features->n_pirates];
      features->seats[features->n_pirates++] = (guint8) seat;
    }
  memset (features->values, 0, features->n_pirates * sizeof features->values[0]);
}

void
pirates_measure (const PiratesTable *table, PiratesFeatures *features)
{
  Survey survey;

  survey.table = table;
  survey.stamina = features->stamina;
  line_up (&survey, features);
  memset (survey.plights, 0, table->n_ships * sizeof (Plight));
  for (guint i = 0; i < table->n_ships; i++)
    aim (&survey, i);
  for (guint i = 0; i < table->n_ships; i++)
    measure_ship (&survey, i);
  measure_pairs (&survey);

  for (guint i = 0; i < features->n_pirates; i++)
    {
      guint seat = features->seats[i];
      float *f = features->values[i];

      f[FEATURE_ONE] = 1;
      f[FEATURE_MOVES_NEXT] = i == 0;
      f[FEATURE_WAIT] = (float) i / (float) features->n_pirates;
      f[FEATURE_CROWD] = (float) (features->n_pirates - PIRATES_MIN_SEATS) / 4;
      measure_purse (table, seat, f);
      measure_map (table, &table->pirates[seat], f);
      if (survey.flagships[seat] != NULL)
        measure_flagship (&survey, survey.flagships[seat], f);
      else
        f[FEATURE_NO_FLAGSHIP] = f[FEATURE_HULL] = f[FEATURE_LIFETIME] = 1;
    }
}
