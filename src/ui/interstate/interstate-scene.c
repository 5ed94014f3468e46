#include "interstate-scene.h"

void
interstate_scene_init (InterstateScene *self, const InterstateView *view,
                       const InterstatePlaces *places, gboolean concealed)
{
  *self = (InterstateScene){ *view, *places, concealed };
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    self->miles[seat] = self->set_off[seat] = view->table.cars[seat].miles;
  if (!concealed)
    return;

  self->view.hand = (InterstateHand){ 0 };
  for (guint place = 0; place < INTERSTATE_HAND_SIZE; place++)
    if (places->cards[place] != CARD_NONE)
      self->places.cards[place] = CARD_WILD;
}

InterstateMark
interstate_mark_for (InterstateEvent event)
{
  InterstateCard card = event.card;
  guint seat =
      interstate_cards_have (CARDS_HAZARD, card) ? interstate_rival (event.seat) : event.seat;

  if (event.kind == INTERSTATE_EVENT_DISCARDED)
    return (InterstateMark){ { SPOT_PILE } };
  if (interstate_cards_have (CARDS_MILEAGE, card))
    return (InterstateMark){ { SPOT_ODOMETER, seat }, event.amount };
  if (interstate_cards_have (CARDS_SAFETY, card))
    return (InterstateMark){ { SPOT_SAFETY, seat, card - CARD_STEEL_TIRE } };
  if (card == CARD_LIMIT || card == CARD_END_LIMIT)
    return (InterstateMark){ { SPOT_LIMIT, seat } };
  return (InterstateMark){ { SPOT_STATUS, seat } };
}
