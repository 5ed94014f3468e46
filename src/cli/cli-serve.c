#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli.h"
#include "mm-games.h"
#include "mm-save.h"

#define ALL_SEATS G_MAXUINT
#define SPACES " \t"

typedef struct
{
  MmRecord **record; /* holds NULL until a game is started or loaded */
  const char *rest;  /* the line after the command's name */
  GStrv words;       /* the same, split */
  JsonObject *reply;
} Request;

static JsonArray *
add_steps (Request *request)
{
  return cli_add_list (request->reply, "steps");
}

static void
add_step (JsonArray *steps, const MmGame *game, MmStep step)
{
  g_autofree char *text = game->format_step (step);

  json_array_add_string_element (steps, text);
}

static void
report_step (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer steps)
{
  add_step (steps, history->game, entry.step);
}

static gboolean
adopt (Request *request, MmRecord *record)
{
  g_clear_pointer (request->record, mm_record_free);
  *request->record = record;
  json_object_set_int_member (request->reply, "seed", record->history->seed);
  mm_history_settle (record->history, report_step, add_steps (request));
  return TRUE;
}

static gboolean
parse_setting (char *word, const MmGame *game, MmSetup *setup, guint32 *seed, GError **error)
{
  const char *value = cli_split_assignment (word, error);

  if (value == NULL)
    return FALSE;
  if (g_str_equal (word, "seed"))
    return mm_parse_seed (value, seed, error);
  if (g_str_equal (word, "seats"))
    {
      gint64 seats = 0;

      g_ascii_string_to_signed (value, 10, 0, G_MAXINT, &seats, NULL);
      return mm_setup_set_seats (setup, game, seats, error);
    }
  return mm_setup_set_option (setup, game, word, value, error);
}

static gboolean
serve_new (Request *request, MmHistory *history, GError **error)
{
  const MmGame *game = mm_games_find (request->words[0], error);
  guint32 seed = g_random_int ();
  MmSetup setup;

  if (game == NULL)
    return FALSE;

  mm_setup_init (&setup, game);
  for (GStrv word = request->words + 1; *word != NULL; word++)
    if (!parse_setting (*word, game, &setup, &seed, error))
      return FALSE;
  return adopt (request, mm_record_new (game, &setup, seed));
}

static gboolean
serve_legal (Request *request, MmHistory *history, GError **error)
{
  g_autoptr (GArray) legal = g_array_new (FALSE, FALSE, sizeof (MmStep));
  JsonArray *steps = add_steps (request);

  if (mm_history_get_actor (history) >= 0)
    history->game->legal (history->state, legal);
  for (guint i = 0; i < legal->len; i++)
    add_step (steps, history->game, g_array_index (legal, MmStep, i));
  return TRUE;
}

static gboolean
serve_play (Request *request, MmHistory *history, GError **error)
{
  MmStep step;

  return mm_game_parse_step (history->game, request->rest, &step, error)
         && mm_history_play (history, step, report_step, add_steps (request), error);
}

static gboolean
parse_effort (GStrv words, guint *effort, GError **error)
{
  static const char *const names[] = { "effort", NULL };
  const char *value;
  guint index;

  if (words[0] == NULL)
    return TRUE;

  value = cli_split_assignment (words[0], error);
  return value != NULL && mm_parse_choice (words[0], names, &index, error)
         && cli_parse_count (names[0], value, CLI_MAX_EFFORT, effort, error)
         && mm_parse_end (words[1], error);
}

static gboolean
serve_think (Request *request, MmHistory *history, GError **error)
{
  const MmGame *game = history->game;
  MmThinking thinking = mm_history_get_thinking (history);
  g_autofree gpointer view = NULL;
  JsonArray *steps = add_steps (request);
  MmPlayer level;
  MmTurn turn;

  if (!mm_parse_player (request->words[0], game->levels, &level, error)
      || !parse_effort (request->words + 1, &thinking.effort, error))
    return FALSE;
  if (mm_history_get_actor (history) == MM_ACTOR_NOBODY)
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("The game is over"));

  view = mm_history_dup_view (history, mm_history_get_actor (history));
  game->choose (view, level, &thinking, &turn);
  for (guint i = 0; i < turn.len; i++)
    add_step (steps, game, turn.steps[i]);
  return TRUE;
}

static gboolean
serve_undo (Request *request, MmHistory *history, GError **error)
{
  guint index;

  if (!mm_history_find_previous (history, ALL_SEATS, &index))
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("There is nothing to undo"));

  mm_history_seek (history, index, NULL, NULL);
  (*request->record)->assisted = TRUE;
  return TRUE;
}

static gboolean
serve_redo (Request *request, MmHistory *history, GError **error)
{
  JsonArray *steps = add_steps (request);

  if (history->cursor == history->entries->len)
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("There is nothing to redo"));

  mm_history_seek (history, history->cursor + 1, report_step, steps);
  mm_history_settle (history, report_step, steps);
  return TRUE;
}

