#include "interstate-model.h"

/* As much of a summary as fits in registers. */
#define CHUNK (8 * MM_LANES)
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

/* The first layer, before it is rectified. */
typedef struct
{
  InterstateSummary sum;
  InterstateFeatures features;
} Sum;

static void
add_up (const InterstateDriver *driver, const InterstateFeatures *features, Sum *base)
{
  base->features = *features;
  for (guint first = 0; first < INTERSTATE_WIDTH; first += CHUNK)
    {
      float sum[CHUNK] = { 0 };

      for (guint fact = 0; fact < INTERSTATE_N_FACTS; fact++)
        mm_lanes_add_scaled (sum, &driver->rows[features->rows[fact]].units[first], 1, CHUNK);
      memcpy (&base->sum.units[first], sum, sizeof sum);
    }
}

/* The positions after a driver's possible steps differ in few facts, so each is summed from one. */
static void
summarise (const InterstateDriver *driver, const Sum *base, const InterstateFeatures *features,
           InterstateSummary *summary)
{
  guint8 changed[INTERSTATE_N_FACTS];
  guint n_changed = 0;

  for (guint8 fact = 0; fact < INTERSTATE_N_FACTS; fact++)
    {
      changed[n_changed] = fact;
      n_changed += features->rows[fact] != base->features.rows[fact];
    }
  for (guint first = 0; first < INTERSTATE_WIDTH; first += CHUNK)
    {
      MmLanes sum[CHUNK / MM_LANES];

#pragma GCC unroll 8
      for (guint i = 0; i < G_N_ELEMENTS (sum); i++)
        sum[i] = ((const MmLanes *) &base->sum.units[first])[i];
      for (const guint8 *fact = changed; fact < changed + n_changed; fact++)
        {
          mm_lanes_add_scaled ((float *) sum, &driver->rows[features->rows[*fact]].units[first], 1,
                               CHUNK);
          mm_lanes_add_scaled ((float *) sum,
                               &driver->rows[base->features.rows[*fact]].units[first], -1, CHUNK);
        }
#pragma GCC unroll 8
      for (guint i = 0; i < G_N_ELEMENTS (sum); i++)
        ((MmLanes *) &summary->units[first])[i] = mm_lanes_rectify (sum[i]);
    }
}

static void
mix_in (const InterstateHidden *mix, const InterstateSummary *summary, InterstateHidden *hidden)
{
  InterstateHidden sum = *hidden;

  INTERSTATE_FOR_EACH_FIRING (unit, summary)
    mm_lanes_add_scaled (sum.units, mix[unit].units, summary->units[unit], INTERSTATE_HEAD_WIDTH);
  *hidden = sum;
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
drive (const InterstateDriver *driver, InterstatePass *pass)
{
  pass->hidden = driver->bias;
  mix_in (driver->mix, &pass->summaries[0], &pass->hidden);
  conclude (&driver->outputs, pass);
}

static void
look (const InterstateModel *model, const InterstateState *state, guint seat,
      InterstateFeatures *features, InterstateSummary *summary)
{
  InterstateTells tells;
  Sum base;

  interstate_tells_read (&tells, &model->habits, &state->table, &state->hands[seat], seat);
  interstate_features_read (features, &state->table, &state->hands[seat], seat, &tells);
  add_up (&model->driver, features, &base);
  summarise (&model->driver, &base, features, summary);
}

void
interstate_model_drive (const InterstateModel *model, const InterstateState *state, guint seat,
                        InterstatePass *pass)
{
  look (model, state, seat, &pass->features[0], &pass->summaries[0]);
  drive (&model->driver, pass);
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
  gboolean has_base = FALSE;
  Sum base;

  interstate_tells_read (&tells, &model->habits, table, hand, seat);
  /* The discards come last, and are the most alike. */
  for (guint i = n_steps; i-- > 0;)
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
        {
          interstate_features_read (&pass.features[0], &after.table, &after.hands[seat], seat,
                                    &tells);
          if (!has_base)
            add_up (&model->driver, &pass.features[0], &base);
          has_base = TRUE;
          summarise (&model->driver, &base, &pass.features[0], &pass.summaries[0]);
          drive (&model->driver, &pass);
        }
      rating.outlook = pass.outlook;

      for (place = count++; place > 0
                            && interstate_outlook_get_worth (ratings[place - 1].outlook)
                                   <= interstate_outlook_get_worth (rating.outlook);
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
      look (model, state, state->table.seat ^ side, &pass->features[side], &pass->summaries[side]);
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
