#include "interstate-model.h"

#define CERTAIN_ODDS 30.0F

/* With k whole rounds to play, a lead of x wins with log-odds near 1.7 x / (800 √k), as a round's
 * margin between good drivers has a standard deviation near 800. */
static const float odds_per_point[INTERSTATE_ROUNDS + 1] = { 0,        0.00212F, 0.00150F,
                                                             0.00123F, 0.00106F, 0.00095F };

float
interstate_odds_to_chance (float odds)
{
  /* exp (-odds) by repeated squaring, as expf differs from one C library to the next. */
  double x = -CLAMP (odds, -CERTAIN_ODDS, CERTAIN_ODDS) / 256.0;
  double against = (2 + x) / (2 - x);

  for (guint i = 0; i < 8; i++)
    against *= against;
  return (float) (1 / (1 + against));
}

float
interstate_odds_per_point (guint rounds_to_come)
{
  return odds_per_point[rounds_to_come + 1];
}

float
interstate_odds_between_rounds (const InterstateTable *table, guint seat)
{
  int lead = interstate_lead (table, seat);

  if (table->phase != INTERSTATE_OVER)
    return (float) lead * odds_per_point[INTERSTATE_ROUNDS - table->rounds_scored];
  /* Among endings with the same winner, more points are still better. */
  return (float) ((lead > 0) - (lead < 0)) * CERTAIN_ODDS + (float) lead * odds_per_point[1];
}

static void
summarise (const InterstateDriver *driver, const InterstateFeatures *features,
           InterstateSummary *summary)
{
  InterstateSummary sum = { 0 };

  for (guint fact = 0; fact < INTERSTATE_N_FACTS; fact++)
#pragma GCC unroll 16
    for (guint i = 0; i < INTERSTATE_WIDTH; i++)
      sum.units[i] += driver->rows[features->rows[fact]].units[i];
  for (guint i = 0; i < INTERSTATE_WIDTH; i++)
    summary->units[i] = MAX (sum.units[i], 0);
}

static void
mix_in (const InterstateHidden *mix, const InterstateSummary *summary, InterstateHidden *hidden)
{
  InterstateHidden sum = *hidden;
  guint8 active[INTERSTATE_WIDTH];
  guint n_active = 0;

  /* Most units are at rest, and listing the others costs less than branching on each. */
  for (guint8 unit = 0; unit < INTERSTATE_WIDTH; unit++)
    {
      active[n_active] = unit;
      n_active += summary->units[unit] > 0;
    }
  for (guint n = 0; n < n_active; n++)
#pragma GCC unroll 8
    for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i++)
      sum.units[i] += summary->units[active[n]] * mix[active[n]].units[i];
  *hidden = sum;
}

/* The network says how many points the position is worth beyond the present lead. */
static void
conclude (const InterstateHidden *output, InterstatePass *pass)
{
  float lanes[4] = { 0 };
  float worth;

  for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i++)
    pass->hidden.units[i] = MAX (pass->hidden.units[i], 0);
  for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i += 4)
    for (guint lane = 0; lane < 4; lane++)
      lanes[lane] += pass->hidden.units[i + lane] * output->units[i + lane];
  worth = (lanes[0] + lanes[1] + lanes[2] + lanes[3]) * INTERSTATE_MODEL_POINTS;
  pass->odds = ((float) pass->features[0].lead + worth)
               * interstate_odds_per_point (pass->features[0].rounds_to_come);
}

static void
drive (const InterstateDriver *driver, const InterstateState *state, guint seat,
       const InterstateTells *tells, InterstatePass *pass)
{
  interstate_features_read (&pass->features[0], &state->table, &state->hands[seat], seat, tells);
  summarise (driver, &pass->features[0], &pass->summaries[0]);
  pass->hidden = driver->bias;
  mix_in (driver->mix, &pass->summaries[0], &pass->hidden);
  conclude (&driver->output, pass);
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
        pass.odds = interstate_odds_between_rounds (&after.table, seat);
      else
        drive (&model->driver, &after, seat, &tells, &pass);
      rating.odds = pass.odds;

      for (place = count++; place > 0 && ratings[place - 1].odds < rating.odds; place--)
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
  conclude (&model->judge.output, pass);
}

double
interstate_forecast (const InterstateState *state)
{
  InterstatePass pass;

  if (interstate_round_is_scored (&state->table))
    return interstate_odds_to_chance (interstate_odds_between_rounds (&state->table, 0));
  interstate_model_judge (&interstate_model, state, &pass);
  return interstate_odds_to_chance (state->table.seat == 0 ? pass.odds : -pass.odds);
}
