#include "road.h"

InterstateState road;
InterstateCar *const my_car = &road.table.cars[0];
InterstateCar *const rival_car = &road.table.cars[1];

void
road_start (const char *options)
{
  script_start (&interstate_game, &road, INTERSTATE_SEATS, options);
  road_settle ();
}

void
road_settle (void)
{
  mm_game_settle (&interstate_game, &road, 1);
}

InterstateCard
road_card (const char *id)
{
  guint card = 0;

  g_assert_true (mm_parse_choice (id, interstate_card_ids, &card, NULL));
  return card;
}

void
road_hold (const char *cards)
{
  g_auto (GStrv) ids = mm_split_words (cards);
  InterstateHand *hand = &road.hands[road.table.seat];

  *hand = (InterstateHand){ 0 };
  for (GStrv id = ids; *id != NULL; id++)
    interstate_hand_add (hand, road_card (*id));
}

void
road_turn (const char *step)
{
  road_hold (g_str_has_prefix (step, "wild") ? "wild" : strchr (step, ' '));
  script_play (step);
  road_settle ();
}

void
road_leave_in_deck (guint8 count)
{
  const guint8 amounts[N_CARDS] = { [CARD_25] = count };

  interstate_deck_fill (&road.deck, amounts);
  road.table.deck_size = count;
}
