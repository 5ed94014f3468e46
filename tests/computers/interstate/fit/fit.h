/* Fits the weights of InterState's model by temporal-difference learning. The driver learns first,
 * by playing; then the judge learns by watching it. */
#pragma once

#include "interstate-model.h"
#include "mm-lanes.h"

#define N_WEIGHTS(Type) (sizeof (Type) / (sizeof (float)))

/* What a card is worth to draw, as a linear function of the learner's summary: by who draws it,
 * whether they can use it at once, and whether they held one already. Only the fitting uses it. */
typedef struct
{
  InterstateSummary worth[INTERSTATE_SEATS][N_CARDS][2][2];
} FitLuck;

typedef union
{
  struct
  {
    InterstateModel model;
    FitLuck luck;
  };
  float all[N_WEIGHTS (InterstateModel) + N_WEIGHTS (FitLuck)];
} FitWeights;

typedef struct
{
  FitWeights weights;
  FitWeights gradient;
  FitWeights momentum;
  FitWeights power;
  guint firings[INTERSTATE_WIDTH]; /* of each first-layer unit, since the last descent */
  MmRandom random;
  guint games_against_hard;
  guint wins_against_hard;
} Fit;

/* Each plays one game and adds what it teaches to the gradient. */
void fit_play_driver_game (Fit *fit);
void fit_play_judged_game (Fit *fit);

void fit_init (Fit *fit);
/* `error` is the pass's outlook less what it should have been. */
void fit_teach_driver (Fit *fit, const InterstatePass *pass, InterstateOutlook error);
void fit_teach_judge (Fit *fit, const InterstatePass *pass, InterstatePhase phase,
                      InterstateOutlook error);
/* Shows the habits what the rival of the seat to play really holds. */
void fit_teach_habits (Fit *fit, const InterstateState *state);
/* Each moves the weights down the gradient and clears it. `pace` runs from 0 to 1. */
void fit_descend_driver (Fit *fit, float pace);
void fit_descend_judge (Fit *fit, float pace);
