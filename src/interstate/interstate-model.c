#include "interstate-model.h"

#define CERTAIN_ODDS 30.0F
/* What it is worth to start a round, in points. */
#define STARTER_EDGE 55

/* 1.7 / (1300 √rounds), as a round's margin has a standard deviation near 1,300 points. */
float
interstate_odds_per_point (guint rounds)
{
  static const float odds[INTERSTATE_ROUNDS] = { 0.00131F, 0.00092F, 0.00076F, 0.00065F, 0.00058F };

  return odds[rounds - 1];
}

static float
lead_to_chance (float lead, guint rounds)
{
  float odds = lead * interstate_odds_per_point (rounds);
  /* exp (-odds) by repeated squaring, as expf differs from one C library to the next. */
  double x = -CLAMP (odds, -CERTAIN_ODDS, CERTAIN_ODDS) / 16.0;
  double against = (12 + x * (6 + x)) / (12 - x * (6 - x));

  for (guint i = 0; i < 4; i++)
    against *= against;
  return (float) (1 / (1 + against));
}

InterstateOutlook
interstate_outlook_between_rounds (const InterstateTable *table, guint seat)
{
  int lead = interstate_lead (table, seat);
  guint rounds = INTERSTATE_ROUNDS - table->rounds_scored;
  /* Seat 0 starts the last round, and so one more than its rival if an odd number are left. */
  int edge = (int) (rounds % 2) * (seat == 0 ? STARTER_EDGE : -STARTER_EDGE);

  if (rounds == 0)
    return (InterstateOutlook){ (float) ((lead > 0) + (lead >= 0)) / 2, (float) lead };
  return (InterstateOutlook){ lead_to_chance ((float) (lead + edge), rounds), (float) lead };
}

static void
summarise (const InterstateDriver *driver, const InterstateFeatures *features,
           InterstateSummary *summary)
{
  InterstateSummary sum = { 0 };

  for (guint fact = 0; fact < INTERSTATE_N_FACTS; fact++)
#pragma GCC unroll 24
    for (guint i = 0; i < INTERSTATE_WIDTH; i++)
      sum.units[i] += driver->rows[features->rows[fact]].units[i];
  for (guint i = 0; i < INTERSTATE_WIDTH; i++)
    summary->units[i] = MAX (sum.units[i], 0);
}

guint
interstate_summary_list_firing (const InterstateSummary *summary, guint8 firing[INTERSTATE_WIDTH])
{
  guint count = 0;

  for (guint8 unit = 0; unit < INTERSTATE_WIDTH; unit++)
    {
      firing[count] = unit;
      count += summary->units[unit] > 0;
    }
  return count;
}

static void
mix_in (const InterstateHidden *mix, const InterstateSummary *summary, InterstateHidden *hidden)
{
  InterstateHidden sum = *hidden;
  guint8 firing[INTERSTATE_WIDTH];
  guint n_firing = interstate_summary_list_firing (summary, firing);

  for (guint n = 0; n < n_firing; n++)
#pragma GCC unroll 8
    for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i++)
      sum.units[i] += summary->units[firing[n]] * mix[firing[n]].units[i];
  *hidden = sum;
}

float
interstate_hidden_dot (const InterstateHidden *a, const InterstateHidden *b)
{
  float lanes[8] = { 0 };

  for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i += 8)
    for (guint lane = 0; lane < 8; lane++)
      lanes[lane] += a->units[i + lane] * b->units[i + lane];
  return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
         + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
}

static void
conclude (const InterstateOutputs *outputs, InterstatePass *pass)
{
  float lead = (float) pass->features[0].lead;

  for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i++)
    pass->hidden.units[i] = MAX (pass->hidden.units[i], 0);
  pass->outlook.lead =
      lead + INTERSTATE_MODEL_POINTS * interstate_hidden_dot (&pass->hidden, &outputs->lead);
  pass->outlook.chance = lead_to_chance (
      lead + INTERSTATE_MODEL_POINTS * interstate_hidden_dot (&pass->hidden, &outputs->chance),
      pass->features[0].rounds_to_come + 1);
}

