/* The rules of InterState. */
#pragma once

#include "interstate-cards.h"

G_BEGIN_DECLS

#define INTERSTATE_SEATS 2
#define INTERSTATE_ROUNDS 5
#define INTERSTATE_HAND_SIZE 7
#define INTERSTATE_TRIP_MILES 1000
#define INTERSTATE_LIMIT_MILES 50
#define INTERSTATE_MAX_200S 2
#define INTERSTATE_TRIP_POINTS 400
#define INTERSTATE_SHUTOUT_POINTS 500
#define INTERSTATE_SAFETY_POINTS 100
#define INTERSTATE_BONUS_POINTS 200

/* Indices into MmSetup.options. Each is 0 for off and 1 for on. */
typedef enum
{
  INTERSTATE_OPTION_EXACT,
  INTERSTATE_OPTION_PLAY_OUT,
  INTERSTATE_N_OPTIONS,
} InterstateOption;

/* A status that a hazard causes has that card's value. */
typedef enum MM_PACKED
{
  STATUS_NAIL = CARD_NAIL,
  STATUS_SYPHON = CARD_SYPHON,
  STATUS_FENDER = CARD_FENDER,
  STATUS_STOP = CARD_STOP,
  STATUS_WAITING,
  STATUS_ROLLING,
} InterstateStatus;

typedef enum MM_PACKED
{
  INTERSTATE_SHUFFLING, /* the last round's table stands until the first card is dealt */
  INTERSTATE_DEALING,
  INTERSTATE_PLAYING,
  INTERSTATE_DRAWING,
  INTERSTATE_OVER,
} InterstatePhase;

typedef struct
{
  InterstateCards safeties;
  guint16 miles;
  InterstateStatus status;
  guint8 limited;
  guint8 bonuses;
  guint8 two_hundreds;
  guint8 hand_size;
} InterstateCar;

/* One driver's points for one round. */
typedef struct
{
  guint16 miles;
  guint16 trip;
  guint16 shutout;
  guint16 safeties;
  guint16 bonuses;
} InterstateScore;

typedef enum MM_PACKED
{
  INTERSTATE_PLAY,
  INTERSTATE_DISCARD,
  INTERSTATE_WILD,
  INTERSTATE_DRAW,
} InterstateVerb;

typedef struct
{
  InterstateVerb verb;
  InterstateCard card; /* for a wild, the card that it stands for */
} InterstateStep;

/* The round's latest turns, each at its number modulo INTERSTATE_RECENT_TURNS. */
#define INTERSTATE_RECENT_TURNS 16
typedef struct
{
  InterstateCards playable[INTERSTATE_RECENT_TURNS]; /* held or not; none for a turn not taken */
  InterstateStep taken[INTERSTATE_RECENT_TURNS];
} InterstateRecent;

/* Everything that both drivers can see. */
typedef struct
{
  InterstateCar cars[INTERSTATE_SEATS];
  InterstateScore scores[INTERSTATE_ROUNDS][INTERSTATE_SEATS];
  InterstateRecent recent;
  guint8 spent[N_CARDS]; /* played or discarded this round */
  guint16 turns;
  InterstatePhase phase;
  guint8 round; /* from 1 */
  guint8 rounds_scored;
  guint8 seat; /* who is to play, or to draw */
  guint8 deck_size;
  guint8 discards;
  InterstateCard top_discard;
  guint8 exact;
  guint8 play_out;
} InterstateTable;

typedef struct
{
  InterstateCards kinds;
  guint8 counts[N_CARDS];
} InterstateHand;

/* The deck has no order, as each draw is a chance step. `up_to[card]` counts the cards of that
 * kind and all before it; the padding lets a draw be a few vector instructions. */
#define INTERSTATE_DECK_SLOTS 32
typedef struct
{
  gint8 up_to[INTERSTATE_DECK_SLOTS];
} InterstateDeck;

typedef struct
{
  InterstateTable table;
  InterstateHand hands[INTERSTATE_SEATS];
  InterstateDeck deck;
} InterstateState;

typedef enum MM_PACKED
{
  INTERSTATE_EVENT_SHUFFLED, /* a round begins; amount: its number */
  INTERSTATE_EVENT_DEALT,
  INTERSTATE_EVENT_DREW,
  INTERSTATE_EVENT_PLAYED,    /* card, wild; amount: the miles gained */
  INTERSTATE_EVENT_DISCARDED, /* card */
  INTERSTATE_EVENT_BONUS,     /* card: the safety */
  INTERSTATE_EVENT_TRIP_COMPLETED,
  INTERSTATE_EVENT_CARDS_RAN_OUT,
  INTERSTATE_EVENT_SCORED, /* one for each seat; amount: the round's points */
  INTERSTATE_EVENT_WON,
  INTERSTATE_EVENT_TIED,
} InterstateEventKind;

typedef struct
{
  InterstateEventKind kind;
  guint8 seat;
  InterstateCard card;
  guint8 wild;
  guint16 amount;
} InterstateEvent;

MM_DEFINE_PACKING (InterstateStep, MmStep, interstate_step)
MM_DEFINE_PACKING (InterstateEvent, MmEvent, interstate_event)

static inline MmStep
interstate_step (InterstateVerb verb, InterstateCard card)
{
  return interstate_step_pack ((InterstateStep){ verb, card });
}

static inline guint
interstate_rival (guint seat)
{
  return seat ^ 1;
}

