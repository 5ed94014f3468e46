#include "interstate-places.h"

#include <stdlib.h>

typedef struct
{
  InterstatePlaces *places;
  guint seat;
  const GByteArray *picks;
} Recall;

void
interstate_places_clear (InterstatePlaces *self)
{
  memset (self->cards, CARD_NONE, sizeof self->cards);
}

guint
interstate_places_find (const InterstatePlaces *self, InterstateCard card, guint preferred)
{
  guint place = 0;

  if (preferred < INTERSTATE_HAND_SIZE && self->cards[preferred] == card)
    return preferred;
  while (place < INTERSTATE_HAND_SIZE && self->cards[place] != card)
    place++;
  return place;
}

static int
compare_cards (const void *a, const void *b)
{
  return *(const InterstateCard *) a - *(const InterstateCard *) b;
}

guint
interstate_places_follow (InterstatePlaces *self, const InterstateHand *hand, gboolean sorted)
{
  InterstateHand unplaced = *hand;
  guint added = INTERSTATE_NO_PLACE;
  InterstateCard newest = CARD_NONE;

  for (guint place = INTERSTATE_HAND_SIZE; place-- > 0;)
    if (self->cards[place] != CARD_NONE && unplaced.counts[self->cards[place]] > 0)
      unplaced.counts[self->cards[place]]--;
    else
      self->cards[place] = CARD_NONE;

  MM_FOR_EACH_BIT (card, hand->kinds)
    for (; unplaced.counts[card] > 0; unplaced.counts[card]--)
      {
        added = interstate_places_find (self, CARD_NONE, INTERSTATE_NO_PLACE);
        g_assert (added < INTERSTATE_HAND_SIZE);
        self->cards[added] = newest = card;
      }

  if (!sorted)
    return added;
  qsort (self->cards, INTERSTATE_HAND_SIZE, sizeof *self->cards, compare_cards);
  return newest == CARD_NONE ? added : interstate_places_find (self, newest, added);
}

static void
recall_step (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer data)
{
  const Recall *recall = data;
  guint index = history->cursor - 1;
  InterstateView view;

  history->game->view (history->state, recall->seat, &view);
  if (entry.actor == (MmActor) recall->seat)
    {
      guint place = interstate_places_find (
          recall->places, interstate_step_get_held (interstate_step_unpack (entry.step)),
          index < recall->picks->len ? recall->picks->data[index] : INTERSTATE_NO_PLACE);

      recall->places->cards[place] = CARD_NONE;
    }
  else if (view.table.deck_size == INTERSTATE_DECK_SIZE - 1)
    interstate_places_clear (recall->places);
  interstate_places_follow (recall->places, &view.hand, FALSE);
}

void
interstate_places_recall (InterstatePlaces *self, const MmHistory *history, guint seat,
                          const GByteArray *picks, gboolean sorted)
{
  g_autoptr (MmHistory) past = mm_history_copy (history);
  g_autofree InterstateView *view = mm_history_dup_view (history, seat);

  interstate_places_clear (self);
  mm_history_seek (past, 0, NULL, NULL);
  mm_history_seek (past, history->cursor, recall_step, &(Recall){ self, seat, picks });
  interstate_places_follow (self, &view->hand, sorted);
}