static void
drive (const InterstateDriver *driver, const InterstateState *state, guint seat,
       const InterstateTells *tells, InterstatePass *pass)
{
  interstate_features_read (&pass->features[0], &state->table, &state->hands[seat], seat, tells);
  summarise (driver, &pass->features[0], &pass->summaries[0]);
  pass->hidden = driver->bias;
  mix_in (driver->mix, &pass->summaries[0], &pass->hidden);
  conclude (&driver->outputs, pass);
}

void
interstate_model_drive (const InterstateModel *model, const InterstateState *state, guint seat,
                        InterstatePass *pass)
{
  InterstateTells tells;

  interstate_tells_read (&tells, &state->table, interstate_rival (seat));
  drive (&model->driver, state, seat, &tells, pass);
}

guint
interstate_model_rate (const InterstateModel *model, const InterstateTable *table,
                       const InterstateHand *hand, InterstateRating ratings[INTERSTATE_MAX_STEPS])
{
  InterstateStep steps[INTERSTATE_MAX_STEPS];
  guint n_steps = interstate_legal (table, hand, steps);
  guint seat = table->seat;
  guint count = 0;
  InterstateTells tells;

  interstate_tells_read (&tells, table, interstate_rival (seat));
  for (guint i = 0; i < n_steps; i++)
    {
      InterstateRating rating = { steps[i] };
      InterstateState after;
      InterstatePass pass;
      guint place;

      /* These can always be played instead. */
      if (steps[i].verb == INTERSTATE_DISCARD
          && interstate_cards_have (CARDS_SAFETY | MM_BIT (CARD_WILD), steps[i].card))
        continue;

      /* Playing a card touches neither the deck nor the other hand. */
      after.table = *table;
      after.hands[seat] = *hand;
      interstate_apply (&after, steps[i], NULL);
      if (interstate_round_is_scored (&after.table))
        pass.outlook = interstate_outlook_between_rounds (&after.table, seat);
      else
        drive (&model->driver, &after, seat, &tells, &pass);
      rating.outlook = pass.outlook;

      for (place = count++; place > 0
                            && interstate_outlook_get_worth (ratings[place - 1].outlook)
                                   < interstate_outlook_get_worth (rating.outlook);
           place--)
        ratings[place] = ratings[place - 1];
      ratings[place] = rating;
    }
  return count;
}

void
interstate_model_judge (const InterstateModel *model, const InterstateState *state,
                        InterstatePass *pass)
{
  pass->hidden = model->judge.bias[state->table.phase];
  for (guint side = 0; side < INTERSTATE_SEATS; side++)
    {
      guint seat = state->table.seat ^ side;
      InterstateTells tells;

      interstate_tells_read (&tells, &state->table, interstate_rival (seat));
      interstate_features_read (&pass->features[side], &state->table, &state->hands[seat], seat,
                                &tells);
      summarise (&model->driver, &pass->features[side], &pass->summaries[side]);
      mix_in (model->judge.mix[side], &pass->summaries[side], &pass->hidden);
    }
  conclude (&model->judge.outputs, pass);
}

static double
judge_seat_0 (const InterstateState *state)
{
  InterstatePass pass;

  interstate_model_judge (&interstate_model, state, &pass);
  return state->table.seat == 0 ? pass.outlook.chance : 1 - pass.outlook.chance;
}

double
interstate_forecast (const InterstateState *state)
{
  double sum = 0;

  if (interstate_round_is_scored (&state->table))
    return interstate_outlook_between_rounds (&state->table, 0).chance;
  if (state->table.phase != INTERSTATE_DRAWING)
    return judge_seat_0 (state);

  /* Averaging over the cards to come keeps the judge's errors from passing for luck. */
  for (guint card = 0; card < N_CARDS; card++)
    if (interstate_deck_count (&state->deck, card) > 0)
      {
        InterstateState after = *state;

        interstate_apply (&after, (InterstateStep){ INTERSTATE_DRAW, card }, NULL);
        sum += interstate_deck_count (&state->deck, card) * judge_seat_0 (&after);
      }
  return sum / interstate_deck_get_size (&state->deck);
}
