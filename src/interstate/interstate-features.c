#include "interstate-features.h"

#define MILE_UNIT 25
#define MAX_CARDS_TO_FINISH 6

typedef enum
{
  CONDITION_BROKEN_DOWN,
  CONDITION_STOPPED,
  CONDITION_WAITING,
  CONDITION_ROLLING,
} Condition;

typedef enum
{
  SAFETY_UNSEEN,
  SAFETY_PLAYED,
  SAFETY_OUT_OF_REACH,
  SAFETY_HELD,
} SafetyPlace;

typedef struct
{
  const InterstateTable *table;
  const InterstateCar *car;
  const InterstateCar *rival;
  const guint8 *held;
  const InterstateTells *tells;
  const guint8 *unseen;
  guint16 *next_row;
} Reader;

#define NOTE(reader, row) (*(reader)->next_row++ = (guint16) offsetof (InterstateRows, row))

static Condition
get_condition (const InterstateCar *car)
{
  return MAX (car->status, STATUS_FENDER) - STATUS_FENDER;
}

static guint
grade_tell (const Reader *reader, InterstateCard card)
{
  return reader->tells->grades[card];
}

/* From 1 to 13, and finest near a tie. */
static guint
grade_lead (int lead)
{
  int size = ABS (lead);
  int grade = (size > 0) + (size > 50) + (size > 100) + (size > 200) + (size > 400) + (size > 700);

  return (guint) (7 + (lead < 0 ? -grade : grade));
}

static void
note_race (Reader *reader, const InterstateFeatures *features)
{
  const InterstateTable *table = reader->table;
  guint turns =
      table->deck_size + table->play_out * (reader->car->hand_size + reader->rival->hand_size);
  gboolean last = features->rounds_to_come == 0;
  int banked = features->lead - reader->car->miles + reader->rival->miles;
  int step = last ? 100 : 300;

  NOTE (reader, options[table->exact][table->play_out]);
  NOTE (reader, turns_left[MIN (turns, 12 + turns / 4)]);
  NOTE (reader, banked_lead[MIN (features->rounds_to_come, 2)]
                           [CLAMP ((banked + 15 * step + step / 2) / step, 0, 30)]);
  NOTE (reader, final_lead[0][last ? grade_lead (features->lead) : 0]);
  NOTE (reader,
        final_lead[1][last ? grade_lead (features->lead + (int) interstate_miles_to_go (reader->car)
                                         + INTERSTATE_TRIP_POINTS)
                           : 0]);
  NOTE (
      reader,
      final_lead[2][last ? grade_lead (features->lead - (int) interstate_miles_to_go (reader->rival)
                                       - INTERSTATE_TRIP_POINTS)
                         : 0]);
}

static void
note_car (Reader *reader, guint side, const InterstateCar *car)
{
  gboolean green_light = interstate_cards_have (car->safeties, CARD_GREEN_LIGHT);
  guint to_go = interstate_miles_to_go (car) / MILE_UNIT;

  NOTE (reader, car[side][get_condition (car)][car->limited][green_light]);
  NOTE (reader, miles[side][car->miles / MILE_UNIT]);
  NOTE (reader, exact_miles_to_go[side][reader->table->exact && to_go <= 8 ? to_go : 0]);
}

/* The fewest of `copies` that complete the trip, or 0 if they cannot. */
static guint
count_cards_to_finish (const Reader *reader, const guint8 *copies, gboolean with_wild)
{
  guint64 finish = (reader->table->exact ? 1 : G_MAXUINT64)
                   << interstate_miles_to_go (reader->car) / MILE_UNIT;
  /* For each number of cards, a bit for each distance that they can make. */
  guint64 sums[MAX_CARDS_TO_FINISH + 1] = { 1, with_wild ? 0x1e : 0 };

  for (guint card = CARD_25; card <= CARD_200; card++)
    for (guint copy = 0; copy < copies[card - CARD_25]; copy++)
      for (guint n = MAX_CARDS_TO_FINISH; n > 0; n--)
        sums[n] |= sums[n - 1] << interstate_card_miles[card] / MILE_UNIT;
  for (guint n = 1; n <= MAX_CARDS_TO_FINISH; n++)
    if (sums[n] & finish)
      return n;
  return 0;
}

