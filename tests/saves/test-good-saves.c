/* Saves that must load: fixtures, round trips, and files that other programs have handled. */
#include <json-glib/json-glib.h>

#include "big-games.h"
#include "mm-games.h"
#include "pirates-rules.h"
#include "texts.h"

static void
assert_same (const MmRecord *a, const MmRecord *b)
{
  gsize state_size = a->history->game->state_size;

  g_assert_true (a->history->game == b->history->game);
  g_assert_cmpmem (&a->history->setup, sizeof (MmSetup), &b->history->setup, sizeof (MmSetup));
  g_assert_cmpuint (a->history->seed, ==, b->history->seed);
  g_assert_cmpuint (a->history->cursor, ==, b->history->cursor);
  g_assert_cmpuint (a->history->entries->len, ==, b->history->entries->len);
  for (guint i = 0; i < a->history->entries->len; i++)
    g_assert_cmpuint (mm_history_get_entry (a->history, i).step.bits, ==,
                      mm_history_get_entry (b->history, i).step.bits);
  g_assert_cmpmem (a->history->state, state_size, b->history->state, state_size);
  g_assert_cmpstr (a->id, ==, b->id);
  g_assert_cmpint (a->assisted, ==, b->assisted);
  for (guint seat = 0; seat < a->history->setup.n_seats; seat++)
    {
      g_assert_cmpuint (a->seats[seat].player, ==, b->seats[seat].player);
      g_assert_cmpuint (a->seats[seat].character, ==, b->seats[seat].character);
      g_assert_cmpstr (a->seats[seat].name, ==, b->seats[seat].name);
    }
}

/* Takes `text`. */
static void
assert_loads_as (char *text, const MmRecord *expected)
{
  g_autoptr (MmRecord) loaded = text_load (text);

  assert_same (loaded, expected);
  g_free (text);
}

static void
assert_round_trip (const MmRecord *record)
{
  assert_loads_as (text_of_record (record), record);
}

static void
test_interstate_fixture (void)
{
  g_autoptr (MmRecord) record = text_load_fixture ("interstate");
  MmStanding standing = mm_history_get_standing (record->history);

  g_assert_cmpuint (record->history->seed, ==, 1991);
  g_assert_cmpstr (record->seats[0].name, ==, "Ада");
  g_assert_cmpuint (record->seats[1].player, ==, MM_PLAYER_HARD);
  g_assert_cmpuint (standing.winners, ==, MM_BIT (1));
  g_assert_cmpint (standing.scores[0], ==, 4800);
  g_assert_cmpint (standing.scores[1], ==, 7275);
}

static void
test_pirates_fixture (void)
{
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");
  g_autofree char *summary = mm_record_summarize (record);
  const PiratesState *state = record->history->state;

  g_assert_cmpstr (summary, ==, "Won by Ада");
  g_assert_cmpuint (state->table.round, ==, 26);
  g_assert_cmpuint (state->table.odds, ==, ODDS_FREQUENTLY);
  g_assert_cmpint (state->table.pirates[0].cash, ==, 950000);
  g_assert_cmpuint (record->seats[2].player, ==, MM_PLAYER_EASY);
}

static void
test_least_save (void)
{
  g_autoptr (MmRecord) record = text_load (
      "{\"format\": 1, \"game\": \"pirates\", \"seed\": 7, \"options\": {}, \"note\": [{}],"
      " \"seats\": [{\"player\": \"human\"}, {\"player\": \"hard\"}],"
      " \"steps\": [\"first 0\", \"hide c3\"], \"cursor\": 2}");
  g_autofree char *text = text_of_record (record);

  g_assert_cmpint (mm_history_get_actor (record->history), ==, MM_ACTOR_CHANCE);
  g_assert_true (
      g_pattern_match_simple ("*size*15*odds*occasionally*hints*on*\"first 0\",\n*", text));
}

static void
test_undo_history (gconstpointer game)
{
  g_autoptr (MmRecord) record = text_load_fixture (game);

  record->assisted = TRUE;
  record->id = g_strdup ("0f8fad5b-d9cb-469f-a165-70867728950e");
  /* The luck is on record, so the seed need not be the one that rolled it. */
  record->history->seed = G_MAXUINT32;
  for (guint cursor = 0; cursor < record->history->entries->len; cursor += 13)
    {
      mm_history_seek (record->history, cursor, NULL, NULL);
      assert_round_trip (record);
    }
}

static void
test_options_and_seats (void)
{
  const MmSetup setups[MM_N_GAMES] = { { 2, { TRUE, TRUE } },
                                       { 6, { CHART_SMALL, ODDS_NEVER, FALSE } } };

  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      g_autoptr (MmRecord) record = mm_record_new (mm_games[i], &setups[i], 0);

      for (guint seat = 0; mm_games[i]->characters != NULL && seat < 6; seat++)
        record->seats[seat].character = 5 - seat;
      MM_FOR_EACH_BIT (level, mm_games[i]->levels)
        {
          record->seats[1].player = level;
          assert_round_trip (record);
        }
    }
}

