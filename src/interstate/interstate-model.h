/* A small neural network that rates a position by the chance of winning the whole game. It uses
 * only the four basic operations, in a fixed order, so that all machines agree. */
#pragma once

#include "interstate-features.h"
#include "mm-lanes.h"

G_BEGIN_DECLS

#define INTERSTATE_WIDTH 128
#define INTERSTATE_HEAD_WIDTH 32
/* The network's unit, in points. */
#define INTERSTATE_MODEL_POINTS 500
#define INTERSTATE_WORTH_OF_POINT 2e-5F

/* The first layer: the sum of the rows that a driver's facts pick. */
typedef struct
{
  _Alignas(64) float units[INTERSTATE_WIDTH];
} InterstateSummary;

/* The second layer. */
typedef struct
{
  _Alignas(64) float units[INTERSTATE_HEAD_WIDTH];
} InterstateHidden;

/* The last layer. Each output is the points that a position is worth beyond the present lead. */
typedef struct
{
  InterstateHidden chance; /* to be turned into a chance of winning */
  InterstateHidden lead;
} InterstateOutputs;

/* Rates what a driver knows just after their turn, before they draw. */
typedef struct
{
  InterstateSummary rows[INTERSTATE_N_ROWS];
  InterstateHidden mix[INTERSTATE_WIDTH];
  InterstateHidden bias;
  InterstateOutputs outputs;
} InterstateDriver;

/* Rates any moment of a round for the seat to act, from both drivers' summaries. */
typedef struct
{
  InterstateHidden mix[INTERSTATE_SEATS][INTERSTATE_WIDTH];
  InterstateHidden bias[INTERSTATE_OVER]; /* for each phase */
  InterstateOutputs outputs;
} InterstateJudge;

typedef struct
{
  InterstateDriver driver;
  InterstateJudge judge;
  InterstateHabits habits;
} InterstateModel;

extern const InterstateModel interstate_model;

typedef struct
{
  float chance; /* of winning the game; a tie counts as half */
  float lead;   /* expected at the end of the round */
} InterstateOutlook;

/* One pass through the network. The layers are kept for the program that fits it. */
typedef struct
{
  InterstateSummary summaries[INTERSTATE_SEATS]; /* the driver has only the first */
  InterstateHidden hidden;
  InterstateFeatures features[INTERSTATE_SEATS];
  InterstateOutlook outlook;
} InterstatePass;

typedef struct
{
  InterstateStep step;
  InterstateOutlook outlook;
} InterstateRating;

/* What Expert plays for. Points count a little, so that it drives well in a game as good as over.
 */
static inline float
interstate_outlook_get_worth (InterstateOutlook outlook)
{
  return outlook.chance + INTERSTATE_WORTH_OF_POINT * outlook.lead;
}

/* The same outlook from the other seat. */
static inline InterstateOutlook
interstate_outlook_reverse (InterstateOutlook outlook)
{
  return (InterstateOutlook){ 1 - outlook.chance, -outlook.lead };
}

/* Declares `unit` and runs it over the units above zero: the few that the next layer needs. */
#define INTERSTATE_FOR_EACH_FIRING(unit, summary)                                                  \
  for (guint first = 0; first < INTERSTATE_WIDTH; first += 64)                                     \
    for (guint64 rest = mm_lanes_find_positive (&(summary)->units[first]), unit = 0;               \
         rest != 0 && ((unit) = first + mm_bits_lowest (rest), TRUE); rest &= rest - 1)

static inline float
interstate_hidden_dot (const InterstateHidden *a, const InterstateHidden *b)
{
  G_STATIC_ASSERT (INTERSTATE_HEAD_WIDTH == 32);
  return mm_lanes_dot (a->units, b->units);
}

/* What a point adds to the log-odds of winning, with so many whole rounds to play. */
float interstate_odds_per_point (guint rounds);
InterstateOutlook interstate_outlook_between_rounds (const InterstateTable *table, guint seat);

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
