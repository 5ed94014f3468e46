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

static InterstateStep
play_first (InterstateCards cards)
{
  return (InterstateStep){ INTERSTATE_PLAY, mm_bits_lowest (cards) };
}

/* The cards that Hard values at nothing. */
static InterstateCards
find_worthless (const InterstateTable *table, const InterstateHand *hand)
{
  InterstateCards safeties =
      table->cars[table->seat].safeties | (hand->kinds & ~MM_BIT (CARD_GREEN_LIGHT));

  return interstate_dead_cards (table, table->seat, safeties);
}

static InterstateCards
if_over (const InterstateHand *hand, guint copies, InterstateCard card)
{
  return (InterstateCards) (hand->counts[card] > copies) << card;
}

static InterstateStep
shed_least_worth (const InterstateTable *table, const InterstateHand *hand)
{
  /* Each line ends with the worth of its cards. */
  const InterstateCards by_worth[] = {
    find_worthless (table, hand),      /* 0 */
    if_over (hand, 1, CARD_END_LIMIT), /* 5 */
    if_over (hand, 1, CARD_TIRE) | if_over (hand, 1, CARD_FUEL)
        | if_over (hand, 1, CARD_FIX),                       /* 8 */
    if_over (hand, 2, CARD_ROLL),                            /* 15 */
    MM_BIT (CARD_25) | MM_BIT (CARD_50),                     /* 16, 22 */
    MM_BIT (CARD_END_LIMIT) | MM_BIT (CARD_75),              /* 25, 28 */
    CARDS_FROM_TO (CARD_TIRE, CARD_FIX) | MM_BIT (CARD_100), /* 35 */
    MM_BIT (CARD_ROLL),                                      /* 55 */
    CARDS_HAZARD | MM_BIT (CARD_200),                        /* 60 */
    MM_BIT (CARD_WILD),                                      /* 150 */
  };
  InterstateCards least = 0;

  /* Going through them all is quicker than stopping at a place that cannot be predicted. */
#pragma GCC unroll 10
  for (guint i = G_N_ELEMENTS (by_worth); i-- > 0;)
    least = by_worth[i] & hand->kinds ? by_worth[i] & hand->kinds : least;
  if (least == 0)
    return play_first (hand->kinds);
  return (InterstateStep){ INTERSTATE_DISCARD, mm_bits_lowest (least) };
}

InterstateStep
interstate_hard_choose (const InterstateTable *table, const InterstateHand *hand)
{
  const InterstateCar *car = &table->cars[table->seat];
  const InterstateCar *rival = &table->cars[interstate_rival (table->seat)];
  InterstateCards playable = interstate_playable (table, table->seat);
  InterstateCards plays = playable & hand->kinds;
  InterstateCards safeties = plays & CARDS_SAFETY;
  InterstateCards finishers =
      plays & CARDS_MILEAGE & ~interstate_mileage_up_to (interstate_miles_to_go (car) - 1);
  InterstateCards needed = playable & CARDS_FROM_TO (CARD_TIRE, CARD_ROLL);
  /* Here and below, `&` and `|` spare branches that could not be predicted. */
  gboolean ending =
      (finishers != 0) | (rival->miles >= RIVAL_NEAR_FINISH) | (table->deck_size < DECK_NEARLY_OUT);

  if (safeties & interstate_bonus_safeties (car))
    return play_first (safeties & interstate_bonus_safeties (car));
  if ((safeties != 0) & ending)
    return play_first (safeties);
  if (finishers)
    return play_first (finishers);
  if (plays & CARDS_HAZARD)
    return play_first (plays & CARDS_HAZARD);
  if (plays & needed)
    return play_first (plays & needed);
  if (interstate_cards_have (needed, CARD_ROLL)
      & interstate_cards_have (safeties, CARD_GREEN_LIGHT))
    return play_first (MM_BIT (CARD_GREEN_LIGHT));
  if ((needed != 0) & (hand->counts[CARD_WILD] > 0))
    return (InterstateStep){ INTERSTATE_WILD, mm_bits_lowest (needed) };
  if (interstate_cards_have (plays, CARD_END_LIMIT))
    return play_first (MM_BIT (CARD_END_LIMIT));
  if (plays & CARDS_MILEAGE)
    return (InterstateStep){ INTERSTATE_PLAY, mm_bits_highest (plays & CARDS_MILEAGE) };
  return shed_least_worth (table, hand);
}

/* Flattened, so that the compiler drops all work on events and shares the rest with the rules. */
__attribute__ ((flatten)) void
interstate_manual_finish (InterstateState *state, const MmPlayer *levels, guint64 seed)
{
  const InterstateTable *table = &state->table;

  while (table->phase != INTERSTATE_OVER)
    for (interstate_settle (state, seed); table->phase == INTERSTATE_PLAYING;)
      {
        const InterstateHand *hand = &state->hands[table->seat];
        InterstateCard next = interstate_next_card (state, seed);
        InterstateStep step =
            levels[table->seat] == MM_PLAYER_HARD
                ? interstate_hard_choose (table, hand)
                : interstate_easy_choose (table, hand,
                                          &(MmRandom){ mm_thinking_seed (seed, table->turns) });

        interstate_play_and_draw (state, step, next);
      }
}
