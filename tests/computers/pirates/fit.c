/* Fits the weights by self-play, and writes them to standard output as pirates-weights.inc.
 * The networks learn by TD(λ). The instinct learns to guess which plans the networks like. */
#include <math.h>
#include <stdlib.h>

#include "pirates-check.h"
#include "pirates-game.h"
#include "pirates-players.h"
#include "pirates-veteran.h"

#define MEMORY 60000
#define BATCH 64
#define REPLAYS 3
#define SHORTLIST 10
#define STUDY_ODDS 100
#define STUDY_SHARPNESS 16.0F
#define WHIM_ODDS 16
#define MAX_TURNS (PIRATES_LAST_ROUND * PIRATES_MAX_SEATS)
#define WEIGHTS_PER_LINE 16

/* Ways to play that self-play would soon give up, but that an opponent may have. */
typedef enum
{
  HABIT_NONE,
  HABIT_PLAYS_AS_HARD,
  HABIT_TAKES_PIECES,
  HABIT_LAUNCHES_ANYWHERE,
} Habit;

/* A position after an action, with the chances that it should have been given. */
typedef struct
{
  PiratesFeatures features;
  PiratesChances target;
  gboolean best_followed;
} Lesson;

typedef struct
{
  PiratesWeightList weights;
  PiratesWeightList slope;
  PiratesWeightList momentum;
  PiratesWeightList variance;
  float rate;
  float lambda;
  MmRandom random;
  PiratesHunches hunches;
  Lesson game[MAX_TURNS];
  Lesson memory[MEMORY];
  guint n_lessons;
  double surprise;
} School;

static float
random_weight (MmRandom *random)
{
  return ((float) mm_random_below (random, 2001) - 1000) / 6000;
}

/* One step of Adam, for the weights in one member of PiratesWeights. */
static void
descend (School *school, gsize offset, gsize size, float rate)
{
  for (gsize i = offset / sizeof (float); i < (offset + size) / sizeof (float); i++)
    {
      /* The small pull towards zero also keeps unused weights clear of subnormal numbers. */
      float slope = school->slope.list[i] - 1e-4F * school->weights.list[i] + 1e-9F;
      float *momentum = &school->momentum.list[i];
      float *variance = &school->variance.list[i];

      *momentum += 0.1F * (slope - *momentum);
      *variance += 0.002F * (slope * slope - *variance);
      school->weights.list[i] += rate * *momentum / (sqrtf (*variance) + 0.01F);
      school->slope.list[i] = 0;
    }
}

static void
add_scaled (float *restrict sums, const float *restrict terms, float scale)
{
  for (guint i = 0; i < PIRATES_NEURONS; i++)
    sums[i] += scale * terms[i];
}

static void
learn (School *school, const Lesson *lesson)
{
  const PiratesFeatures *features = &lesson->features;
  const PiratesNetwork *network = &school->weights.named.networks[pirates_battle (features)];
  PiratesNetwork *slope = &school->slope.named.networks[pirates_battle (features)];
  PiratesActivity activity;
  float shares[PIRATES_MAX_SEATS];

  pirates_network_run (network, features, &activity);
  pirates_share_out (activity.ratings, features->n_pirates, 1, shares);
  for (guint pirate = 0; pirate < features->n_pirates; pirate++)
    {
      float error = lesson->target.of[features->seats[pirate]] - shares[pirate];
      float blame[PIRATES_NEURONS];

      school->surprise += 1e-6 * (error * error - school->surprise);
      add_scaled (slope->output, activity.neurons[pirate], error);
      for (guint i = 0; i < PIRATES_NEURONS; i++)
        blame[i] = (float) (activity.neurons[pirate][i] > 0) * error * network->output[i];
      for (guint i = 0; i < PIRATES_N_FEATURES; i++)
        {
          add_scaled (slope->own[i], blame, features->values[pirate][i]);
          add_scaled (slope->rivals[i], blame, activity.rivals[pirate][i]);
        }
    }
}

static void
remember (School *school, const Lesson *lesson)
{
  school->memory[school->n_lessons++ % MEMORY] = *lesson;
  if (school->n_lessons % BATCH != 0)
    return;

  for (guint i = 0; i < REPLAYS * BATCH; i++)
    learn (school,
           &school->memory[mm_random_below (&school->random, MIN (school->n_lessons, MEMORY))]);
  descend (school, offsetof (PiratesWeights, networks), sizeof school->weights.named.networks,
           school->rate);
}

