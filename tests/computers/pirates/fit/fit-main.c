/* Runs the school, and prints the weights as pirates-weights.inc. */
#include <math.h>
#include <stdlib.h>

#include "fit.h"

#define WEIGHTS_PER_LINE 16

static float
random_weight (MmRandom *random)
{
  return ((float) mm_random_below (random, 2001) - 1000) / 6000;
}

void
school_descend (School *school, gsize offset, gsize size, float rate)
{
  for (gsize i = offset / sizeof (float); i < (offset + size) / sizeof (float); i++)
    {
      /* The small pull towards zero also keeps unused weights clear of subnormal numbers. */
      float slope = school->slope.list[i] - 1e-4F * school->weights.list[i] + 1e-9F;
      float *momentum = &school->momentum.list[i];
      float *variance = &school->variance.list[i];

      *momentum += 0.1F * (slope - *momentum);
      *variance += 0.002F * (slope * slope - *variance);
      school->weights.list[i] += school->pace * rate * *momentum / (sqrtf (*variance) + 0.01F);
      school->slope.list[i] = 0;
    }
}

int
main (int argc, char **argv)
{
  int positions = 1000000;
  int seed = 1;
  double rate = 0.002;
  double instinct_rate = 0.003;
  double lambda = 0.75;
  int study_odds = 50;
  gboolean afresh = FALSE;
  const GOptionEntry entries[] = {
    { "positions", 0, 0, G_OPTION_ARG_INT, &positions, "How many positions to learn from", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Which games to play", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &rate, "The networks' learning rate at the start", "R" },
    { "instinct-rate", 0, 0, G_OPTION_ARG_DOUBLE, &instinct_rate, "The instinct's", "R" },
    { "study-odds", 0, 0, G_OPTION_ARG_INT, &study_odds,
      "The instinct learns from one position in N", "N" },
    { "lambda", 0, 0, G_OPTION_ARG_DOUBLE, &lambda, "How far to trust what happened next", "L" },
    { "afresh", 0, 0, G_OPTION_ARG_NONE, &afresh, "Start from random weights" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("> pirates-weights.inc");
  g_autoptr (GError) error = NULL;
  static School school;
  guint games = 0;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }

  school.rate = (float) rate;
  school.instinct_rate = (float) instinct_rate;
  school.study_odds = MAX (study_odds, 1);
  school.lambda = (float) lambda;
  school.random.state = mm_random_mix ((guint64) seed);
  for (guint i = 0; i < PIRATES_N_WEIGHTS; i++)
    school.weights.list[i] = afresh ? random_weight (&school.random) : pirates_weights.list[i];
  for (; (int) school.n_lessons < positions; games++)
    {
      school.pace = (float) (1.02 - (double) school.n_lessons / positions);
      school_play_game (&school);
    }

  g_printerr ("%u games, mean squared error %.4f\n", games, school.surprise);
  g_print ("/* Written by tests/computers/pirates/fit. */\n");
  for (guint i = 0; i < PIRATES_N_WEIGHTS; i++)
    g_print ("%.3f,%c", school.weights.list[i], (i + 1) % WEIGHTS_PER_LINE == 0 ? '\n' : ' ');
  return EXIT_SUCCESS;
}
