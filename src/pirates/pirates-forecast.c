#include "pirates-forecast.h"

#include "mm-lanes.h"

void
pirates_network_run (const PiratesNetwork *network, const PiratesFeatures *features,
                     PiratesActivity *activity)
{
  float total[PIRATES_N_FEATURES] = { 0 };
  float per_rival = 1 / (float) (features->n_pirates - 1);
  guint64 present = 0;

  G_STATIC_ASSERT (PIRATES_N_FEATURES == 64 && PIRATES_NEURONS == 32);
  for (guint pirate = 0; pirate < features->n_pirates; pirate++)
    mm_lanes_add_scaled (total, features->values[pirate], 1, PIRATES_N_FEATURES);
  present = mm_lanes_find_positive (total);

  for (guint pirate = 0; pirate < features->n_pirates; pirate++)
    {
      const float *own = features->values[pirate];
      float *rivals = activity->rivals[pirate];
      float *neurons = activity->neurons[pirate];
      MmLanes sums[PIRATES_NEURONS / MM_LANES] = { 0 };

      for (guint i = 0; i < PIRATES_N_FEATURES / MM_LANES; i++)
        ((MmLanes *) rivals)[i] = (((MmLanes *) total)[i] - ((const MmLanes *) own)[i]) * per_rival;
      MM_FOR_EACH_BIT (i, present)
#pragma GCC unroll 8
        for (guint k = 0; k < G_N_ELEMENTS (sums); k++)
          sums[k] += ((const MmLanes *) network->own[i])[k] * own[i]
                     + ((const MmLanes *) network->rivals[i])[k] * rivals[i];
#pragma GCC unroll 8
      for (guint k = 0; k < G_N_ELEMENTS (sums); k++)
        ((MmLanes *) neurons)[k] = mm_lanes_rectify (sums[k]);
      activity->ratings[pirate] = mm_lanes_dot (neurons, network->output);
    }
}

/* About e^-x, for x ≥ 0. The C library's exp() may differ from one machine to the next. */
static float
decay (float x)
{
  float part = MIN (x, 40.0F) / 16;
  float root = 1 / (1 + part + part * part / 2);

  for (guint i = 0; i < 4; i++)
    root *= root;
  return root;
}

void
pirates_share_out (const float *ratings, guint count, float sharpness, float *shares)
{
  float highest = -G_MAXFLOAT;
  float total = 0;

  for (guint i = 0; i < count; i++)
    highest = MAX (highest, ratings[i]);
  for (guint i = 0; i < count; i++)
    {
      shares[i] = decay ((highest - ratings[i]) * sharpness);
      total += shares[i];
    }
  for (guint i = 0; i < count; i++)
    shares[i] /= total;
}

typedef struct
{
  float sharpness;
  float zeal; /* the part of a chance that is lost for each point of the rivals' stamina */
} Temper;

static PiratesChances
rate (const PiratesNetwork *networks, const PiratesTable *table,
      const Temper tempers[PIRATES_N_BATTLES])
{
  PiratesChances chances = { 0 };
  PiratesFeatures features;
  PiratesActivity activity;
  float shares[PIRATES_MAX_SEATS];
  float stamina = 0;
  Temper temper;

  if (table->phase == PIRATES_OVER || table->phase == PIRATES_DRAWING_LOTS)
    {
      guint seats = table->phase == PIRATES_OVER ? table->winners : MM_BIT (table->n_seats) - 1;

      MM_FOR_EACH_BIT (seat, seats)
        chances.of[seat] = 1 / (float) mm_bits_count (seats);
      return chances;
    }

  pirates_measure (table, &features);
  pirates_network_run (&networks[pirates_battle (&features)], &features, &activity);
  temper = tempers[pirates_battle (&features)];
  pirates_share_out (activity.ratings, features.n_pirates, temper.sharpness, shares);
  for (guint i = 0; i < features.n_pirates; i++)
    stamina += features.stamina[i];
  for (guint i = 0; i < features.n_pirates; i++)
    chances.of[features.seats[i]] =
        shares[i] * decay (temper.zeal * (stamina - features.stamina[i]));
  return chances;
}

PiratesChances
pirates_forecast (const PiratesNetwork networks[PIRATES_N_BATTLES], const PiratesTable *table)
{
  static const Temper plain[PIRATES_N_BATTLES] = { { 1 }, { 1 } };

  return rate (networks, table, plain);
}

PiratesChances
pirates_prospects (const PiratesNetwork networks[PIRATES_N_BATTLES], const PiratesTable *table)
{
  /* In a melee, a fight profits those who stay out of it. Without zeal, all wait for round 200. */
  static const Temper eager[PIRATES_N_BATTLES] = {
    [PIRATES_DUEL] = { PIRATES_PROSPECTS_SHARPNESS, 0.0005F },
    [PIRATES_MELEE] = { PIRATES_PROSPECTS_SHARPNESS, 0.04F },
  };

  return rate (networks, table, eager);
}