static float
chance_after (const School *school, const PiratesState *state, guint index)
{
  return pirates_try_plan (school->weights.named.networks, state, school->hunches.plans[index])
      .of[state->table.seat];
}

/* Tries every plan, teaches the instinct, and returns the index of the best. */
static guint
study (School *school, const PiratesState *state)
{
  static float odds[PIRATES_MAX_PLANS];
  static float wanted[PIRATES_MAX_PLANS];
  static float guessed[PIRATES_MAX_PLANS];
  const PiratesHunches *hunches = &school->hunches;
  guint best = 0;

  for (guint i = 0; i < hunches->n_plans; i++)
    {
      float chance = chance_after (school, state, i);

      odds[i] = logf ((chance + 1e-4F) / (1 - chance + 1e-4F)) / PIRATES_PROSPECTS_SHARPNESS;
      best = odds[i] > odds[best] ? i : best;
    }
  pirates_share_out (odds, hunches->n_plans, STUDY_SHARPNESS, wanted);
  pirates_share_out (hunches->appeal, hunches->n_plans, 1, guessed);
  for (guint i = 0; i < hunches->n_plans; i++)
    pirates_instinct_reinforce (&school->slope.named.instinct, &state->table, hunches, i,
                                wanted[i] - guessed[i]);
  descend (school, offsetof (PiratesWeights, instinct), sizeof (PiratesInstinct), 5 * school->rate);
  return best;
}

/* Returns the best plan found. `whim` is another that is worth trying. */
static PiratesPlan
think (School *school, const PiratesState *state, PiratesPlan *whim)
{
  PiratesHunches *hunches = &school->hunches;
  guint shortlist[SHORTLIST];
  guint count;
  guint best = 0;
  float best_chance = -1;

  pirates_instinct_rate (&school->weights.named.instinct, &state->table, hunches);
  count = pirates_hunches_shortlist (hunches, SHORTLIST, shortlist);
  *whim = hunches->plans[mm_random_one_in (&school->random, 3)
                             ? mm_random_below (&school->random, hunches->n_plans)
                             : shortlist[mm_random_below (&school->random, count)]];
  if (mm_random_one_in (&school->random, STUDY_ODDS))
    return hunches->plans[study (school, state)];

  for (guint i = 0; i < count; i++)
    {
      float chance = chance_after (school, state, shortlist[i]);

      if (chance > best_chance)
        {
          best_chance = chance;
          best = shortlist[i];
        }
    }
  return hunches->plans[best];
}

static gboolean
follow_habit (School *school, const PiratesTable *table, Habit habit, MmTurn *turn)
{
  const PiratesHunches *hunches = &school->hunches;

  if (habit == HABIT_PLAYS_AS_HARD || (habit == HABIT_LAUNCHES_ANYWHERE && table->round == 1))
    {
      pirates_manual_choose (table, MM_PLAYER_HARD, &school->random, turn);
      return TRUE;
    }
  for (guint i = 0; habit == HABIT_TAKES_PIECES && i < hunches->n_plans; i++)
    for (guint piece = 0; piece < PIRATES_PIECES; piece++)
      if (hunches->plans[i].to == table->pieces[piece].at && mm_random_one_in (&school->random, 3))
        {
          pirates_plan_to_turn (hunches->plans[i], table, turn);
          return TRUE;
        }
  return FALSE;
}

/* Plays one action, and tells the lesson before it what the best action was worth. */
static void
act (School *school, PiratesState *state, Habit habit, Lesson *previous)
{
  PiratesState imagined;
  PiratesPlan whim;
  PiratesPlan best;
  MmTurn turn;

  pirates_imagine (&state->table, &school->random, &imagined);
  best = think (school, &imagined, &whim);
  pirates_plan_apply (best, &imagined);
  previous->target = pirates_forecast (school->weights.named.networks, &imagined.table);
  previous->best_followed = FALSE;
  if (!follow_habit (school, &state->table, habit, &turn))
    {
      previous->best_followed =
          !mm_random_one_in (&school->random, WHIM_ODDS * state->table.n_seats);
      pirates_plan_to_turn (previous->best_followed ? best : whim, &state->table, &turn);
    }
  for (guint i = 0; i < turn.len; i++)
    pirates_game.apply (state, turn.steps[i], NULL);
}