static void
note_mileage (Reader *reader)
{
  const guint8 *held = reader->held;
  guint8 copies[] = { held[CARD_25], held[CARD_50], held[CARD_75], held[CARD_100],
                      MIN (held[CARD_200], INTERSTATE_MAX_200S - reader->car->two_hundreds) };
  guint to_go = interstate_miles_to_go (reader->car);
  guint in_hand = 0;
  guint unseen = 0;
  guint plain = 0;
  guint helped = 0;

  for (guint card = CARD_25; card <= CARD_200; card++)
    {
      in_hand += copies[card - CARD_25] * interstate_card_miles[card];
      unseen += reader->unseen[card] * interstate_card_miles[card];
    }
  if (in_hand >= to_go)
    plain = count_cards_to_finish (reader, copies, FALSE);
  if (held[CARD_WILD] > 0 && in_hand + interstate_card_miles[CARD_100] >= to_go)
    helped = count_cards_to_finish (reader, copies, TRUE);

  for (guint card = CARD_25; card <= CARD_100; card++)
    NOTE (reader, held_mileage[card - CARD_25][MIN (held[card], 4)]);
  NOTE (reader, own_200s[reader->car->two_hundreds][MIN (held[CARD_200], 3)]);
  NOTE (reader, rival_200s[reader->rival->two_hundreds][reader->unseen[CARD_200]]);
  NOTE (reader, wilds[held[CARD_WILD]][reader->unseen[CARD_WILD]]);
  NOTE (reader, miles_beyond_hand[(to_go - MIN (in_hand, to_go) + MILE_UNIT) / 50]);
  NOTE (reader, cards_to_finish[plain > 0 ? plain : helped][helped > 0 && helped != plain]);
  NOTE (reader, unseen_mileage[MIN (
                    unseen / (reader->table->deck_size + reader->rival->hand_size + 1U) / 4, 15)]);
}

static void
note_rival_mileage (Reader *reader)
{
  const float *held = reader->tells->held;
  guint to_go = interstate_miles_to_go (reader->rival);
  guint miles = reader->tells->miles;

  NOTE (reader, rival_miles_beyond_hand[(to_go - MIN (miles, to_go) + MILE_UNIT) / 50]);
  NOTE (reader, rival_miles_in_hand[MIN (miles / 35, 11)]);
  NOTE (reader, slow_mileage_tell[reader->rival->limited]
                                 [interstate_grade_copies (held[CARD_25] + held[CARD_50])]);
}

/* The hazard whose repair a car that is not rolling needs next. */
static InterstateCard
get_obstacle (const InterstateCar *car)
{
  return (InterstateCard) MIN (car->status, STATUS_STOP);
}

static guint
count_cures (const guint8 *counts, InterstateCard hazard)
{
  return counts[interstate_repair_for (hazard)] + counts[interstate_safety_for (hazard)];
}

/* In steps of 2.5%. */
static guint
grade_draw (const Reader *reader, InterstateCard hazard)
{
  const float *theirs = reader->tells->held;
  float in_deck = (float) count_cures (reader->unseen, hazard)
                  - theirs[interstate_repair_for (hazard)] - theirs[interstate_safety_for (hazard)];

  return MIN ((guint) (40 * MAX (in_deck, 0) / (float) MAX (reader->table->deck_size, 1) + 0.75F),
              9);
}

static void
note_restarts (Reader *reader)
{
  InterstateCard own = get_obstacle (reader->car);
  InterstateCard rivals = get_obstacle (reader->rival);
  InterstateCard next = own < CARD_STOP ? own : CARD_LIMIT;

  NOTE (reader, restart[get_condition (reader->car)][count_cures (reader->held, next) > 0]
                       [count_cures (reader->held, CARD_STOP) > 0][reader->held[CARD_WILD] > 0]);
  NOTE (reader, own_cures[own < CARD_STOP][MIN (count_cures (reader->unseen, own), 7)]);
  NOTE (reader, cure_to_draw[MAX (own, CARD_FENDER) - CARD_FENDER][grade_draw (reader, own)]);
  NOTE (reader,
        cure_to_draw[2][reader->car->limited ? MAX (grade_draw (reader, CARD_LIMIT), 1) : 0]);
  NOTE (reader, rival_cures[rivals < CARD_STOP][MIN (count_cures (reader->unseen, rivals), 7)]
                           [grade_tell (reader, interstate_repair_for (rivals))]);
}

