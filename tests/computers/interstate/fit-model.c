/* Fits the weights of src/interstate/interstate-model.h by temporal-difference learning, and prints
 * them as C. The driver learns first, by playing; then the judge learns by watching it. */
#include <math.h>
#include <stdio.h>

#include "interstate-model.h"
#include "interstate-players.h"

#define N_WEIGHTS(Type) (sizeof (Type) / sizeof (float))
#define MAX_ROUND_STEPS 256
#define GAMES_PER_UPDATE 4
#define REPORTS 20
#define EXPLORING_ODDS 40
#define OPTION_ODDS 6

#ifndef PEAK_RATE
#define PEAK_RATE 0.002F
#endif
#ifndef DRIVER_LAMBDA
#define DRIVER_LAMBDA 0.7F
#endif
#define JUDGE_LAMBDA 0.95F
#ifndef HARD_ODDS
#define HARD_ODDS 2
#endif
#ifndef DECAY
#define DECAY 0.02F
#endif

typedef union
{
  InterstateModel model;
  float all[N_WEIGHTS (InterstateModel)];
} Weights;

typedef struct
{
  Weights weights;
  Weights gradient;
  Weights momentum;
  Weights power;
  MmRandom random;
  guint games_against_hard;
  guint wins_against_hard;
} Fit;

/* One rated moment of a round. */
typedef struct
{
  InterstatePass pass;
  InterstatePhase phase;
  guint seat;
  float best_chance; /* had the best step been taken */
  gboolean explored;
} Moment;

typedef struct
{
  Moment moments[MAX_ROUND_STEPS];
  guint len;
} Trail;

typedef void (*GameFunc) (Fit *fit);

static void
add_scaled (float *restrict sums, const float *restrict values, float scale, guint count)
{
  for (guint i = 0; i < count; i++)
    sums[i] += scale * values[i];
}

/* Backpropagates cross-entropy through the output, and returns the slope at the second layer. */
static InterstateHidden
learn_output (const InterstatePass *pass, float target, const InterstateHidden *output,
              InterstateHidden *output_gradient, InterstateHidden *bias_gradient)
{
  float error = (interstate_odds_to_chance (pass->odds) - target) * INTERSTATE_MODEL_POINTS
                * interstate_odds_per_point (pass->features[0].rounds_to_come);
  InterstateHidden slope;

  for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i++)
    slope.units[i] = pass->hidden.units[i] > 0 ? error * output->units[i] : 0;
  add_scaled (output_gradient->units, pass->hidden.units, error, INTERSTATE_HEAD_WIDTH);
  add_scaled (bias_gradient->units, slope.units, 1, INTERSTATE_HEAD_WIDTH);
  return slope;
}

static void
learn_mix (const InterstateSummary *summary, const InterstateHidden *slope,
           InterstateHidden *gradient)
{
  for (guint unit = 0; unit < INTERSTATE_WIDTH; unit++)
    add_scaled (gradient[unit].units, slope->units, summary->units[unit], INTERSTATE_HEAD_WIDTH);
}

static float
dot (const InterstateHidden *a, const InterstateHidden *b)
{
  float lanes[8] = { 0 };

  for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i += 8)
    for (guint lane = 0; lane < 8; lane++)
      lanes[lane] += a->units[i + lane] * b->units[i + lane];
  return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6]))
         + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
}

static void
teach_driver (Fit *fit, const InterstatePass *pass, float target)
{
  const InterstateDriver *driver = &fit->weights.model.driver;
  InterstateDriver *gradient = &fit->gradient.model.driver;
  InterstateHidden slope =
      learn_output (pass, target, &driver->output, &gradient->output, &gradient->bias);
  InterstateSummary row_slope;

  learn_mix (&pass->summaries[0], &slope, gradient->mix);
  for (guint unit = 0; unit < INTERSTATE_WIDTH; unit++)
    row_slope.units[unit] = dot (&slope, &driver->mix[unit]);
  for (guint unit = 0; unit < INTERSTATE_WIDTH; unit++)
    row_slope.units[unit] = pass->summaries[0].units[unit] > 0 ? row_slope.units[unit] : 0;
  for (guint fact = 0; fact < INTERSTATE_N_FACTS; fact++)
    add_scaled (gradient->rows[pass->features[0].rows[fact]].units, row_slope.units, 1,
                INTERSTATE_WIDTH);
}

static void
teach_judge (Fit *fit, const Moment *moment, float target)
{
  InterstateJudge *gradient = &fit->gradient.model.judge;
  InterstateHidden slope = learn_output (&moment->pass, target, &fit->weights.model.judge.output,
                                         &gradient->output, &gradient->bias[moment->phase]);

  for (guint side = 0; side < INTERSTATE_SEATS; side++)
    learn_mix (&moment->pass.summaries[side], &slope, gradient->mix[side]);
}

