/* What one driver knows: the table and their own hand. */
#pragma once

#include "interstate-rules.h"

G_BEGIN_DECLS

typedef struct
{
  InterstateTable table;
  InterstateHand hand;
  guint8 seat;
} InterstateView;

static inline guint
interstate_count_unseen (const InterstateTable *self, const InterstateHand *hand,
                         InterstateCard card)
{
  return (guint) (interstate_card_amounts[card] - self->spent[card] - hand->counts[card]);
}

void interstate_view (const InterstateState *state, guint seat, InterstateView *view);
/* How many of a card are in the deck or the rival's hand. */
guint interstate_view_count_unseen (const InterstateView *view, InterstateCard card);
/* Deals the rival a hand from the unseen cards, any as likely as any other. */
void interstate_view_sample (const InterstateView *view, MmRandom *random, InterstateState *state);
/* The same, with each card's odds in proportion to its weight, which is not 0. */
void interstate_view_sample_weighted (const InterstateView *view, const guint8 weights[N_CARDS],
                                      MmRandom *random, InterstateState *state);

G_END_DECLS
