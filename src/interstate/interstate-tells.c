#include "interstate-tells.h"

#include "mm-lanes.h"

#define DRAWS_PER_STAGE 8
#define WEIGHT_PER_DRAW 4

void
interstate_reasons_read (InterstateReasons *reasons, const InterstateHabits *habits,
                         const InterstateTable *table, guint driver)
{
  /* While a card is being drawn, `table->seat` is still the driver who has just played. */
  gboolean played_last = (table->seat == driver) == (table->phase == INTERSTATE_DRAWING);
  guint oldest = table->turns + played_last - INTERSTATE_RECENT_TURNS;
  guint draws = (INTERSTATE_DECK_SIZE - table->deck_size) / INTERSTATE_SEATS;
  guint stage =
      (MAX (draws, INTERSTATE_HAND_SIZE + 1) - INTERSTATE_HAND_SIZE - 1) / DRAWS_PER_STAGE;

  reasons->dead = interstate_dead_cards (table, driver, table->cars[driver].safeties);
  reasons->steps[0].habits = habits->exposure[stage];
  reasons->steps[0].playable = 0;
  reasons->len = 1;
  for (guint i = 0; i < INTERSTATE_TOLD_TURNS; i++)
    {
      guint slot = (oldest + i * INTERSTATE_SEATS) % INTERSTATE_RECENT_TURNS;
      InterstateStep taken = table->recent.taken[slot];

      reasons->steps[reasons->len].habits = habits->scale[taken.verb][taken.card];
      reasons->steps[reasons->len].playable = table->recent.playable[slot];
      reasons->len += table->recent.playable[slot] != 0;
    }
}

/* For the four cards from `first`: `yes` for those among `cards`, and `no` for the others. */
static inline MmQuad
choose (InterstateCards cards, guint first, MmQuad yes, MmQuad no)
{
  MmQuadMask among = (*(const MmQuadMask *) &mm_lane_bits[first] & (gint32) cards) != 0;

  return (MmQuad) ((among & (MmQuadMask) yes) | (~among & (MmQuadMask) no));
}

static void
expose (float exposure[N_CARDS], const InterstateReasons *reasons)
{
  G_STATIC_ASSERT (N_CARDS % 4 == 0);
  for (guint first = 0; first < N_CARDS; first += 4)
    {
      MmQuad draws = { 1, 1, 1, 1 };

      for (guint i = 0; i < reasons->len; i++)
        {
          const float (*habits)[N_CARDS] = reasons->steps[i].habits;
          MmQuad unplayable =
              choose (reasons->dead, first, *(const MmQuad *) &habits[USE_NEVER][first],
                      *(const MmQuad *) &habits[USE_LATER][first]);

          draws *= choose (reasons->steps[i].playable, first,
                           *(const MmQuad *) &habits[USE_NOW][first], unplayable);
          draws += (float) (i > 0);
        }
      *(MmQuad *) &exposure[first] = draws;
    }
}

void
interstate_tells_read (InterstateTells *tells, const InterstateHabits *habits,
                       const InterstateTable *table, const InterstateHand *hand, guint seat)
{
  guint rival = interstate_rival (seat);
  InterstateReasons reasons;
  float total = 0;
  float miles = 0;
  float share;

  interstate_reasons_read (&reasons, habits, table, rival);
  expose (tells->exposure, &reasons);
  for (guint card = 0; card < N_CARDS; card++)
    {
      tells->unseen[card] = (guint8) interstate_count_unseen (table, hand, card);
      tells->held[card] = (float) tells->unseen[card] * tells->exposure[card];
      total += tells->held[card];
    }

  share = (float) table->cars[rival].hand_size / MAX (total, 1);
  for (guint card = 0; card < N_CARDS; card++)
    {
      float unseen = tells->unseen[card];
      float held = tells->held[card] * share;

      tells->held[card] = MIN (held, unseen);
      tells->grades[card] = (guint8) interstate_grade_copies (tells->held[card]);
    }
  MM_FOR_EACH_BIT (card, CARDS_MILEAGE & ~reasons.dead)
    miles += tells->held[card] * (float) interstate_card_miles[card];
  tells->miles = (guint) miles;
}

void
interstate_tells_weigh (const InterstateTells *tells, guint8 weights[N_CARDS])
{
  for (guint card = 0; card < N_CARDS; card++)
    weights[card] = (guint8) CLAMP (tells->exposure[card] * WEIGHT_PER_DRAW, 1, G_MAXUINT8);
}
