#include "interstate-rules.h"

#define EMIT(events, ...)                                                                          \
  mm_events_add (events, interstate_event_pack ((InterstateEvent){ __VA_ARGS__ }))

void
interstate_deck_fill (InterstateDeck *deck, const guint8 amounts[N_CARDS])
{
  int total = 0;

  for (guint card = 0; card < INTERSTATE_DECK_SLOTS; card++)
    {
      total += card < N_CARDS ? amounts[card] : 0;
      deck->up_to[card] = (gint8) total;
    }
}

guint
interstate_deck_count (const InterstateDeck *deck, InterstateCard card)
{
  return (guint) (deck->up_to[card] - (card > 0 ? deck->up_to[card - 1] : 0));
}

InterstateCard
interstate_deck_card_at (const InterstateDeck *deck, guint position)
{
  const guint64 ones = G_GUINT64_CONSTANT (0x0101010101010101);
  guint64 positions = ones * (0x80 + position);
  guint64 passed = 0;

/* Eight kinds at a time: a byte keeps its top bit if the position is past that kind. */
#pragma GCC unroll 4
  for (guint first = 0; first < N_CARDS; first += 8)
    {
      guint64 up_to;

      memcpy (&up_to, &deck->up_to[first], sizeof up_to);
      passed += (positions - up_to) >> 7 & ones;
    }
  return (InterstateCard) (passed * ones >> 56);
}

void
interstate_deck_remove (InterstateDeck *deck, InterstateCard card)
{
  for (gint8 i = 0; i < INTERSTATE_DECK_SLOTS; i++)
    deck->up_to[i] = (gint8) (deck->up_to[i] - (i >= (gint8) card));
}

static void
clear_table (InterstateState *state)
{
  InterstateTable *table = &state->table;

  memset (state->hands, 0, sizeof state->hands);
  memset (table->spent, 0, sizeof table->spent);
  memset (&table->recent, 0, sizeof table->recent);
  memset (table->cars, 0, sizeof table->cars);
  table->cars[0].status = table->cars[1].status = STATUS_WAITING;
  table->round = table->rounds_scored + 1;
  table->seat = table->rounds_scored % INTERSTATE_SEATS;
  table->deck_size = INTERSTATE_DECK_SIZE;
  table->discards = 0;
  table->top_discard = CARD_NONE;
}

void
interstate_start (InterstateState *state, const MmSetup *setup)
{
  memset (state, 0, sizeof *state);
  state->table.exact = setup->options[INTERSTATE_OPTION_EXACT];
  state->table.play_out = setup->options[INTERSTATE_OPTION_PLAY_OUT];
  state->table.phase = INTERSTATE_SHUFFLING;
  clear_table (state);
  interstate_deck_fill (&state->deck, interstate_card_amounts);
}

/* A draw depends only on the draws before it, so a seed fixes all five decks. */
static InterstateCard
roll_among (const InterstateState *state, guint deck_size, guint64 seed)
{
  guint64 bits = mm_random_derive (seed, state->table.rounds_scored << 8 | deck_size);

  return interstate_deck_card_at (&state->deck, mm_random_scale (bits, deck_size));
}

MmStep
interstate_roll (const InterstateState *state, guint64 seed)
{
  return interstate_step (INTERSTATE_DRAW,
                          roll_among (state, interstate_deck_get_size (&state->deck), seed));
}

/* By the table's count, as the deck's own would wait for the last draw to be worked out. */
InterstateCard
interstate_next_card (const InterstateState *state, guint64 seed)
{
  return roll_among (state, state->table.deck_size, seed);
}

guint
interstate_legal (const InterstateTable *table, const InterstateHand *hand,
                  InterstateStep steps[INTERSTATE_MAX_STEPS])
{
  InterstateCards playable = interstate_playable (table, table->seat);
  guint count = 0;

  MM_FOR_EACH_BIT (card, hand->kinds & playable & ~MM_BIT (CARD_WILD))
    steps[count++] = (InterstateStep){ INTERSTATE_PLAY, card };
  if (hand->counts[CARD_WILD] > 0)
    MM_FOR_EACH_BIT (card, playable & CARDS_WILD_CHOICE)
      steps[count++] = (InterstateStep){ INTERSTATE_WILD, card };
  MM_FOR_EACH_BIT (card, hand->kinds)
    steps[count++] = (InterstateStep){ INTERSTATE_DISCARD, card };
  return count;
}