static SafetyPlace
find_safety (const Reader *reader, const InterstateCar *car, InterstateCard safety)
{
  if (reader->unseen[safety] > 0)
    return SAFETY_UNSEEN;
  if (interstate_cards_have (car->safeties, safety))
    return SAFETY_PLAYED;
  return car == reader->car && reader->held[safety] > 0 ? SAFETY_HELD : SAFETY_OUT_OF_REACH;
}

static gboolean
suffers (const InterstateCar *car, InterstateCard hazard)
{
  return hazard == CARD_LIMIT ? car->limited : car->status == (InterstateStatus) hazard;
}

static void
note_hazards (Reader *reader)
{
  const guint8 *held = reader->held;
  const guint8 *unseen = reader->unseen;
  guint threats = 0;
  guint attacks = 0;
  float in_hand = 0;

  for (guint hazard = CARD_NAIL; hazard <= CARD_LIMIT; hazard++)
    {
      guint sort = MAX (hazard, CARD_FENDER) - CARD_FENDER;
      InterstateCard repair = interstate_repair_for (hazard);
      SafetyPlace own = find_safety (reader, reader->car, interstate_safety_for (hazard));
      SafetyPlace rivals = find_safety (reader, reader->rival, interstate_safety_for (hazard));
      gboolean immune = own == SAFETY_PLAYED || own == SAFETY_HELD;
      guint repairs = hazard == CARD_STOP ? (unseen[repair] + 1U) / 2 : unseen[repair];

      NOTE (reader, defence[sort][suffers (reader->car, hazard)][own][MIN (held[repair], 3)]
                           [MIN (unseen[hazard], 3)]);
      NOTE (reader, offence[sort][suffers (reader->rival, hazard)][rivals][MIN (held[hazard], 2)]
                           [MIN (repairs, 5)]);
      NOTE (reader,
            hazard_tell[sort][immune ? 0 : 1 + (held[repair] == 0)][grade_tell (reader, hazard)]);
      NOTE (reader, repair_tell[sort][held[hazard] > 0][grade_tell (reader, repair)]);
      if (hazard != CARD_LIMIT)
        NOTE (reader, safety_tell[hazard == CARD_STOP][held[hazard] > 0]
                                 [grade_tell (reader, interstate_safety_for (hazard))]);
      in_hand += immune ? 0 : reader->tells->held[hazard];
      threats += immune ? 0 : unseen[hazard];
      attacks += rivals != SAFETY_PLAYED ? held[hazard] : 0;
    }
  NOTE (reader, rival_hazards_in_hand[MIN ((guint) (3 * in_hand), 9)]);
  NOTE (reader, threats[MIN (threats, 15)]);
  NOTE (reader, attacks[MIN (attacks, 4)][reader->rival->status == STATUS_ROLLING]);
}

void
interstate_features_read (InterstateFeatures *features, const InterstateTable *table,
                          const InterstateHand *hand, guint seat, const InterstateTells *tells)
{
  Reader reader = {
    .table = table,
    .car = &table->cars[seat],
    .rival = &table->cars[interstate_rival (seat)],
    .held = hand->counts,
    .tells = tells,
    .unseen = tells->unseen,
    .next_row = features->rows,
  };

  features->lead = interstate_lead (table, seat);
  features->rounds_to_come = INTERSTATE_ROUNDS - table->round;

  note_race (&reader, features);
  note_car (&reader, 0, reader.car);
  note_car (&reader, 1, reader.rival);
  note_mileage (&reader);
  note_rival_mileage (&reader);
  note_restarts (&reader);
  note_hazards (&reader);
  NOTE (&reader, wild_tell[grade_tell (&reader, CARD_WILD)]);
  g_assert (reader.next_row == features->rows + INTERSTATE_N_FACTS);
}
