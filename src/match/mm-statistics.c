#include "mm-statistics.h"

#include "mm-games.h"
#include "mm-json.h"

#define FORMAT 1

static void
clear_result (gpointer result)
{
  g_free (((MmResult *) result)->id);
}

GArray *
mm_statistics_new (void)
{
  GArray *results = g_array_new (FALSE, FALSE, sizeof (MmResult));

  g_array_set_clear_func (results, clear_result);
  return results;
}

gboolean
mm_statistics_add (GArray *results, const MmRecord *record)
{
  MmStanding standing = mm_history_get_standing (record->history);
  guint humans = mm_record_get_humans (record);
  MmResult result = { .game = record->history->game,
                      .won = (standing.winners & humans) != 0,
                      .assisted = record->assisted };

  if (!standing.over || record->id == NULL || mm_bits_count (humans) != 1)
    return FALSE;
  for (guint i = 0; i < results->len; i++)
    if (g_str_equal (g_array_index (results, MmResult, i).id, record->id))
      return FALSE;

  result.id = g_strdup (record->id);
  result.score = standing.scores[mm_bits_lowest (humans)];
  for (guint seat = 0; seat < record->history->setup.n_seats; seat++)
    result.level = MAX (result.level, record->seats[seat].player);
  g_array_append_val (results, result);
  return TRUE;
}

MmTally
mm_statistics_tally (const GArray *results, const MmGame *game, MmPlayer level, gboolean assisted)
{
  MmTally tally = { 0 };

  for (guint i = 0; i < results->len; i++)
    {
      const MmResult *result = &g_array_index (results, MmResult, i);

      if (result->game != game || result->level != level || result->assisted != assisted)
        continue;

      tally.played++;
      tally.won += result->won;
      tally.streak = result->won ? tally.streak + 1 : 0;
      tally.best_streak = MAX (tally.best_streak, tally.streak);
      tally.best_score = MAX (tally.best_score, result->score);
    }
  return tally;
}

GBytes *
mm_statistics_print (const GArray *results)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  json_builder_begin_object (builder);
  mm_json_add_int (builder, "format", FORMAT);
  json_builder_begin_array (json_builder_set_member_name (builder, "results"));
  for (guint i = 0; i < results->len; i++)
    {
      const MmResult *result = &g_array_index (results, MmResult, i);

      json_builder_begin_object (builder);
      mm_json_add_string (builder, "id", result->id);
      mm_json_add_string (builder, "game", result->game->id);
      mm_json_add_string (builder, "level", mm_player_get_id (result->level));
      mm_json_add_int (builder, "score", result->score);
      mm_json_add_boolean (builder, "won", result->won);
      mm_json_add_boolean (builder, "assisted", result->assisted);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  return mm_json_print (builder);
}

static gboolean
parse_result (JsonNode *node, MmResult *result, GError **error)
{
  JsonObject *object;
  gint64 score;

  if (!mm_json_expect (node, "results", JSON_TYPE_OBJECT, error))
    return FALSE;

  object = json_node_get_object (node);
  if (!mm_json_get_string (object, "id", error) || !mm_json_get_string (object, "game", error)
      || !mm_json_get_string (object, "level", error)
      || !mm_json_get_int (object, "score", 0, G_MAXINT, &score, error)
      || !mm_json_get (object, "won", G_TYPE_BOOLEAN, error)
      || !mm_json_get (object, "assisted", G_TYPE_BOOLEAN, error))
    return FALSE;

  result->game = mm_games_find (json_object_get_string_member (object, "game"), error);
  if (result->game == NULL
      || !mm_parse_player (json_object_get_string_member (object, "level"), result->game->levels,
                           &result->level, error))
    return FALSE;

  result->id = g_strdup (json_object_get_string_member (object, "id"));
  result->score = (int) score;
  result->won = json_object_get_boolean_member (object, "won");
  result->assisted = json_object_get_boolean_member (object, "assisted");
  return TRUE;
}

GArray *
mm_statistics_parse (GBytes *bytes, GError **error)
{
  g_autoptr (JsonObject) root = mm_json_parse (bytes, FORMAT, error);
  JsonNode *list = root != NULL ? mm_json_get (root, "results", JSON_TYPE_ARRAY, error) : NULL;
  g_autoptr (GArray) results = mm_statistics_new ();

  if (list == NULL)
    return NULL;

  for (guint i = 0; i < json_array_get_length (json_node_get_array (list)); i++)
    {
      MmResult result;

      if (!parse_result (json_array_get_element (json_node_get_array (list), i), &result, error))
        return NULL;
      g_array_append_val (results, result);
    }
  return g_steal_pointer (&results);
}