static gboolean
serve_state (Request *request, MmHistory *history, GError **error)
{
  g_autoptr (GVariant) dump = g_variant_ref_sink (history->game->dump (history->state));
  JsonNode *node = json_gvariant_serialize (dump);
  JsonObject *state = json_node_get_object (node);
  JsonArray *winners = json_array_new ();
  MmStanding standing = mm_history_get_standing (history);

  MM_FOR_EACH_BIT (seat, standing.winners)
    json_array_add_int_element (winners, (gint64) seat);
  json_object_set_string_member (state, "game", history->game->id);
  json_object_set_int_member (state, "round", standing.round);
  json_object_set_boolean_member (state, "over", standing.over);
  json_object_set_array_member (state, "winners", winners);
  json_object_set_member (request->reply, "state", node);
  return TRUE;
}

static GFile *
parse_path (const Request *request, GError **error)
{
  if (*request->rest != '\0')
    return g_file_new_for_path (request->rest);

  mm_fail (error, MM_ERROR_MALFORMED, _ ("The name of a file is missing"));
  return NULL;
}

static gboolean
serve_save (Request *request, MmHistory *history, GError **error)
{
  g_autoptr (GFile) file = parse_path (request, error);

  return file != NULL && mm_save_write (*request->record, file, error);
}

static gboolean
serve_load (Request *request, MmHistory *history, GError **error)
{
  g_autoptr (GFile) file = parse_path (request, error);
  MmRecord *record = file != NULL ? mm_save_read (file, error) : NULL;

  return record != NULL && adopt (request, record);
}

typedef enum
{
  NEEDS_GAME = 1 << 0,
  TAKES_WORDS = 1 << 1,
} CommandFlags;

static const struct
{
  const char *name;
  gboolean (*run) (Request *request, MmHistory *history, GError **error);
  CommandFlags flags;
} commands[] = {
  { "new", serve_new, TAKES_WORDS },
  { "legal", serve_legal, NEEDS_GAME },
  { "play", serve_play, NEEDS_GAME | TAKES_WORDS },
  { "think", serve_think, NEEDS_GAME | TAKES_WORDS },
  { "undo", serve_undo, NEEDS_GAME },
  { "redo", serve_redo, NEEDS_GAME },
  { "state", serve_state, NEEDS_GAME },
  { "save", serve_save, NEEDS_GAME | TAKES_WORDS },
  { "load", serve_load, TAKES_WORDS },
};

static gboolean
run_line (MmRecord **record, const char *line, JsonObject *reply, GError **error)
{
  const char *names[G_N_ELEMENTS (commands) + 1] = { NULL };
  g_auto (GStrv) words = mm_split_words (line);
  Request request = { record, line + strspn (line, SPACES), words + 1, reply };
  guint index;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    names[i] = commands[i].name;
  if (!mm_parse_choice (words[0], names, &index, error))
    return FALSE;
  if (!(commands[index].flags & TAKES_WORDS) && !mm_parse_end (words[1], error))
    return FALSE;
  if (commands[index].flags & NEEDS_GAME && *record == NULL)
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("There is no game yet; use “new” or “load”"));

  request.rest += strlen (words[0]);
  request.rest += strspn (request.rest, SPACES);
  return commands[index].run (&request, *record != NULL ? (*record)->history : NULL, error);
}

static void
answer (MmRecord **record, char *line, gsize length)
{
  g_autoptr (JsonObject) reply = json_object_new ();
  g_autoptr (GError) error = NULL;

  json_object_set_boolean_member (reply, "ok", TRUE);
  if (strlen (line) < length)
    mm_fail (&error, MM_ERROR_MALFORMED, _ ("The line holds a zero byte"));
  else
    {
      while (length > 0 && (line[length - 1] == '\n' || line[length - 1] == '\r'))
        line[--length] = '\0';
      run_line (record, line, reply, &error);
    }

  if (error != NULL)
    {
      g_autofree char *message = g_utf8_make_valid (error->message, -1);

      json_object_remove_member (reply, "steps");
      json_object_set_boolean_member (reply, "ok", FALSE);
      json_object_set_string_member (reply, "error", message);
    }

  cli_print_json (reply);
  fflush (stdout);
}

gboolean
cli_serve (GStrv *arguments, GError **error)
{
  g_autoptr (MmRecord) record = NULL;
  g_autofree char *line = NULL;
  gsize capacity = 0;

  if (!cli_parse_flags (arguments, "serve",
                        _ ("Read one command a line, and answer each with one line of JSON."), NULL,
                        error)
      || !mm_parse_end ((*arguments)[1], error))
    return FALSE;

  for (gssize length; (length = getline (&line, &capacity, stdin)) >= 0;)
    answer (&record, line, (gsize) length);
  return TRUE;
}