static float
chance_between_rounds (const InterstateState *state, guint seat)
{
  return interstate_odds_to_chance (interstate_odds_between_rounds (&state->table, seat));
}

static guint64
start_game (Fit *fit, InterstateState *state)
{
  MmSetup setup = { INTERSTATE_SEATS };

  for (guint option = 0; option < INTERSTATE_N_OPTIONS; option++)
    setup.options[option] = mm_random_one_in (&fit->random, OPTION_ODDS);
  interstate_start (state, &setup);
  return mm_random_next (&fit->random);
}

static void
draw_card (InterstateState *state, guint64 seed)
{
  interstate_apply (state, interstate_step_unpack (interstate_roll (state, seed)), NULL);
}

/* Mostly the model's best step; now and then another, so that it learns what those are worth. */
static void
take_turn (Fit *fit, InterstateState *state, Moment *moment)
{
  InterstateRating ratings[INTERSTATE_MAX_STEPS];
  guint count = interstate_model_rate (&fit->weights.model, &state->table,
                                       &state->hands[state->table.seat], ratings);
  guint choice = 0;

  if (mm_random_one_in (&fit->random, EXPLORING_ODDS))
    choice = mm_random_below (&fit->random, 1 + mm_random_below (&fit->random, count));
  moment->best_chance = interstate_odds_to_chance (ratings[0].odds);
  moment->explored = choice > 0;
  interstate_apply (state, ratings[choice].step, NULL);
}

/* Watkins's Q(λ): what followed an exploring step says nothing about the turns before it. */
static void
review_driver (Fit *fit, Trail *trail, float target)
{
  while (trail->len > 0)
    {
      const Moment *moment = &trail->moments[--trail->len];

      if (moment->phase == INTERSTATE_DRAWING || moment->phase == INTERSTATE_PLAYING)
        teach_driver (fit, &moment->pass, target);
      target = moment->best_chance
               + (moment->explored ? 0 : DRIVER_LAMBDA * (target - moment->best_chance));
    }
}

static void
play_driver_game (Fit *fit)
{
  static Trail trails[INTERSTATE_SEATS];
  guint hard_seat = mm_random_one_in (&fit->random, HARD_ODDS)
                        ? mm_random_below (&fit->random, INTERSTATE_SEATS)
                        : INTERSTATE_SEATS;
  InterstateState state;
  guint64 seed = start_game (fit, &state);

  while (state.table.phase != INTERSTATE_OVER)
    {
      guint seat = state.table.seat;

      if (state.table.phase != INTERSTATE_PLAYING)
        draw_card (&state, seed);
      else if (seat == hard_seat)
        interstate_apply (&state, interstate_hard_choose (&state.table, &state.hands[seat]), NULL);
      else
        {
          Moment *moment = &trails[seat].moments[trails[seat].len++];

          take_turn (fit, &state, moment);
          moment->phase = state.table.phase;
          if (!interstate_round_is_scored (&state.table))
            interstate_model_drive (&fit->weights.model, &state, seat, &moment->pass);
        }

      if (interstate_round_is_scored (&state.table))
        for (seat = 0; seat < INTERSTATE_SEATS; seat++)
          review_driver (fit, &trails[seat], chance_between_rounds (&state, seat));
    }

  if (hard_seat < INTERSTATE_SEATS)
    {
      fit->games_against_hard++;
      fit->wins_against_hard += interstate_lead (&state.table, hard_seat) < 0;
    }
}

/* `target` is seat 0's chance. */
static void
review_judge (Fit *fit, Trail *trail, float target)
{
  while (trail->len > 0)
    {
      const Moment *moment = &trail->moments[--trail->len];
      float chance =
          interstate_odds_to_chance (moment->seat == 0 ? moment->pass.odds : -moment->pass.odds);

      teach_judge (fit, moment, moment->seat == 0 ? target : 1 - target);
      target = chance + JUDGE_LAMBDA * (target - chance);
    }
}

static void
play_judged_game (Fit *fit)
{
  static Trail trail;
  InterstateState state;
  guint64 seed = start_game (fit, &state);

  while (state.table.phase != INTERSTATE_OVER)
    {
      Moment *moment = &trail.moments[trail.len];

      if (state.table.phase == INTERSTATE_PLAYING)
        take_turn (fit, &state, moment);
      else
        draw_card (&state, seed);

      if (interstate_round_is_scored (&state.table))
        review_judge (fit, &trail, chance_between_rounds (&state, 0));
      else
        {
          moment->phase = state.table.phase;
          moment->seat = state.table.seat;
          interstate_model_judge (&fit->weights.model, &state, &moment->pass);
          trail.len++;
        }
    }
}