static inline MmActor
interstate_actor (const InterstateTable *self)
{
  if (self->phase == INTERSTATE_PLAYING)
    return (MmActor) self->seat;
  return self->phase == INTERSTATE_OVER ? MM_ACTOR_NOBODY : MM_ACTOR_CHANCE;
}

static inline guint
interstate_miles_to_go (const InterstateCar *car)
{
  return INTERSTATE_TRIP_MILES - car->miles;
}

static inline void
interstate_hand_add (InterstateHand *hand, InterstateCard card)
{
  hand->counts[card]++;
  hand->kinds |= MM_BIT (card);
}

static inline guint
interstate_deck_get_size (const InterstateDeck *deck)
{
  return (guint) deck->up_to[N_CARDS - 1];
}

void interstate_deck_fill (InterstateDeck *deck, const guint8 amounts[N_CARDS]);
guint interstate_deck_count (const InterstateDeck *deck, InterstateCard card);
InterstateCard interstate_deck_card_at (const InterstateDeck *deck, guint position);
void interstate_deck_remove (InterstateDeck *deck, InterstateCard card);

void interstate_start (InterstateState *state, const MmSetup *setup);

MmStep interstate_roll (const InterstateState *state, guint64 seed);
void interstate_apply (InterstateState *state, InterstateStep step, MmEvents *events);

/* Takes chance steps up to the next decision. */
void interstate_settle (InterstateState *state, guint64 seed);
/* During play, the card that interstate_roll () will give. */
InterstateCard interstate_next_card (const InterstateState *state, guint64 seed);
/* A whole turn. The draw, if one is due, does not depend on the step, so `next` is rolled first. */
void interstate_play_and_draw (InterstateState *state, InterstateStep step, InterstateCard next);

/* The next four run on every turn of every playout, so they are inline and avoid branches. */

/* The mileage cards that `seat` could still play this round, were the car free to go. */
static inline InterstateCards
interstate_usable_mileage (const InterstateTable *self, guint seat)
{
  const InterstateCar *car = &self->cars[seat];
  InterstateCards usable =
      self->exact ? interstate_mileage_up_to (interstate_miles_to_go (car)) : CARDS_MILEAGE;

  return usable & ~((guint) (car->two_hundreds == INTERSTATE_MAX_200S) << CARD_200);
}

/* The cards that `seat` cannot play for the rest of the round, once it has played `safeties`. */
static inline InterstateCards
interstate_dead_cards (const InterstateTable *self, guint seat, InterstateCards safeties)
{
  return interstate_hazards_barred_by (self->cars[interstate_rival (seat)].safeties)
         | interstate_hazards_barred_by (safeties) << CARD_TIRE
         | (CARDS_MILEAGE & ~interstate_usable_mileage (self, seat));
}

/* The cards that `seat` could play now, held or not. The wild is one if any of its choices is. */
static inline InterstateCards
interstate_playable (const InterstateTable *self, guint seat)
{
  static const InterstateCards for_status[] = {
    [STATUS_NAIL] = MM_BIT (CARD_TIRE),    [STATUS_SYPHON] = MM_BIT (CARD_FUEL),
    [STATUS_FENDER] = MM_BIT (CARD_FIX),   [STATUS_STOP] = MM_BIT (CARD_ROLL),
    [STATUS_WAITING] = MM_BIT (CARD_ROLL), [STATUS_ROLLING] = CARDS_MILEAGE,
  };
  const InterstateCar *car = &self->cars[seat];
  const InterstateCar *rival = &self->cars[interstate_rival (seat)];
  InterstateCards too_fast = car->limited * CARDS_FROM_TO (CARD_75, CARD_200);
  InterstateCards barred =
      interstate_hazards_barred_by (rival->safeties) | (guint) rival->limited << CARD_LIMIT;
  InterstateCards cards = for_status[car->status]
                          & ((interstate_usable_mileage (self, seat) & ~too_fast) | CARDS_REPAIR);

  cards |= (guint) car->limited << CARD_END_LIMIT;
  cards |= (rival->status == STATUS_ROLLING) * (CARDS_HAZARD & ~barred);
  return cards | (guint) ((cards & CARDS_WILD_CHOICE) != 0) << CARD_WILD | CARDS_SAFETY;
}

/* The safeties that would earn a Point Bonus now. */
static inline InterstateCards
interstate_bonus_safeties (const InterstateCar *car)
{
  /* The statuses that no hazard causes shift out of the safeties. */
  return (MM_BIT (CARD_STEEL_TIRE + car->status) & CARDS_SAFETY)
         | (guint) car->limited << CARD_GREEN_LIGHT;
}

#define INTERSTATE_MAX_STEPS 32
guint interstate_legal (const InterstateTable *table, const InterstateHand *hand,
                        InterstateStep steps[INTERSTATE_MAX_STEPS]);

guint interstate_score_sum (InterstateScore score);
/* The round as it stands, as if broken off: with no shutout. */
InterstateScore interstate_score_so_far (const InterstateCar *car);
/* The sum of the finished rounds. */
guint interstate_total (const InterstateTable *table, guint seat);
/* The total, and the unfinished round as it stands. */
guint interstate_standing (const InterstateTable *table, guint seat);
/* How far `seat` stands ahead of the rival. */
int interstate_lead (const InterstateTable *table, guint seat);
/* A bit for each winner; none before the end. */
guint interstate_winners (const InterstateTable *table);

G_END_DECLS