guint
interstate_score_sum (InterstateScore score)
{
  return score.miles + score.trip + score.shutout + score.safeties + score.bonuses;
}

InterstateScore
interstate_score_so_far (const InterstateCar *car)
{
  return (InterstateScore){
    .miles = car->miles,
    .trip = car->miles == INTERSTATE_TRIP_MILES ? INTERSTATE_TRIP_POINTS : 0,
    .safeties = mm_bits_count (car->safeties) * INTERSTATE_SAFETY_POINTS,
    .bonuses = car->bonuses * INTERSTATE_BONUS_POINTS,
  };
}

guint
interstate_total (const InterstateTable *table, guint seat)
{
  guint total = 0;

  for (guint round = 0; round < table->rounds_scored; round++)
    total += interstate_score_sum (table->scores[round][seat]);
  return total;
}

guint
interstate_standing (const InterstateTable *table, guint seat)
{
  guint total = interstate_total (table, seat);

  if (table->round > table->rounds_scored)
    total += interstate_score_sum (interstate_score_so_far (&table->cars[seat]));
  return total;
}

int
interstate_lead (const InterstateTable *table, guint seat)
{
  return (int) interstate_standing (table, seat)
         - (int) interstate_standing (table, interstate_rival (seat));
}

guint
interstate_winners (const InterstateTable *table)
{
  guint winners = 0;

  if (table->phase == INTERSTATE_OVER)
    for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
      if (interstate_total (table, seat) >= interstate_total (table, interstate_rival (seat)))
        winners |= MM_BIT (seat);
  return winners;
}

static void
end_round (InterstateState *state, MmEvents *events)
{
  InterstateTable *table = &state->table;
  guint winners;

  for (guint8 seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      InterstateScore score = interstate_score_so_far (&table->cars[seat]);

      if (table->cars[interstate_rival (seat)].miles == 0)
        score.shutout = INTERSTATE_SHUTOUT_POINTS;
      table->scores[table->rounds_scored][seat] = score;
      EMIT (events, INTERSTATE_EVENT_SCORED, seat, .amount = interstate_score_sum (score));
    }

  if (++table->rounds_scored < INTERSTATE_ROUNDS)
    {
      table->phase = INTERSTATE_SHUFFLING;
      interstate_deck_fill (&state->deck, interstate_card_amounts);
      return;
    }

  table->phase = INTERSTATE_OVER;
  winners = interstate_winners (table);
  EMIT (events, mm_bits_count (winners) == 1 ? INTERSTATE_EVENT_WON : INTERSTATE_EVENT_TIED,
        mm_bits_lowest (winners));
}

static void
draw (InterstateState *state, InterstateCard card, MmEvents *events)
{
  InterstateTable *table = &state->table;

  if (table->phase == INTERSTATE_SHUFFLING)
    {
      clear_table (state);
      table->phase = INTERSTATE_DEALING;
      EMIT (events, INTERSTATE_EVENT_SHUFFLED, table->seat, .amount = table->round);
    }

  interstate_deck_remove (&state->deck, card);
  interstate_hand_add (&state->hands[table->seat], card);
  table->deck_size--;
  table->cars[table->seat].hand_size++;
  EMIT (events, table->phase == INTERSTATE_DEALING ? INTERSTATE_EVENT_DEALT : INTERSTATE_EVENT_DREW,
        table->seat, CARD_NONE);

  table->seat = interstate_rival (table->seat);
  if (table->phase == INTERSTATE_DRAWING
      || table->cars[table->seat].hand_size == INTERSTATE_HAND_SIZE)
    table->phase = INTERSTATE_PLAYING;
}

static void
repair (InterstateCar *car)
{
  car->status =
      interstate_cards_have (car->safeties, CARD_GREEN_LIGHT) ? STATUS_ROLLING : STATUS_WAITING;
}