/* One step of AdamW on the weights from `first` up to `end`. */
static void
update (Fit *fit, guint first, guint end, float rate)
{
  for (guint i = first; i < end; i++)
    {
      /* The offset keeps the averages of unused rows from decaying into slow subnormal numbers. */
      float gradient = fit->gradient.all[i] + 1e-12F;

      fit->momentum.all[i] += 0.1F * (gradient - fit->momentum.all[i]);
      fit->power.all[i] += 0.002F * (gradient * gradient - fit->power.all[i]);
      fit->weights.all[i] -= rate
                             * (fit->momentum.all[i] / (sqrtf (fit->power.all[i]) + 1e-3F)
                                + DECAY * fit->weights.all[i]);
      fit->gradient.all[i] = 0;
    }
}

static void
run_stage (Fit *fit, GameFunc play_game, guint games, guint first, guint end)
{
  for (guint game = 1; game <= games; game++)
    {
      float progress = (float) game / (float) games;

      play_game (fit);
      if (game % GAMES_PER_UPDATE == 0)
        update (fit, first, end, PEAK_RATE * MIN (50 * progress, 1 - progress));
      if (game % MAX (games / REPORTS, 1) == 0 && fit->games_against_hard > 0)
        {
          g_printerr ("%u games: %.1f%% against Hard while exploring\n", game,
                      100.0 * fit->wins_against_hard / fit->games_against_hard);
          fit->games_against_hard = fit->wins_against_hard = 0;
        }
    }
}

/* Rectified layers can trade scale freely, so all but the last are printed as whole numbers. */
#define ROW_SCALE 256.0
#define MIX_SCALE 512.0

static void
print_units (const float *units, guint count, double scale, gboolean whole)
{
  fputs ("{{", stdout);
  for (guint i = 0; i < count; i++)
    if (whole)
      printf ("%ld,", lround (units[i] * scale));
    else
      printf ("%.4eF,", units[i] * scale);
  puts ("}},");
}

static void
print_layer (const char *name, const InterstateHidden *layer, guint count, double scale)
{
  printf ("%s = {\n", name);
  for (guint i = 0; i < count; i++)
    print_units (layer[i].units, INTERSTATE_HEAD_WIDTH, scale, TRUE);
  puts ("},");
}

static void
print_model (const InterstateModel *model)
{
  const double hidden_scale = ROW_SCALE * MIX_SCALE;

  puts ("/* Generated by tests/computers/interstate/fit-model.c. Do not edit. */\n"
        "#include \"interstate-model.h\"\n\n/* clang-format off */\n"
        "const InterstateModel interstate_model = {\n.driver.rows = {");
  for (guint row = 0; row < INTERSTATE_N_ROWS; row++)
    print_units (model->driver.rows[row].units, INTERSTATE_WIDTH, ROW_SCALE, TRUE);
  puts ("},");
  print_layer (".driver.mix", model->driver.mix, INTERSTATE_WIDTH, MIX_SCALE);
  fputs (".driver.bias = ", stdout);
  print_units (model->driver.bias.units, INTERSTATE_HEAD_WIDTH, hidden_scale, TRUE);
  fputs (".driver.output = ", stdout);
  print_units (model->driver.output.units, INTERSTATE_HEAD_WIDTH, 1 / hidden_scale, FALSE);
  print_layer (".judge.mix[0]", model->judge.mix[0], INTERSTATE_WIDTH, MIX_SCALE);
  print_layer (".judge.mix[1]", model->judge.mix[1], INTERSTATE_WIDTH, MIX_SCALE);
  print_layer (".judge.bias", model->judge.bias, G_N_ELEMENTS (model->judge.bias), hidden_scale);
  fputs (".judge.output = ", stdout);
  print_units (model->judge.output.units, INTERSTATE_HEAD_WIDTH, 1 / hidden_scale, FALSE);
  puts ("};");
}

int
main (int argc, char **argv)
{
  g_autofree Fit *fit = g_new0 (Fit, 1);
  guint64 games;

  if (argc != 2 || !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &games, NULL))
    {
      g_printerr ("Usage: fit-interstate-model GAMES > src/interstate/interstate-weights.c\n");
      return EXIT_FAILURE;
    }

  for (guint i = 0; i < N_WEIGHTS (InterstateModel); i++)
    fit->weights.all[i] = ((float) mm_random_below (&fit->random, 2001) - 1000)
                          * (i < INTERSTATE_N_ROWS * INTERSTATE_WIDTH ? 5e-5F : 2e-4F);
  run_stage (fit, play_driver_game, (guint) games, 0, N_WEIGHTS (InterstateDriver));
  run_stage (fit, play_judged_game, (guint) games / 10, N_WEIGHTS (InterstateDriver),
             N_WEIGHTS (InterstateModel));
  print_model (&fit->weights.model);
  return EXIT_SUCCESS;
}
