#include "interstate-players.h"

#define RIVAL_NEAR_FINISH 850
#define DECK_NEARLY_OUT 8

InterstateStep
interstate_easy_choose (const InterstateTable *table, const InterstateHand *hand, MmRandom *random)
{
  InterstateStep steps[INTERSTATE_MAX_STEPS];
  guint count = interstate_legal (table, hand, steps);
  guint plays = count - mm_bits_count (hand->kinds);

  /* The plays come first, then one discard for each kind of card held. */
  return steps[mm_random_below (random, plays > 0 ? plays : count)];
}

static guint
worth (const InterstateTable *table, const InterstateHand *hand, InterstateCard card)
{
  const InterstateCar *car = &table->cars[table->seat];
  const InterstateCar *rival = &table->cars[interstate_rival (table->seat)];
  gboolean green_light = interstate_cards_have (car->safeties, CARD_GREEN_LIGHT);
  guint held = hand->counts[card];

  if (interstate_cards_have (CARDS_HAZARD, card))
    return interstate_cards_have (rival->safeties, interstate_safety_for (card)) ? 0 : 60;
  if (card == CARD_ROLL)
    return green_light ? 0 : held > 2 ? 15 : 55;
  if (card == CARD_END_LIMIT)
    return green_light ? 0 : held > 1 ? 5 : 25;
  if (interstate_cards_have (CARDS_REPAIR, card))
    {
      InterstateCard safety = interstate_safety_for (interstate_hazard_for (card));

      return interstate_cards_have (car->safeties | hand->kinds, safety) ? 0 : held > 1 ? 8 : 35;
    }
  if (interstate_cards_have (CARDS_MILEAGE, card))
    return interstate_cards_have (interstate_usable_mileage (table, table->seat), card)
               ? 10 + interstate_card_miles[card] / 4
               : 0;
  return card == CARD_WILD ? 150 : 200;
}

static InterstateStep
shed_least_worth (const InterstateTable *table, const InterstateHand *hand)
{
  guint least = G_MAXUINT << 8 | CARD_NONE;
  InterstateCard card;

  MM_FOR_EACH_BIT (candidate, hand->kinds)
    least = MIN (least, worth (table, hand, candidate) << 8 | candidate);
  card = least & 0xff;
  return (InterstateStep){ interstate_cards_have (CARDS_SAFETY, card) ? INTERSTATE_PLAY
                                                                      : INTERSTATE_DISCARD,
                           card };
}

static InterstateStep
play_first (InterstateCards cards)
{
  return (InterstateStep){ INTERSTATE_PLAY, mm_bits_lowest (cards) };
}

static InterstateCards
finishing_mileage (const InterstateCar *car)
{
  InterstateCards cards = 0;

  for (InterstateCard card = CARD_200;
       car->miles + interstate_card_miles[card] >= INTERSTATE_TRIP_MILES; card--)
    cards |= MM_BIT (card);
  return cards;
}

InterstateStep
interstate_hard_choose (const InterstateTable *table, const InterstateHand *hand)
{
  const InterstateCar *car = &table->cars[table->seat];
  const InterstateCar *rival = &table->cars[interstate_rival (table->seat)];
  InterstateCards playable = interstate_playable (table, table->seat);
  InterstateCards plays = playable & hand->kinds;
  InterstateCards safeties = plays & CARDS_SAFETY;
  InterstateCards finishers = plays & finishing_mileage (car);
  InterstateCards needed = playable & CARDS_FROM_TO (CARD_TIRE, CARD_ROLL);

  if (safeties & interstate_bonus_safeties (car))
    return play_first (safeties & interstate_bonus_safeties (car));
  if (safeties
      && (finishers || rival->miles >= RIVAL_NEAR_FINISH || table->deck_size < DECK_NEARLY_OUT))
    return play_first (safeties);
  if (finishers)
    return play_first (finishers);
  if (plays & CARDS_HAZARD)
    return play_first (plays & CARDS_HAZARD);
  if (plays & needed)
    return play_first (plays & needed);
  if (needed == MM_BIT (CARD_ROLL) && interstate_cards_have (safeties, CARD_GREEN_LIGHT))
    return play_first (MM_BIT (CARD_GREEN_LIGHT));
  if (needed && hand->counts[CARD_WILD] > 0)
    return (InterstateStep){ INTERSTATE_WILD, mm_bits_lowest (needed) };
  if (interstate_cards_have (plays, CARD_END_LIMIT))
    return play_first (MM_BIT (CARD_END_LIMIT));
  if (plays & CARDS_MILEAGE)
    return (InterstateStep){ INTERSTATE_PLAY, mm_bits_highest (plays & CARDS_MILEAGE) };
  return shed_least_worth (table, hand);
}
