#include "interstate-tells.h"

/* For how many turns a card tends to stay in a hand. Safeties stay until they are needed. */
#define USUAL_STAY 9
#define WILD_STAY 12

/* The cards that most drivers would rather play than take `step`. Safeties and wilds are not among
 * them, as they are worth keeping back. */
static InterstateCards
preferred_to (InterstateStep step)
{
  if (step.verb == INTERSTATE_DISCARD)
    return (CARDS_HAZARD | CARDS_REPAIR | CARDS_MILEAGE) & ~MM_BIT (step.card);
  if (step.verb == INTERSTATE_WILD)
    return MM_BIT (step.card);
  if (interstate_cards_have (CARDS_MILEAGE, step.card))
    return CARDS_HAZARD | MM_BIT (CARD_END_LIMIT) | CARDS_FROM_TO (step.card + 1, CARD_200);
  if (interstate_cards_have (CARDS_REPAIR, step.card))
    return CARDS_HAZARD;
  return 0;
}

void
interstate_tells_read (InterstateTells *tells, const InterstateTable *table, guint seat)
{
  /* While a card is being drawn, `table->seat` is still the driver who has just played. */
  gboolean played_last = (table->seat == seat) == (table->phase == INTERSTATE_DRAWING);
  guint turn = table->turns - (played_last ? 1U : 2U);
  InterstateCards told = 0;

  memset (tells->draws_since_lacking, INTERSTATE_NO_TELL, sizeof tells->draws_since_lacking);
  tells->last_discard = CARD_NONE;
  for (guint8 draws = 1; draws <= INTERSTATE_RECENT_TURNS / 2; draws++, turn -= 2)
    {
      guint slot = turn % INTERSTATE_RECENT_TURNS;
      InterstateStep taken = table->recent.taken[slot];
      InterstateCards lacking = table->recent.playable[slot] & preferred_to (taken);

      MM_FOR_EACH_BIT (card, lacking & ~told)
        tells->draws_since_lacking[card] = draws;
      told |= lacking;
      if (tells->last_discard == CARD_NONE && taken.verb == INTERSTATE_DISCARD)
        tells->last_discard = taken.card;
    }
}

void
interstate_tells_weigh (const InterstateTells *tells, const InterstateTable *table,
                        guint8 weights[N_CARDS])
{
  guint draws = (INTERSTATE_DECK_SIZE - table->deck_size) / INTERSTATE_SEATS;

  for (guint card = 0; card < N_CARDS; card++)
    {
      guint stay = interstate_cards_have (CARDS_SAFETY, card) ? draws
                   : card == CARD_WILD                        ? WILD_STAY
                                                              : USUAL_STAY;

      weights[card] = (guint8) MIN (MIN (stay, draws), tells->draws_since_lacking[card]);
    }
}
