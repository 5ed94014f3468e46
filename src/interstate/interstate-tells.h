/* What the rival's recent turns give away about their hand. */
#pragma once

#include "interstate-view.h"

G_BEGIN_DECLS

#define INTERSTATE_TOLD_TURNS (INTERSTATE_RECENT_TURNS / INTERSTATE_SEATS)
#define INTERSTATE_STAGES 7
#define INTERSTATE_GRADES 6

/* What a card was to its holder on some turn. */
typedef enum
{
  USE_LATER,
  USE_NOW,
  USE_NEVER,
  N_USES,
} InterstateUse;

/* How drivers tend to keep cards. A card's *exposure* is the number of draws that could have
 * brought a copy which is still in the hand. Each draw adds one, and each step scales it. */
typedef struct
{
  float exposure[INTERSTATE_STAGES][N_USES][N_CARDS];     /* before the recent turns */
  float scale[INTERSTATE_DRAW][N_CARDS][N_USES][N_CARDS]; /* by the verb and card of the step */
} InterstateHabits;

typedef struct
{
  guint8 unseen[N_CARDS];
  float exposure[N_CARDS];
  float held[N_CARDS];    /* the copies to expect in the rival's hand */
  guint8 grades[N_CARDS]; /* of `held` */
  guint miles;            /* that the rival may be expected to hold, and could use */
} InterstateTells;

/* The habits that apply to one driver: the stage's exposures, and then each recent step's scales.
 */
typedef struct
{
  guint len;
  InterstateCards dead;
  struct
  {
    const float (*habits)[N_CARDS]; /* by InterstateUse */
    InterstateCards playable;
  } steps[1 + INTERSTATE_TOLD_TURNS];
} InterstateReasons;

/* From 0 to INTERSTATE_GRADES - 1. */
static inline guint
interstate_grade_copies (float copies)
{
  return (copies > 0.06F) + (copies > 0.15F) + (copies > 0.3F) + (copies > 0.55F) + (copies > 0.9F);
}

void interstate_reasons_read (InterstateReasons *reasons, const InterstateHabits *habits,
                              const InterstateTable *table, guint driver);
/* Reads the rival of `seat`, who holds `hand`. */
void interstate_tells_read (InterstateTells *tells, const InterstateHabits *habits,
                            const InterstateTable *table, const InterstateHand *hand, guint seat);
/* For interstate_view_sample_weighted(). */
void interstate_tells_weigh (const InterstateTells *tells, guint8 weights[N_CARDS]);

G_END_DECLS
