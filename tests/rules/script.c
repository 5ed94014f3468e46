#include "script.h"

#define SEEDS 2000

static const MmGame *game;
static gpointer state;
static MmEvents events;

void
script_start (const MmGame *new_game, gpointer new_state, guint n_seats, const char *options)
{
  g_auto (GStrv) words = g_strsplit_set (options, " =", -1);
  MmSetup setup;

  game = new_game;
  state = new_state;
  mm_setup_init (&setup, game);
  g_assert_true (mm_setup_set_seats (&setup, game, n_seats, NULL));
  for (GStrv word = words; *word != NULL; word += 2)
    g_assert_true (mm_setup_set_option (&setup, game, word[0], word[1], NULL));
  game->start (state, &setup);
}

static MmStep
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  MmStep step = { 0 };

  mm_game_parse_step (game, text, &step, &error);
  g_assert_no_error (error);
  return step;
}

void
script_play (const char *steps)
{
  g_auto (GStrv) texts = g_strsplit (steps, "; ", -1);

  for (GStrv text = texts; *text != NULL; text++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (game->actor (state), !=, MM_ACTOR_NOBODY);
      if (!game->check (state, parse (*text), &error))
        g_error ("“%s” was refused: %s", *text, error->message);
      events.len = 0;
      game->apply (state, parse (*text), &events);
    }
}

const char *
script_get_words (void)
{
  static const char *const names[] = { "A", "B", "C", "D", "E", "F", NULL };
  g_auto (GStrv) sentences = g_new0 (char *, events.len + 1);
  char *words;

  for (guint i = 0; i < events.len; i++)
    sentences[i] = game->describe_event (events.items[i], names);
  words = g_strjoinv (" ", sentences);
  g_test_queue_free (words);
  return words;
}

gboolean
script_allows (const char *step)
{
  return game->check (state, parse (step), NULL);
}

void
script_assert_refused (const char *step, const char *words)
{
  g_autoptr (GError) error = NULL;

  if (game->check (state, parse (step), &error))
    g_error ("“%s” was allowed", step);
  g_assert_error (error, MM_ERROR, MM_ERROR_ILLEGAL);
  if (strstr (error->message, words) == NULL)
    g_error ("“%s” was refused for another reason: %s", step, error->message);
}

char *
script_think (MmPlayer level, guint64 seed)
{
  g_autofree gpointer view = g_malloc0 (game->view_size);
  MmThinking thinking = { mm_random_mix (seed), MM_FULL_EFFORT, 1 };
  GString *text = g_string_new (NULL);
  MmTurn turn;

  game->view (state, game->actor (state), view);
  game->choose (view, level, &thinking, &turn);
  for (guint i = 0; i < turn.len; i++)
    {
      g_autofree char *step = game->format_step (turn.steps[i]);

      g_string_append_printf (text, i > 0 ? "; %s" : "%s", step);
    }
  return g_string_free (text, FALSE);
}

double
script_share (MmPlayer level, const char *pattern)
{
  guint count = 0;

  for (guint seed = 0; seed < SEEDS; seed++)
    {
      g_autofree char *turn = script_think (level, seed);

      count += g_pattern_match_simple (pattern, turn);
    }
  return (double) count / SEEDS;
}

void
script_assert_turns (MmPlayer level, const char *turns)
{
  g_auto (GStrv) patterns = g_strsplit (turns, " | ", -1);
  g_autofree char *example = script_think (level, 0);
  double total = 0;

  for (GStrv pattern = patterns; *pattern != NULL; pattern++)
    {
      double share = script_share (level, *pattern);

      if (share == 0)
        g_error ("“%s” was never chosen; “%s” was", *pattern, example);
      total += share;
    }
  if (total < 1 - 0.5 / SEEDS)
    g_error ("Only %.3f of the turns were among “%s”", total, turns);
}

MmStanding
script_get_standing (void)
{
  MmStanding standing;

  game->standing (state, &standing);
  return standing;
}
