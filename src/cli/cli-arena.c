#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <unistd.h>

#include "cli.h"
#include "mm-arena.h"
#include "mm-games.h"

#define USUAL_GAMES 1000
#define USUAL_SEARCH_GAMES 60
#define MAX_GAMES 1000000000
#define MAX_THREADS 64

typedef struct
{
  char *games;
  char *seed;
  char *effort;
  char *threads;
  GStrv options;
  gboolean json;
} Flags;

static void
flags_clear (Flags *flags)
{
  g_free (flags->games);
  g_free (flags->seed);
  g_free (flags->effort);
  g_free (flags->threads);
  g_strfreev (flags->options);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static void
show_progress (guint done, guint total)
{
  if (done < total)
    fprintf (stderr, "\r%u / %u", done, total);
  else
    fputs ("\r\033[K", stderr);
}

static gboolean
parse_entrants (MmArena *arena, GStrv words, GError **error)
{
  arena->game = mm_games_find (words[0], error);
  if (arena->game == NULL)
    return FALSE;

  mm_setup_init (&arena->setup, arena->game);
  if (!mm_setup_set_seats (&arena->setup, arena->game, g_strv_length (words + 1), error))
    {
      /* Translators: this goes before the sentence that says how many seats there may be. */
      g_prefix_error_literal (error, _ ("Name one level for each seat. "));
      return FALSE;
    }

  for (guint i = 0; i < arena->setup.n_seats; i++)
    {
      if (!mm_parse_player (words[i + 1], arena->game->levels, &arena->entrants[i].level, error))
        return FALSE;
      if (arena->entrants[i].level == MM_PLAYER_EXPERT)
        arena->games = USUAL_SEARCH_GAMES;
    }
  return TRUE;
}

static gboolean
parse_flags (MmArena *arena, const Flags *flags, GError **error)
{
  for (GStrv option = flags->options; option != NULL && *option != NULL; option++)
    {
      const char *value = cli_split_assignment (*option, error);

      if (value == NULL || !mm_setup_set_option (&arena->setup, arena->game, *option, value, error))
        return FALSE;
    }

  return (flags->seed == NULL || mm_parse_seed (flags->seed, &arena->seed, error))
         && (flags->games == NULL
             || cli_parse_count ("--games", flags->games, MAX_GAMES, &arena->games, error))
         && (flags->effort == NULL
             || cli_parse_count ("--effort", flags->effort, CLI_MAX_EFFORT, &arena->effort, error))
         && (flags->threads == NULL
             || cli_parse_count ("--threads", flags->threads, MAX_THREADS, &arena->n_threads,
                                 error));
}

static void
print_json (const MmArena *arena, const MmArenaResult *result)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *levels = cli_add_list (object, "levels");
  JsonArray *wins = cli_add_list (object, "wins");
  JsonArray *lows = cli_add_list (object, "wins_low");
  JsonArray *highs = cli_add_list (object, "wins_high");
  JsonArray *means = cli_add_list (object, "move_ms");
  JsonArray *tails = cli_add_list (object, "move_ms_p95");

  for (guint i = 0; i < arena->setup.n_seats; i++)
    {
      json_array_add_string_element (levels, mm_player_get_id (arena->entrants[i].level));
      json_array_add_double_element (wins, result->entrants[i].share);
      json_array_add_double_element (lows, result->entrants[i].low);
      json_array_add_double_element (highs, result->entrants[i].high);
      json_array_add_double_element (means, result->entrants[i].mean_move_ms);
      json_array_add_double_element (tails, result->entrants[i].p95_move_ms);
    }
  json_object_set_string_member (object, "game", arena->game->id);
  json_object_set_int_member (object, "games", arena->games);
  json_object_set_int_member (object, "seed", arena->seed);
  json_object_set_double_member (object, "first_mover_wins", result->first_mover_share);
  json_object_set_int_member (object, "median_rounds", result->median_rounds);
  json_object_set_int_member (object, "turns", (gint64) result->turns);
  json_object_set_double_member (object, "cpu_seconds", result->cpu_seconds);
  json_object_set_double_member (object, "wall_seconds", result->wall_seconds);
  cli_print_json (object);
}

static void
print_table (const MmArena *arena, const MmArenaResult *result)
{
  for (guint i = 0; i < arena->setup.n_seats; i++)
    {
      const MmEntrantResult *entrant = &result->entrants[i];

      printf (
          _ ("%-8s wins %5.1f%% (95%% interval %.1f–%.1f); %.3g ms a move, 95%% within %.3g ms\n"),
          mm_player_get_id (arena->entrants[i].level), 100 * entrant->share, 100 * entrant->low,
          100 * entrant->high, entrant->mean_move_ms, entrant->p95_move_ms);
    }
  printf (_ ("Games: %u, from seed %u\n"), arena->games, arena->seed);
  printf (_ ("Won by the first mover: %.1f%%\n"), 100 * result->first_mover_share);
  printf (_ ("Turns a game: %.1f; median rounds: %u\n"), (double) result->turns / arena->games,
          result->median_rounds);
  printf (_ ("Turns a second: %'.0f, or %'.0f for each core\n"),
          (double) result->turns / result->wall_seconds,
          (double) result->turns / result->cpu_seconds);
}

gboolean
cli_arena (GStrv *arguments, GError **error)
{
  g_auto (Flags) flags = { NULL };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &flags.games, N_ ("How many games to play"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &flags.seed,
      N_ ("The seed from which the games’ seeds derive"), "N" },
    { "effort", 0, 0, G_OPTION_ARG_STRING, &flags.effort, N_ ("Scale the work of a search"),
      "PERCENT" },
    { "option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &flags.options, N_ ("Set an option of the game"),
      "NAME=VALUE" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &flags.threads, N_ ("How many cores to use"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &flags.json, N_ ("Print the result as JSON") },
    { NULL },
  };
  MmArena arena = {
    .games = USUAL_GAMES,
    .seed = 1,
    .effort = MM_FULL_EFFORT,
    .n_threads = g_get_num_processors (),
    .progress = isatty (STDERR_FILENO) ? show_progress : NULL,
  };
  MmArenaResult result;

  if (!cli_parse_flags (
          arguments, "arena interstate|pirates LEVEL LEVEL…",
          _ ("Play computers against each other: easy, hard, expert, and in Pirates veteran."),
          entries, error)
      || !parse_entrants (&arena, *arguments + 1, error) || !parse_flags (&arena, &flags, error))
    return FALSE;

  mm_arena_run (&arena, &result);
  (flags.json ? print_json : print_table) (&arena, &result);
  return TRUE;
}
