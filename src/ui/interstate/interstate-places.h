/* Where each card lies in a hand, which the rules keep only as counts. */
#pragma once

#include "interstate-view.h"
#include "mm-history.h"

G_BEGIN_DECLS

#define INTERSTATE_NO_PLACE INTERSTATE_HAND_SIZE

typedef struct
{
  InterstateCard cards[INTERSTATE_HAND_SIZE]; /* CARD_NONE for a gap */
} InterstatePlaces;

/* The card that a step takes from the hand. */
static inline InterstateCard
interstate_step_get_held (InterstateStep step)
{
  return step.verb == INTERSTATE_WILD ? CARD_WILD : step.card;
}

void interstate_places_clear (InterstatePlaces *self);
/* `preferred` if the card is there, else its first place, else INTERSTATE_NO_PLACE. */
guint interstate_places_find (const InterstatePlaces *self, InterstateCard card, guint preferred);
/* Comes to hold `hand`, moving no card unless `sorted`. Returns the place of the last card added.
 */
guint interstate_places_follow (InterstatePlaces *self, const InterstateHand *hand,
                                gboolean sorted);
/* Lays out a seat's hand by going through the game. Between equal cards, `picks` has the place
 * that was picked at each step, as far as it is known. */
void interstate_places_recall (InterstatePlaces *self, const MmHistory *history, guint seat,
                               const GByteArray *picks, gboolean sorted);

G_END_DECLS
