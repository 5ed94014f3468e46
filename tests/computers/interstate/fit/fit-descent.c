/* Backpropagation, and descent by Adam. */
#include <math.h>

#include "fit.h"

#define LEAD_LOSS_WEIGHT 0.1F
#define HEAD_RATE 0.0012F
#define HABIT_RATE 0.005F
#define LEAST_HABIT 0.002F
#define LUCK_RATE 0.0007F
#define LONE_ROW_RATE 0.0008F
#define GROUPED_ROW_RATE 0.0003F
#define GROUP_RATE 0.0002F
#define REVIVAL_RATE 0.002F
#define WEIGHT_DECAY 0.01F
#define MIN_FIRINGS 5

#define FIRST_HABIT (offsetof (InterstateModel, habits) / sizeof (float))

#define MAX_GROUPS 1024
#define MAX_GROUP_ROWS 64
#define MAX_DIMENSIONS 5

/* Rows that have something in common, and so learn from one another. */
typedef struct
{
  InterstateSummary momentum;
  InterstateSummary power;
  guint16 rows[MAX_GROUP_ROWS];
  guint len;
} Group;

/* An array in InterstateRows: where it starts, and the size of it, of its element, and so on. */
typedef struct
{
  guint first;
  guint sizes[MAX_DIMENSIONS + 1];
} Block;

/* clang-format off */
#define SIZE(part) sizeof ((InterstateRows *) NULL)->part
#define BLOCK(name, ...) { offsetof (InterstateRows, name), { SIZE (name), __VA_ARGS__ } }
#define TABLE_3(name) BLOCK (name, SIZE (name[0]), SIZE (name[0][0]), 1)
#define TABLE_4(name) BLOCK (name, SIZE (name[0]), SIZE (name[0][0]), SIZE (name[0][0][0]), 1)
#define TABLE_5(name) \
  BLOCK (name, SIZE (name[0]), SIZE (name[0][0]), SIZE (name[0][0][0]), SIZE (name[0][0][0][0]), 1)
/* clang-format on */

static const Block tables[] = {
  TABLE_4 (car),     TABLE_4 (restart),     TABLE_3 (rival_cures), TABLE_5 (defence),
  TABLE_5 (offence), TABLE_3 (hazard_tell), TABLE_3 (repair_tell), TABLE_3 (safety_tell),
};

/* The last index of each of these counts something. */
static const Block scales[] = {
  BLOCK (turns_left, SIZE (turns_left)),
  BLOCK (banked_lead, SIZE (banked_lead[0])),
  BLOCK (final_lead, SIZE (final_lead[0])),
  BLOCK (miles, SIZE (miles[0])),
  BLOCK (miles_beyond_hand, SIZE (miles_beyond_hand)),
  BLOCK (unseen_mileage, SIZE (unseen_mileage)),
  BLOCK (rival_miles_beyond_hand, SIZE (rival_miles_beyond_hand)),
  BLOCK (rival_miles_in_hand, SIZE (rival_miles_in_hand)),
  BLOCK (rival_hazards_in_hand, SIZE (rival_hazards_in_hand)),
  BLOCK (cure_to_draw, SIZE (cure_to_draw[0])),
  BLOCK (threats, SIZE (threats)),
};

static Group groups[MAX_GROUPS];
static guint n_groups;
static gboolean grouped[INTERSTATE_N_ROWS];

static void
add_to_group (guint row)
{
  Group *group = &groups[n_groups];

  g_assert (n_groups < MAX_GROUPS && group->len < MAX_GROUP_ROWS);
  group->rows[group->len++] = (guint16) row;
  grouped[row] = TRUE;
}

/* Within each value of the first index, groups the rows that agree in one of the others. */
static void
group_table (const Block *table)
{
  const guint *sizes = table->sizes;

  for (guint start = 0; start < sizes[0]; start += sizes[1])
    for (guint depth = 1; sizes[depth] > 1; depth++)
      for (guint value = 0; value < sizes[depth] / sizes[depth + 1]; value++, n_groups++)
        for (guint row = 0; row < sizes[1]; row++)
          if (row % sizes[depth] / sizes[depth + 1] == value)
            add_to_group (table->first + start + row);
}

/* Groups neighbours, in overlapping windows of several widths. */
static void
group_scale (const Block *scale)
{
  guint len = scale->sizes[1];

  for (guint start = 0; start < scale->sizes[0]; start += len)
    for (guint half = 2; half <= 8 && 2 * half < len; half *= 2)
      for (guint middle = 0; middle < len + half; middle += half, n_groups++)
        for (guint row = MAX (middle, half) - half; row < MIN (middle + half, len); row++)
          add_to_group (scale->first + start + row);
}

