/* All that was fitted by self-play. docs/computers-pirates.md says how to fit it again. */
#pragma once

#include "pirates-forecast.h"
#include "pirates-instinct.h"

G_BEGIN_DECLS

typedef struct
{
  PiratesNetwork networks[PIRATES_N_BATTLES];
  PiratesInstinct instinct;
} PiratesWeights;

#define PIRATES_N_WEIGHTS (sizeof (PiratesWeights) / sizeof (float))

typedef union
{
  float list[PIRATES_N_WEIGHTS];
  PiratesWeights named;
} PiratesWeightList;

extern const PiratesWeightList pirates_weights;

G_END_DECLS