/* Mostly duels, which are short. A few games start rich or late, since play seldom gets there. */
static void
set_up (MmRandom *random, PiratesState *state, Habit habits[PIRATES_MAX_SEATS])
{
  static const guint8 crowds[] = { 3, 3, 4, 4, 4, 4, 5, 6 };
  static const Habit mix[16] = { HABIT_PLAYS_AS_HARD,     HABIT_TAKES_PIECES,
                                 HABIT_TAKES_PIECES,      HABIT_LAUNCHES_ANYWHERE,
                                 HABIT_LAUNCHES_ANYWHERE, HABIT_LAUNCHES_ANYWHERE,
                                 HABIT_LAUNCHES_ANYWHERE };
  gboolean rich = mm_random_one_in (random, 12);
  MmSetup setup;

  mm_setup_init (&setup, &pirates_game);
  setup.n_seats =
      mm_random_one_in (random, 6) ? crowds[mm_random_below (random, G_N_ELEMENTS (crowds))] : 2;
  setup.options[PIRATES_OPTION_SIZE] = mm_random_below (random, CHART_LARGE + 1);
  setup.options[PIRATES_OPTION_HINTS] = !mm_random_one_in (random, 3);
  pirates_start (state, &setup);
  for (guint seat = 0; seat < PIRATES_MAX_SEATS; seat++)
    {
      habits[seat] = mix[mm_random_below (random, G_N_ELEMENTS (mix))];
      state->table.pirates[seat].cash +=
          rich ? (int) mm_random_below (random, 100) * PIRATES_GUN_PRICE : 0;
    }
  if (mm_random_one_in (random, 25))
    state->table.round = PIRATES_LAST_ROUND - mm_random_below (random, 60);
}

static void
play (School *school)
{
  MmRandom *random = &school->random;
  guint64 seed = mm_random_next (random);
  Habit habits[PIRATES_MAX_SEATS];
  PiratesChances outcome;
  PiratesState state;
  guint count = 0;

  set_up (random, &state, habits);
  mm_game_settle (&pirates_game, &state, seed);
  while (state.table.phase != PIRATES_OVER && !pirates_must_pass (&state.table))
    {
      Lesson *lesson = &school->game[count++];
      gboolean before_the_shots = !mm_random_one_in (random, 4);

      lesson->best_followed = TRUE;
      if (before_the_shots)
        pirates_measure (&state.table, &lesson->features);
      mm_game_settle (&pirates_game, &state, seed);
      if (state.table.phase == PIRATES_OVER || pirates_must_pass (&state.table))
        {
          lesson->target = pirates_forecast (school->weights.named.networks, &state.table);
          count -= !before_the_shots;
          break;
        }
      if (!before_the_shots)
        pirates_measure (&state.table, &lesson->features);
      act (school, &state, habits[state.table.seat], lesson);
    }

  outcome = pirates_forecast (school->weights.named.networks, &state.table);
  while (count-- > 0)
    {
      Lesson *lesson = &school->game[count];

      for (guint seat = 0; lesson->best_followed && seat < PIRATES_MAX_SEATS; seat++)
        lesson->target.of[seat] += school->lambda * (outcome.of[seat] - lesson->target.of[seat]);
      outcome = lesson->target;
      remember (school, lesson);
    }
}

int
main (int argc, char **argv)
{
  int positions = 1000000;
  int seed = 1;
  double rate = 0.002;
  double lambda = 0.75;
  gboolean afresh = FALSE;
  const GOptionEntry entries[] = {
    { "positions", 0, 0, G_OPTION_ARG_INT, &positions, "How many positions to learn from", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Which games to play", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, "The learning rate at the start", "R" },
    { "lambda", 0, 0, G_OPTION_ARG_DOUBLE, &lambda, "How far to trust what happened next", "L" },
    { "afresh", 0, 0, G_OPTION_ARG_NONE, &afresh, "Start from random weights" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("> pirates-weights.inc");
  g_autoptr (GError) error = NULL;
  g_autofree School *school = g_new0 (School, 1);
  guint games = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  school->lambda = (float) lambda;
  school->random.state = mm_random_mix ((guint64) seed);
  for (guint i = 0; i < PIRATES_N_WEIGHTS; i++)
    school->weights.list[i] = afresh ? random_weight (&school->random) : pirates_weights.list[i];
  for (; (int) school->n_lessons < positions; games++)
    {
      school->rate = (float) (rate * (1.02 - (double) school->n_lessons / positions));
      play (school);
    }

  g_printerr ("%u games, mean squared error %.4f\n", games, school->surprise);
  g_print ("/* Written by tests/computers/pirates/fit.c. */\n");
  for (guint i = 0; i < PIRATES_N_WEIGHTS; i++)
    g_print ("%.3f,%c", school->weights.list[i], (i + 1) % WEIGHTS_PER_LINE == 0 ? '\n' : ' ');
  return EXIT_SUCCESS;
}