void
fit_init (Fit *fit)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    group_table (&tables[i]);
  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    group_scale (&scales[i]);

  for (guint i = 0; i < N_WEIGHTS (InterstateModel); i++)
    {
      float spread = i < N_WEIGHTS (fit->weights.model.driver.rows) ? 0.03F : 0.2F;

      fit->weights.all[i] = spread * ((float) mm_random_below (&fit->random, 2001) / 1000 - 1);
    }
  for (gsize i = 0; i < N_WEIGHTS (InterstateHabits); i++)
    fit->weights.all[FIRST_HABIT + i] =
        i < N_WEIGHTS (fit->weights.model.habits.exposure) ? INTERSTATE_HAND_SIZE : 0.8F;
}

/* Takes the chance's cross-entropy and the lead's squared error back through the last layer, and
 * returns the slope at the one before. */
static InterstateHidden
teach_outputs (const InterstatePass *pass, InterstateOutlook error,
               const InterstateOutputs *outputs, InterstateOutputs *gradient,
               InterstateHidden *bias_gradient)
{
  float chance = error.chance * INTERSTATE_MODEL_POINTS
                 * interstate_odds_per_point (pass->features[0].rounds_to_come + 1);
  float lead = error.lead * LEAD_LOSS_WEIGHT / INTERSTATE_MODEL_POINTS;
  InterstateHidden slope;

  for (guint i = 0; i < INTERSTATE_HEAD_WIDTH; i++)
    slope.units[i] = (float) (pass->hidden.units[i] > 0)
                     * (chance * outputs->chance.units[i] + lead * outputs->lead.units[i]);
  mm_lanes_add_scaled (gradient->chance.units, pass->hidden.units, chance, INTERSTATE_HEAD_WIDTH);
  mm_lanes_add_scaled (gradient->lead.units, pass->hidden.units, lead, INTERSTATE_HEAD_WIDTH);
  mm_lanes_add_scaled (bias_gradient->units, slope.units, 1, INTERSTATE_HEAD_WIDTH);
  return slope;
}

void
fit_teach_driver (Fit *fit, const InterstatePass *pass, InterstateOutlook error)
{
  const InterstateDriver *driver = &fit->weights.model.driver;
  const InterstateSummary *summary = &pass->summaries[0];
  InterstateDriver *gradient = &fit->gradient.model.driver;
  InterstateHidden slope =
      teach_outputs (pass, error, &driver->outputs, &gradient->outputs, &gradient->bias);
  InterstateSummary row_slope = { 0 };

  INTERSTATE_FOR_EACH_FIRING (unit, summary)
    {
      mm_lanes_add_scaled (gradient->mix[unit].units, slope.units, summary->units[unit],
                           INTERSTATE_HEAD_WIDTH);
      row_slope.units[unit] = interstate_hidden_dot (&slope, &driver->mix[unit]);
      fit->firings[unit]++;
    }
  for (guint fact = 0; fact < INTERSTATE_N_FACTS; fact++)
    mm_lanes_add_scaled (gradient->rows[pass->features[0].rows[fact]].units, row_slope.units, 1,
                         INTERSTATE_WIDTH);
}

void
fit_teach_judge (Fit *fit, const InterstatePass *pass, InterstatePhase phase,
                 InterstateOutlook error)
{
  InterstateJudge *gradient = &fit->gradient.model.judge;
  InterstateHidden slope = teach_outputs (pass, error, &fit->weights.model.judge.outputs,
                                          &gradient->outputs, &gradient->bias[phase]);

  for (guint side = 0; side < INTERSTATE_SEATS; side++)
    for (guint unit = 0; unit < INTERSTATE_WIDTH; unit++)
      mm_lanes_add_scaled (gradient->mix[side][unit].units, slope.units,
                           pass->summaries[side].units[unit], INTERSTATE_HEAD_WIDTH);
}

