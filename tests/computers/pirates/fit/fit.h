/* Fits the weights by self-play. The networks learn by TD(λ), and the instinct learns to guess
 * which plans they rate best. */
#pragma once

#include "mm-lanes.h"
#include "pirates-veteran.h"

/* A position after an action, with the chances that it should have been given. */
typedef struct
{
  PiratesFeatures features;
  PiratesChances target;
  gboolean best_followed;
} Lesson;

typedef struct
{
  PiratesWeightList weights;
  PiratesWeightList slope;
  PiratesWeightList momentum;
  PiratesWeightList variance;
  float pace; /* falls from 1 to nearly 0 */
  float rate;
  float instinct_rate;
  float lambda;
  int study_odds;
  MmRandom random;
  guint n_lessons;
  double surprise; /* the networks' recent mean squared error */
} School;

/* One step of Adam, for the weights in one member of PiratesWeights. */
void school_descend (School *school, gsize offset, gsize size, float rate);
/* Adds a lesson to those that the networks learn from. */
void school_remember (School *school, const Lesson *lesson);
/* Rates all of `plans`, teaches the instinct, and returns the best. */
PiratesPlan school_study (School *school, const PiratesState *state, const PiratesPlan *plans,
                          guint n_plans);
void school_play_game (School *school);
