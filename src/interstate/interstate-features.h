/* A position as the fitted model sees it: a fixed number of facts, each of which picks one row of
 * weights. Any change here calls for fitting the weights again. */
#pragma once

#include "interstate-tells.h"
#include "interstate-view.h"

G_BEGIN_DECLS

#define INTERSTATE_N_FACTS 58

/* One byte stands for each row. [2] first is own car, then the rival's. [3] first is the sort of
 * hazard: the three breakdowns play alike, so they share rows; then Stop; then Speed Limit. */
typedef struct
{
  char options[2][2]; /* exact, play-out */
  char turns_left[40];
  char banked_lead[3][31]; /* rounds to come, points */
  char final_lead[3][14];  /* last round: now, if we finish, if the rival does */
  char car[2][4][2][2];    /* condition, limited, Green Light */
  char miles[2][40];
  char exact_miles_to_go[2][9];
  char held_mileage[4][5]; /* 25 to 100, copies */
  char own_200s[3][4];     /* played, held */
  char rival_200s[3][5];   /* played, unseen */
  char wilds[3][3];        /* held, unseen */
  char miles_beyond_hand[21];
  char cards_to_finish[7][2];                /* without a wild; whether one helps */
  char restart[4][2][2][2];                  /* condition; holds the cure, a Roll, a wild */
  char own_cures[2][8];                      /* broken down, unseen */
  char rival_cures[2][8][INTERSTATE_GRADES]; /* broken down, unseen, tell */
  char defence[3][2][4][4][4]; /* suffering it, safety, repairs held, hazards unseen */
  char offence[3][2][3][3][6]; /* rival suffering it, safety, hazards held, repairs unseen */
  char hazard_tell[3][3][INTERSTATE_GRADES]; /* immune, able to repair or neither; tell */
  char repair_tell[3][2][INTERSTATE_GRADES]; /* hazard held, tell */
  char safety_tell[2][2][INTERSTATE_GRADES]; /* Green Light, hazard held, tell */
  char wild_tell[INTERSTATE_GRADES];
  char slow_mileage_tell[2][INTERSTATE_GRADES]; /* rival limited, tell */
  char rival_miles_beyond_hand[21];
  char rival_miles_in_hand[12];
  char rival_hazards_in_hand[10];
  char cure_to_draw[3][10]; /* a repair, a Roll or an End Limit; its share of the deck */
  char unseen_mileage[16];
  char threats[16];
  char attacks[5][2]; /* hazards held that could work, rival rolling */
} InterstateRows;

#define INTERSTATE_N_ROWS sizeof (InterstateRows)

typedef struct
{
  guint16 rows[INTERSTATE_N_FACTS];
  int lead;
  guint rounds_to_come;
} InterstateFeatures;

/* Describes a round in progress, as `seat` knows it. `tells` are the rival's. */
void interstate_features_read (InterstateFeatures *features, const InterstateTable *table,
                               const InterstateHand *hand, guint seat,
                               const InterstateTells *tells);

G_END_DECLS