/* The slope of the true hand's improbability, by the logarithm of each habit. */
void
fit_teach_habits (Fit *fit, const InterstateState *state)
{
  guint seat = state->table.seat;
  const InterstateHand *truth = &state->hands[interstate_rival (seat)];
  InterstateReasons reasons;
  InterstateTells tells;

  interstate_reasons_read (&reasons, &fit->weights.model.habits, &state->table,
                           interstate_rival (seat));
  interstate_tells_read (&tells, &fit->weights.model.habits, &state->table, &state->hands[seat],
                         seat);
  for (guint card = 0; card < N_CARDS; card++)
    {
      float slope = (tells.held[card] - (float) truth->counts[card]) / tells.exposure[card];
      const float *habits[G_N_ELEMENTS (reasons.steps)];
      float scaled[G_N_ELEMENTS (reasons.steps)];
      float exposure = 1;

      for (guint i = 0; i < reasons.len; i++)
        {
          InterstateUse use = interstate_cards_have (reasons.steps[i].playable, card) ? USE_NOW
                              : interstate_cards_have (reasons.dead, card)            ? USE_NEVER
                                                                                      : USE_LATER;

          habits[i] = &reasons.steps[i].habits[use][card];
          scaled[i] = exposure * *habits[i];
          exposure = scaled[i] + (float) (i > 0);
        }
      for (guint i = reasons.len; i-- > 0; slope *= *habits[i])
        fit->gradient.all[habits[i] - fit->weights.all] += slope * scaled[i];
    }
}

static inline float
adam (float gradient, float *momentum, float *power)
{
  /* The offset keeps the averages of unused rows from decaying into slow subnormal numbers. */
  gradient += 1e-12F;
  *momentum += 0.1F * (gradient - *momentum);
  *power += 0.002F * (gradient * gradient - *power);
  return *momentum / (sqrtf (*power) + 1e-3F);
}

static void
descend (Fit *fit, gsize first, gsize count, float rate)
{
  for (gsize i = first; i < first + count; i++)
    {
      float push = adam (fit->gradient.all[i], &fit->momentum.all[i], &fit->power.all[i]);

      fit->weights.all[i] -= rate * (push + WEIGHT_DECAY * fit->weights.all[i]);
      fit->gradient.all[i] = 0;
    }
}

/* Habits are factors, so they move by factors. */
static void
descend_habits (Fit *fit, float rate)
{
  for (gsize i = FIRST_HABIT; i < FIRST_HABIT + N_WEIGHTS (InterstateHabits); i++)
    {
      float push = adam (fit->gradient.all[i], &fit->momentum.all[i], &fit->power.all[i]);
      float habit = fit->weights.all[i] * (1 - rate * push);

      fit->weights.all[i] = MAX (habit, LEAST_HABIT);
      fit->gradient.all[i] = 0;
    }
}

static void
descend_group (Fit *fit, Group *group, float rate)
{
  InterstateSummary push = { 0 };

  for (guint n = 0; n < group->len; n++)
    mm_lanes_add_scaled (push.units, fit->gradient.model.driver.rows[group->rows[n]].units, 1,
                         INTERSTATE_WIDTH);
  for (guint i = 0; i < INTERSTATE_WIDTH; i++)
    push.units[i] = adam (push.units[i], &group->momentum.units[i], &group->power.units[i]);
  for (guint n = 0; n < group->len; n++)
    mm_lanes_add_scaled (fit->weights.model.driver.rows[group->rows[n]].units, push.units, -rate,
                         INTERSTATE_WIDTH);
}

/* A unit that never fires never learns. Every position picks one of the options' rows, so raising
 * those raises the unit everywhere. */
static void
revive_units (Fit *fit, float rate)
{
  InterstateSummary *rows = &fit->weights.model.driver.rows[offsetof (InterstateRows, options)];

  for (guint unit = 0; unit < INTERSTATE_WIDTH; unit++)
    for (guint row = 0; row < SIZE (options) && fit->firings[unit] < MIN_FIRINGS; row++)
      rows[row].units[unit] += rate;
  memset (fit->firings, 0, sizeof fit->firings);
}

void
fit_descend_driver (Fit *fit, float pace)
{
  const gsize n_row_weights = N_WEIGHTS (fit->weights.model.driver.rows);

  for (guint i = 0; i < n_groups; i++)
    descend_group (fit, &groups[i], pace * GROUP_RATE);
  for (guint row = 0; row < INTERSTATE_N_ROWS; row++)
    descend (fit, row * INTERSTATE_WIDTH, INTERSTATE_WIDTH,
             pace * (grouped[row] ? GROUPED_ROW_RATE : LONE_ROW_RATE));
  descend (fit, n_row_weights, N_WEIGHTS (InterstateDriver) - n_row_weights, pace * HEAD_RATE);
  descend (fit, N_WEIGHTS (InterstateModel), N_WEIGHTS (FitLuck), pace * LUCK_RATE);
  descend_habits (fit, pace * HABIT_RATE);
  revive_units (fit, pace * REVIVAL_RATE);
}

void
fit_descend_judge (Fit *fit, float pace)
{
  descend (fit, N_WEIGHTS (InterstateDriver), N_WEIGHTS (InterstateJudge), pace * HEAD_RATE);
}
