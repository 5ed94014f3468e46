/* The networks learn from a memory of recent lessons. */
#include "fit.h"

#define MEMORY 200000
#define BATCH 128
#define REPLAYS 2

static Lesson memory[MEMORY];

static void
learn (School *school, const Lesson *lesson)
{
  const PiratesFeatures *features = &lesson->features;
  const PiratesNetwork *network = &school->weights.named.networks[pirates_battle (features)];
  PiratesNetwork *slope = &school->slope.named.networks[pirates_battle (features)];
  PiratesActivity activity;
  float shares[PIRATES_MAX_SEATS];

  pirates_network_run (network, features, &activity);
  pirates_share_out (activity.ratings, features->n_pirates, 1, shares);
  for (guint pirate = 0; pirate < features->n_pirates; pirate++)
    {
      float error = lesson->target.of[features->seats[pirate]] - shares[pirate];
      float blame[PIRATES_NEURONS];

      school->surprise += 1e-6 * (error * error - school->surprise);
      mm_lanes_add_scaled (slope->output, activity.neurons[pirate], error, PIRATES_NEURONS);
      for (guint i = 0; i < PIRATES_NEURONS; i++)
        blame[i] = (float) (activity.neurons[pirate][i] > 0) * error * network->output[i];
      for (guint i = 0; i < PIRATES_N_FEATURES; i++)
        if (features->values[pirate][i] != 0 || activity.rivals[pirate][i] != 0)
          {
            mm_lanes_add_scaled (slope->own[i], blame, features->values[pirate][i],
                                 PIRATES_NEURONS);
            mm_lanes_add_scaled (slope->rivals[i], blame, activity.rivals[pirate][i],
                                 PIRATES_NEURONS);
          }
    }
}

void
school_remember (School *school, const Lesson *lesson)
{
  memory[school->n_lessons++ % MEMORY] = *lesson;
  if (school->n_lessons % BATCH != 0)
    return;

  for (guint i = 0; i < REPLAYS * BATCH; i++)
    learn (school, &memory[mm_random_below (&school->random, MIN (school->n_lessons, MEMORY))]);
  school_descend (school, offsetof (PiratesWeights, networks),
                  sizeof school->weights.named.networks, school->rate);
}
