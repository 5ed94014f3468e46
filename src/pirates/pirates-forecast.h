/* Each pirate's chance of winning, from a small neural network over the position's features. */
#pragma once

#include "pirates-features.h"

G_BEGIN_DECLS

#define PIRATES_NEURONS 32
#define PIRATES_PROSPECTS_SHARPNESS 0.6F

/* Rates one pirate from its own features and the average of its rivals'. */
typedef struct
{
  _Alignas(64) float own[PIRATES_N_FEATURES][PIRATES_NEURONS];
  float rivals[PIRATES_N_FEATURES][PIRATES_NEURONS];
  float output[PIRATES_NEURONS];
} PiratesNetwork;

typedef enum
{
  PIRATES_DUEL,
  PIRATES_MELEE,
  PIRATES_N_BATTLES,
} PiratesBattle;

/* What a network works out, in the order of PiratesFeatures.seats. */
typedef struct
{
  float rivals[PIRATES_MAX_SEATS][PIRATES_N_FEATURES];
  float neurons[PIRATES_MAX_SEATS][PIRATES_NEURONS];
  float ratings[PIRATES_MAX_SEATS];
} PiratesActivity;

typedef struct
{
  float of[PIRATES_MAX_SEATS];
} PiratesChances;

static inline PiratesBattle
pirates_battle (const PiratesFeatures *features)
{
  return features->n_pirates > 2 ? PIRATES_MELEE : PIRATES_DUEL;
}

void pirates_network_run (const PiratesNetwork *network, const PiratesFeatures *features,
                          PiratesActivity *activity);
/* Turns ratings into shares of 1: each point of rating multiplies a share by about e^sharpness. */
void pirates_share_out (const float *ratings, guint count, float sharpness, float *shares);
/* Works at any step of a game, and after its end. */
PiratesChances pirates_forecast (const PiratesNetwork networks[PIRATES_N_BATTLES],
                                 const PiratesTable *table);
/* What the computers play for: the forecast, flattened so that good and better stay apart in a game
 * that is all but decided, and worth less the more damage a pirate still has to do. */
PiratesChances pirates_prospects (const PiratesNetwork networks[PIRATES_N_BATTLES],
                                  const PiratesTable *table);

G_END_DECLS