static void
test_names (void)
{
  g_autofree char *longest = g_strnfill (MM_MAX_NAME_LENGTH, 'x');
  g_autofree char *longest_wide = text_replace (longest, "x", "𝔸");
  const char *const names[] = {
    "鄭一嫂",
    "السيدة الحرة",
    "Gráinne O'Malley",
    "🏴‍☠️",
    "<b>&amp;</b>",
    "%s %n",
    "\"}]",
    "back\\",
    "\\u0041",
    "/* # */",
    " tab\tline\n\r",
    "\x01\x1b\x1f\x7f",
    "12345678901234567890123",
    "\xef\xbb\xbf",
    "\xef\xbf\xbe",
    longest_wide,
  };
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_free (record->seats[1].name);
      record->seats[1].name = g_strdup (names[i]);
      assert_round_trip (record);
    }
}

static void
test_unfit_name (void)
{
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");
  g_autoptr (MmRecord) loaded = NULL;
  g_autofree char *text = NULL;

  record->seats[1].name = g_strnfill (MM_MAX_NAME_LENGTH + 1, '\xff');
  text = text_of_record (record);
  loaded = text_load (text);
  g_assert_cmpint (g_utf8_strlen (loaded->seats[1].name, -1), ==, MM_MAX_NAME_LENGTH);
}

static char *
reverse_keys (const char *text)
{
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  g_autoptr (JsonObject) reversed = json_object_new ();
  g_autoptr (JsonNode) result = json_node_init_object (json_node_alloc (), reversed);
  g_autoptr (GList) keys = g_list_reverse (json_object_get_members (json_node_get_object (root)));

  for (GList *key = keys; key != NULL; key = key->next)
    json_object_set_member (reversed, key->data,
                            json_object_dup_member (json_node_get_object (root), key->data));
  return json_to_string (result, FALSE);
}

static void
test_edited (gconstpointer game)
{
  g_autofree char *text = text_of_fixture (game);
  g_autoptr (MmRecord) record = text_load (text);

  assert_loads_as (g_strconcat ("\xef\xbb\xbf", text, NULL), record);
  assert_loads_as (g_strconcat ("\n\n ", text, "\n\n", NULL), record);
  assert_loads_as (text_replace (text, "\n", "\r\n"), record);
  assert_loads_as (text_replace (text, "\n", "\r"), record);
  assert_loads_as (text_replace (text, "\n ", "\n\t\t"), record);
  assert_loads_as (text_replace (text, "\n", ""), record);
  assert_loads_as (text_replace (text, "Ада", "\\u0410\\u0434\\u0430"), record);
  assert_loads_as (reverse_keys (text), record);
}

static void
test_escaped_emoji (void)
{
  g_autofree char *text = text_of_fixture ("pirates");
  g_autofree char *escaped = text_replace (text, "Ада", "\\ud83e\\udd9c\\ud842\\udfb7");
  g_autoptr (MmRecord) record = text_load (escaped);

  g_assert_cmpstr (record->seats[0].name, ==, "🦜𠮷");
}

static void
test_big_games (void)
{
  g_autoptr (MmRecord) crowded = big_game_new_crowded ();
  g_autoptr (MmRecord) longest = big_game_new_longest ();
  const PiratesState *state = crowded->history->state;

  g_assert_cmpuint (state->table.n_ships, >=, BIG_GAME_CROWD);
  g_assert_cmpint (mm_history_get_actor (crowded->history), ==, 0);
  g_assert_cmpuint (mm_history_get_standing (longest->history).turns, ==, 6 * 200);
  assert_round_trip (crowded);
  assert_round_trip (longest);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/format-1/interstate", test_interstate_fixture);
  g_test_add_func ("/format-1/pirates", test_pirates_fixture);
  g_test_add_func ("/format-1/defaults-are-read-and-written-out", test_least_save);
  g_test_add_data_func ("/round-trip/undo-history/interstate", "interstate", test_undo_history);
  g_test_add_data_func ("/round-trip/undo-history/pirates", "pirates", test_undo_history);
  g_test_add_func ("/round-trip/options-and-seats", test_options_and_seats);
  g_test_add_func ("/round-trip/names", test_names);
  g_test_add_func ("/round-trip/unfit-name-is-mended", test_unfit_name);
  g_test_add_func ("/round-trip/big-games", test_big_games);
  g_test_add_data_func ("/edited/interstate", "interstate", test_edited);
  g_test_add_data_func ("/edited/pirates", "pirates", test_edited);
  g_test_add_func ("/edited/escaped-emoji", test_escaped_emoji);
  return g_test_run ();
}
