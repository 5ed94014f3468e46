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
interstate_view_sample_weighted (const InterstateView *view, const guint8 weights[N_CARDS],
                                 MmRandom *random, InterstateState *state)
{
  guint rival = interstate_rival (view->seat);
  guint8 unseen[N_CARDS];
  guint total = 0;

  for (guint card = 0; card < N_CARDS; card++)
    {
      unseen[card] = (guint8) interstate_view_count_unseen (view, card);
      total += unseen[card] * weights[card];
    }

  state->table = view->table;
  state->hands[view->seat] = view->hand;
  state->hands[rival] = (InterstateHand){ 0 };
  for (guint i = 0; i < view->table.cars[rival].hand_size; i++)
    {
      InterstateCard card = 0;

      for (guint place = mm_random_below (random, total); place >= unseen[card] * weights[card];
           card++)
        place -= unseen[card] * weights[card];
      unseen[card]--;
      total -= weights[card];
      interstate_hand_add (&state->hands[rival], card);
    }

  interstate_deck_fill (
      &state->deck, view->table.phase == INTERSTATE_SHUFFLING ? interstate_card_amounts : unseen);
}

void
interstate_view_sample (const InterstateView *view, MmRandom *random, InterstateState *state)
{
  guint8 weights[N_CARDS];

  memset (weights, 1, sizeof weights);
  interstate_view_sample_weighted (view, weights, random, state);
}
