#include "interstate-view.h"

void
interstate_view (const InterstateState *state, guint seat, InterstateView *view)
{
  view->table = state->table;
  view->hand = state->hands[seat];
  view->seat = (guint8) seat;
}

guint
interstate_view_count_unseen (const InterstateView *view, InterstateCard card)
{
  return interstate_count_unseen (&view->table, &view->hand, card);
}

void
interstate_view_sample (const InterstateView *view, MmRandom *random, InterstateState *state)
{
  guint rival = interstate_rival (view->seat);
  guint8 unseen[N_CARDS];

  for (InterstateCard card = 0; card < N_CARDS; card++)
    unseen[card] = (guint8) interstate_view_count_unseen (view, card);

  state->table = view->table;
  state->hands[view->seat] = view->hand;
  state->hands[rival] = (InterstateHand){ 0 };
  interstate_deck_fill (&state->deck, unseen);
  for (guint i = 0; i < view->table.cars[rival].hand_size; i++)
    {
      InterstateCard card = interstate_deck_pick (&state->deck, mm_random_next (random));

      interstate_deck_remove (&state->deck, card);
      interstate_hand_add (&state->hands[rival], card);
    }

  if (view->table.phase == INTERSTATE_SHUFFLING)
    interstate_deck_fill (&state->deck, interstate_card_amounts);
}
