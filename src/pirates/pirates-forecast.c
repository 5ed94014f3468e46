#include "pirates-forecast.h"

/* Four neurons at a time. The sums are the same with or without vector instructions. */
typedef float Quad __attribute__ ((vector_size (4 * sizeof (float)), aligned (sizeof (float))));
typedef gint32 QuadMask __attribute__ ((vector_size (sizeof (Quad))));
#define N_QUADS (PIRATES_NEURONS / 4)

static inline void
add_input (Quad sums[N_QUADS], const float weights[PIRATES_NEURONS], float input)
{
  /* Unrolled, the sums stay in registers. */
#pragma GCC unroll 8
  for (guint i = 0; i < N_QUADS; i++)
    sums[i] += ((const Quad *) weights)[i] * input;
}

void
pirates_network_run (const PiratesNetwork *network, const PiratesFeatures *features,
                     PiratesActivity *activity)
{
  float total[PIRATES_N_FEATURES] = { 0 };
  float per_rival = 1 / (float) (features->n_pirates - 1);
  guint64 present = 0;

  G_STATIC_ASSERT (PIRATES_N_FEATURES <= 64);
  for (guint pirate = 0; pirate < features->n_pirates; pirate++)
    for (guint i = 0; i < PIRATES_N_FEATURES; i++)
      total[i] += features->values[pirate][i];
  for (guint i = 0; i < PIRATES_N_FEATURES; i++)
    present |= (guint64) (total[i] > 0) << i;

  for (guint pirate = 0; pirate < features->n_pirates; pirate++)
    {
      const float *own = features->values[pirate];
      float *neurons = activity->neurons[pirate];
      Quad sums[N_QUADS] = { 0 };
      Quad rating = { 0 };

      for (guint i = 0; i < PIRATES_N_FEATURES; i++)
        activity->rivals[pirate][i] = (total[i] - own[i]) * per_rival;
      MM_FOR_EACH_BIT (i, present)
        {
          add_input (sums, network->own[i], own[i]);
          add_input (sums, network->rivals[i], activity->rivals[pirate][i]);
        }
#pragma GCC unroll 8
      for (guint i = 0; i < N_QUADS; i++)
        {
          ((Quad *) neurons)[i] = (Quad) ((QuadMask) sums[i] & (sums[i] > 0));
          rating += ((Quad *) neurons)[i] * ((const Quad *) network->output)[i];
        }
      activity->ratings[pirate] = rating[0] + rating[1] + rating[2] + rating[3];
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
