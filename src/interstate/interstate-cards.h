/* The twenty kinds of card, and how they relate. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

#define INTERSTATE_DECK_SIZE 108

/* Hazards, repairs and safeties run in the same order, so that one gives the other. */
typedef enum MM_PACKED
{
  CARD_NAIL,
  CARD_SYPHON,
  CARD_FENDER,
  CARD_STOP,
  CARD_LIMIT,
  CARD_TIRE,
  CARD_FUEL,
  CARD_FIX,
  CARD_ROLL,
  CARD_END_LIMIT,
  CARD_STEEL_TIRE,
  CARD_SPARE_TANK,
  CARD_DRIVING_EXPERT,
  CARD_GREEN_LIGHT,
  CARD_25,
  CARD_50,
  CARD_75,
  CARD_100,
  CARD_200,
  CARD_WILD,
  N_CARDS,
  CARD_NONE = N_CARDS,
} InterstateCard;

/* A set of kinds of card, with MM_BIT (card) for each. */
typedef guint32 InterstateCards;

#define CARDS_FROM_TO(first, last) (MM_BIT ((last) + 1) - MM_BIT (first))
#define CARDS_HAZARD CARDS_FROM_TO (CARD_NAIL, CARD_LIMIT)
#define CARDS_REPAIR CARDS_FROM_TO (CARD_TIRE, CARD_END_LIMIT)
#define CARDS_SAFETY CARDS_FROM_TO (CARD_STEEL_TIRE, CARD_GREEN_LIGHT)
#define CARDS_MILEAGE CARDS_FROM_TO (CARD_25, CARD_200)
#define CARDS_WILD_CHOICE (CARDS_HAZARD | CARDS_REPAIR | CARDS_FROM_TO (CARD_25, CARD_100))

extern const char *const interstate_card_ids[N_CARDS + 1];
extern const guint8 interstate_card_amounts[N_CARDS];
extern const guint8 interstate_card_miles[N_CARDS];

const char *interstate_card_get_name (InterstateCard card);

static inline gboolean
interstate_cards_have (InterstateCards cards, InterstateCard card)
{
  return (cards >> card) & 1;
}

static inline InterstateCard
interstate_repair_for (InterstateCard hazard)
{
  return hazard + CARD_TIRE;
}

static inline InterstateCard
interstate_hazard_for (InterstateCard repair)
{
  return repair - CARD_TIRE;
}

static inline InterstateCard
interstate_safety_for (InterstateCard hazard)
{
  return MIN (hazard, CARD_STOP) + CARD_STEEL_TIRE;
}

/* The mileage cards of at most `miles`. */
static inline InterstateCards
interstate_mileage_up_to (guint miles)
{
  guint kinds = MIN (miles / 25, 4) + (miles >= 200);

  return (MM_BIT (kinds) - 1) << CARD_25;
}

/* The hazards that the safeties among `cards` keep off. */
static inline InterstateCards
interstate_hazards_barred_by (InterstateCards cards)
{
  InterstateCards barred = (cards & CARDS_SAFETY) >> CARD_STEEL_TIRE;

  return barred | (barred & MM_BIT (CARD_STOP)) << 1;
}

G_END_DECLS
