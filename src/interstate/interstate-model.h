/* A small neural network that rates a position by the log-odds of winning the whole game. It uses
 * only the four basic operations, in a fixed order, so that all machines agree. */
#pragma once

#include "interstate-features.h"

G_BEGIN_DECLS

#define INTERSTATE_WIDTH 64
#define INTERSTATE_HEAD_WIDTH 32
/* The network's unit, in points. */
#define INTERSTATE_MODEL_POINTS 500

/* The first layer: the sum of the rows that a driver's facts pick. */
typedef struct
{
  float units[INTERSTATE_WIDTH];
} InterstateSummary;

/* The second layer. */
typedef struct
{
  float units[INTERSTATE_HEAD_WIDTH];
} InterstateHidden;

/* Rates what a driver knows just after their turn, before they draw. */
typedef struct
{
  InterstateSummary rows[INTERSTATE_N_ROWS];
  InterstateHidden mix[INTERSTATE_WIDTH];
  InterstateHidden bias;
  InterstateHidden output;
} InterstateDriver;

/* Rates any moment of a round for the seat to act, from both drivers' summaries. */
typedef struct
{
  InterstateHidden mix[INTERSTATE_SEATS][INTERSTATE_WIDTH];
  InterstateHidden bias[INTERSTATE_OVER]; /* for each phase */
  InterstateHidden output;
} InterstateJudge;

typedef struct
{
  InterstateDriver driver;
  InterstateJudge judge;
} InterstateModel;

extern const InterstateModel interstate_model;

/* One pass through the network. The layers are kept for the program that fits it. */
typedef struct
{
  InterstateFeatures features[INTERSTATE_SEATS]; /* the driver has only the first */
  InterstateSummary summaries[INTERSTATE_SEATS];
  InterstateHidden hidden;
  float odds;
} InterstatePass;

typedef struct
{
  InterstateStep step;
  float odds;
} InterstateRating;

float interstate_odds_to_chance (float odds);
/* What one point adds to the log-odds, with so many rounds to come after the present one. */
float interstate_odds_per_point (guint rounds_to_come);
/* The log-odds for `seat` once a round has been scored. */
float interstate_odds_between_rounds (const InterstateTable *table, guint seat);

static inline gboolean
interstate_round_is_scored (const InterstateTable *table)
{
  return table->phase == INTERSTATE_SHUFFLING || table->phase == INTERSTATE_OVER;
}

/* Rates the steps worth a thought for the seat to play, best first, and returns how many. */
guint interstate_model_rate (const InterstateModel *model, const InterstateTable *table,
                             const InterstateHand *hand,
                             InterstateRating ratings[INTERSTATE_MAX_STEPS]);
/* The driver's pass for `seat`, who has just played, in a round that goes on. */
void interstate_model_drive (const InterstateModel *model, const InterstateState *state, guint seat,
                             InterstatePass *pass);
/* The judge's pass for a round that goes on. */
void interstate_model_judge (const InterstateModel *model, const InterstateState *state,
                             InterstatePass *pass);
/* The chance that seat 0 wins the game; a tie counts as half. */
double interstate_forecast (const InterstateState *state);

G_END_DECLS