/* Returns whether it earned a Point Bonus. */
static gboolean
play_safety (InterstateCar *car, InterstateCard safety)
{
  gboolean bonus = interstate_cards_have (interstate_bonus_safeties (car), safety);

  car->safeties |= MM_BIT (safety);
  car->bonuses += bonus;
  if (safety == CARD_GREEN_LIGHT)
    {
      car->limited = FALSE;
      if (car->status == STATUS_WAITING || car->status == STATUS_STOP)
        car->status = STATUS_ROLLING;
    }
  else if (bonus)
    repair (car);
  return bonus;
}

static void
play_card (InterstateTable *table, InterstateStep step, MmEvents *events)
{
  InterstateCar *car = &table->cars[table->seat];
  InterstateCar *rival = &table->cars[interstate_rival (table->seat)];
  InterstateCard card = step.card;
  guint16 gained = MIN (interstate_card_miles[card], INTERSTATE_TRIP_MILES - car->miles);

  EMIT (events, INTERSTATE_EVENT_PLAYED, table->seat, card, step.verb == INTERSTATE_WILD, gained);

  if (interstate_cards_have (CARDS_MILEAGE, card))
    {
      car->miles += gained;
      car->two_hundreds += card == CARD_200;
    }
  else if (card == CARD_LIMIT)
    rival->limited = TRUE;
  else if (interstate_cards_have (CARDS_HAZARD, card))
    rival->status = (InterstateStatus) card;
  else if (card == CARD_ROLL)
    car->status = STATUS_ROLLING;
  else if (card == CARD_END_LIMIT)
    car->limited = FALSE;
  else if (interstate_cards_have (CARDS_REPAIR, card))
    repair (car);
  else if (play_safety (car, card))
    EMIT (events, INTERSTATE_EVENT_BONUS, table->seat, card);
}

static void
end_turn (InterstateState *state, MmEvents *events)
{
  InterstateTable *table = &state->table;

  table->turns++;
  if (table->cars[table->seat].miles == INTERSTATE_TRIP_MILES)
    {
      EMIT (events, INTERSTATE_EVENT_TRIP_COMPLETED, table->seat);
      end_round (state, events);
    }
  else if (table->deck_size > 0)
    table->phase = INTERSTATE_DRAWING;
  else if (table->play_out && table->cars[interstate_rival (table->seat)].hand_size > 0)
    table->seat = interstate_rival (table->seat);
  else
    {
      EMIT (events, INTERSTATE_EVENT_CARDS_RAN_OUT, table->seat);
      end_round (state, events);
    }
}

void
interstate_apply (InterstateState *state, InterstateStep step, MmEvents *events)
{
  InterstateTable *table = &state->table;
  InterstateHand *hand = &state->hands[table->seat];
  InterstateCard held = step.verb == INTERSTATE_WILD ? CARD_WILD : step.card;

  if (step.verb == INTERSTATE_DRAW)
    {
      draw (state, step.card, events);
      return;
    }

  table->recent.playable[table->turns % INTERSTATE_RECENT_TURNS] =
      interstate_playable (table, table->seat);
  table->recent.taken[table->turns % INTERSTATE_RECENT_TURNS] = step;

  hand->kinds &= ~((guint) (--hand->counts[held] == 0) << held);
  table->cars[table->seat].hand_size--;
  table->spent[held]++;

  if (step.verb == INTERSTATE_DISCARD)
    {
      table->discards++;
      table->top_discard = held;
      EMIT (events, INTERSTATE_EVENT_DISCARDED, table->seat, held);
    }
  else
    play_card (table, step, events);
  end_turn (state, events);
}

void
interstate_settle (InterstateState *state, guint64 seed)
{
  while (interstate_actor (&state->table) == MM_ACTOR_CHANCE)
    draw (state, interstate_step_unpack (interstate_roll (state, seed)).card, NULL);
}

void
interstate_play_and_draw (InterstateState *state, InterstateStep step, InterstateCard next)
{
  interstate_apply (state, step, NULL);
  if (state->table.phase == INTERSTATE_DRAWING)
    draw (state, next, NULL);
}
