#include "mm-save.h"

#include <glib/gi18n-lib.h>

#include "mm-games.h"
#include "mm-json.h"

#define FORMAT 1

/* Whatever the name is, the save must load again. */
static void
print_name (JsonBuilder *builder, const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);

  if (g_utf8_strlen (valid, -1) > MM_MAX_NAME_LENGTH)
    *g_utf8_offset_to_pointer (valid, MM_MAX_NAME_LENGTH) = '\0';
  mm_json_add_string (builder, "name", valid);
}

static void
print_seats (JsonBuilder *builder, const MmRecord *record)
{
  const MmCharacter *characters = record->history->game->characters;

  json_builder_begin_array (json_builder_set_member_name (builder, "seats"));
  for (const MmSeat *seat = record->seats; seat < record->seats + record->history->setup.n_seats;
       seat++)
    {
      json_builder_begin_object (builder);
      mm_json_add_string (builder, "player", mm_player_get_id (seat->player));
      if (characters != NULL)
        mm_json_add_string (builder, "character", characters[seat->character].id);
      if (seat->name != NULL)
        print_name (builder, seat->name);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

GBytes *
mm_save_print (const MmRecord *record)
{
  const MmHistory *history = record->history;
  const MmGame *game = history->game;
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  mm_json_add_int (builder, "format", FORMAT);
  mm_json_add_string (builder, "game", game->id);
  mm_json_add_int (builder, "seed", history->seed);
  if (record->id != NULL)
    mm_json_add_string (builder, "id", record->id);
  mm_json_add_boolean (builder, "assisted", record->assisted);

  json_builder_begin_object (json_builder_set_member_name (builder, "options"));
  for (guint i = 0; i < game->n_options; i++)
    mm_json_add_string (builder, game->options[i].name,
                        game->options[i].values[history->setup.options[i]]);
  json_builder_end_object (builder);

  print_seats (builder, record);

  json_builder_begin_array (json_builder_set_member_name (builder, "steps"));
  for (guint i = 0; i < history->entries->len; i++)
    {
      g_autofree char *text = game->format_step (mm_history_get_entry (history, i).step);

      json_builder_add_string_value (builder, text);
    }
  json_builder_end_array (builder);

  mm_json_add_int (builder, "cursor", history->cursor);
  json_builder_end_object (builder);
  return mm_json_print (builder);
}

static gboolean
parse_setup (JsonObject *root, const MmGame *game, MmSetup *setup, GError **error)
{
  JsonNode *options = mm_json_get (root, "options", JSON_TYPE_OBJECT, error);
  JsonNode *seats = options != NULL ? mm_json_get (root, "seats", JSON_TYPE_ARRAY, error) : NULL;
  JsonObjectIter iter;
  const char *name;
  JsonNode *value;

  if (seats == NULL)
    return FALSE;

  mm_setup_init (setup, game);
  json_object_iter_init (&iter, json_node_get_object (options));
  while (json_object_iter_next (&iter, &name, &value))
    {
      g_autofree char *shown = mm_excerpt (name);

      if (!mm_json_expect (value, shown, G_TYPE_STRING, error)
          || !mm_setup_set_option (setup, game, name, json_node_get_string (value), error))
        return mm_json_blame ("options", error);
    }

  return mm_setup_set_seats (setup, game, json_array_get_length (json_node_get_array (seats)),
                             error)
         || mm_json_blame ("seats", error);
}

/* Leaves `text` alone if the field is absent or empty. */
static gboolean
parse_optional_text (JsonObject *object, const char *field, char **text, GError **error)
{
  const char *value;

  if (!json_object_has_member (object, field))
    return TRUE;

  value = mm_json_get_string (object, field, error);
  if (value == NULL)
    return FALSE;
  if (g_utf8_strlen (value, -1) > MM_MAX_NAME_LENGTH)
    return mm_fail (error, MM_ERROR_TOO_LARGE, _ ("The field “%s” is too long"), field);

  if (*value != '\0')
    *text = g_strdup (value);
  return TRUE;
}

static gboolean
parse_seat (JsonNode *node, const MmGame *game, MmSeat *seat, GError **error)
{
  const char *ids[MM_MAX_SEATS + 1] = { NULL };
  g_autofree char *character = NULL;
  const char *player;
  JsonObject *object;

  if (!mm_json_expect (node, "seats", JSON_TYPE_OBJECT, error))
    return FALSE;

  object = json_node_get_object (node);
  player = mm_json_get_string (object, "player", error);
  if (player == NULL || !parse_optional_text (object, "name", &seat->name, error)
      || !parse_optional_text (object, "character", &character, error))
    return FALSE;
  if (!mm_parse_player (player, game->levels | MM_BIT (MM_PLAYER_HUMAN), &seat->player, error))
    return mm_json_blame ("player", error);
  if (game->characters == NULL || character == NULL)
    return TRUE;

  for (guint i = 0; i < game->max_seats; i++)
    ids[i] = game->characters[i].id;
  return mm_parse_choice (character, ids, &seat->character, error)
         || mm_json_blame ("character", error);
}

static gboolean
parse_seats (JsonObject *root, MmRecord *record, GError **error)
{
  JsonArray *seats = json_object_get_array_member (root, "seats");
  guint characters = 0;

  for (guint i = 0; i < record->history->setup.n_seats; i++)
    {
      if (!parse_seat (json_array_get_element (seats, i), record->history->game, &record->seats[i],
                       error))
        return FALSE;
      if (characters & MM_BIT (record->seats[i].character))
        return mm_fail (error, MM_ERROR_MALFORMED, _ ("Two seats have the same character"));
      characters |= MM_BIT (record->seats[i].character);
    }
  return TRUE;
}

static gboolean
parse_step (JsonNode *node, MmHistory *history, GError **error)
{
  g_autofree char *shown = NULL;
  MmStep step;

  if (!mm_json_expect (node, "steps", G_TYPE_STRING, error))
    {
      /* Translators: this goes before the sentence that says what is wrong. */
      g_prefix_error (error, _ ("Step %u: "), history->cursor + 1);
      return FALSE;
    }

  if (mm_game_parse_step (history->game, json_node_get_string (node), &step, error)
      && mm_history_push (history, step, NULL, NULL, error))
    return TRUE;

  shown = mm_excerpt (json_node_get_string (node));
  /* Translators: this goes before the sentence that says what is wrong. */
  g_prefix_error (error, _ ("Step %u, “%s”: "), history->cursor + 1, shown);
  return FALSE;
}

static gboolean
parse_steps (JsonObject *root, MmHistory *history, GError **error)
{
  JsonNode *node = mm_json_get (root, "steps", JSON_TYPE_ARRAY, error);
  JsonArray *steps;
  gint64 cursor;

  if (node == NULL)
    return FALSE;

  steps = json_node_get_array (node);
  for (guint i = 0; i < json_array_get_length (steps); i++)
    if (!parse_step (json_array_get_element (steps, i), history, error))
      return FALSE;

  if (!mm_json_get_int (root, "cursor", 0, history->entries->len, &cursor, error))
    return FALSE;
  mm_history_seek (history, (guint) cursor, NULL, NULL);
  return TRUE;
}

static gboolean
parse_marks (JsonObject *root, MmRecord *record, GError **error)
{
  JsonNode *assisted = json_object_get_member (root, "assisted");

  if (assisted != NULL && !mm_json_expect (assisted, "assisted", G_TYPE_BOOLEAN, error))
    return FALSE;

  record->assisted = assisted != NULL && json_node_get_boolean (assisted);
  return parse_optional_text (root, "id", &record->id, error);
}

MmRecord *
mm_save_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = mm_json_parse (bytes, FORMAT, error);
  g_autoptr (MmRecord) record = NULL;
  const char *id = root != NULL ? mm_json_get_string (root, "game", error) : NULL;
  const MmGame *game;
  MmSetup setup;
  gint64 seed;

  if (id == NULL)
    return NULL;

  game = mm_games_find (id, error);
  if (game == NULL)
    {
      mm_json_blame ("game", error);
      return NULL;
    }
  if (!mm_json_get_int (root, "seed", 0, G_MAXUINT32, &seed, error)
      || !parse_setup (root, game, &setup, error))
    return NULL;

  record = mm_record_new (game, &setup, (guint32) seed);
  if (!parse_marks (root, record, error) || !parse_seats (root, record, error)
      || !parse_steps (root, record->history, error))
    return NULL;
  return g_steal_pointer (&record);
}

gboolean
mm_save_write (const MmRecord *record, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = mm_save_print (record);

  return mm_json_write_file (file, bytes, error);
}

MmRecord *
mm_save_read (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = mm_json_read_file (file, error);

  return bytes != NULL ? mm_save_parse (bytes, error) : NULL;
}

static void
read_in_thread (GTask *task, gpointer file, gpointer task_data, GCancellable *cancellable)
{
  GError *error = NULL;
  MmRecord *record;

  if (g_task_return_error_if_cancelled (task))
    return;

  record = mm_save_read (file, &error);
  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) mm_record_free);
  else
    g_task_return_error (task, error);
}

void
mm_save_read_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                    gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, read_in_thread);
}

MmRecord *
mm_save_read_finish (GFile *file, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, file), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
