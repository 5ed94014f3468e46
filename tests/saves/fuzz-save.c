/* The libFuzzer target that scripts/fuzz runs. Input that starts with a seat count, 2 to 6, is a
 * list of steps, one a line. Anything else is a save file. */
#include "mm-games.h"
#include "mm-save.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
assert_explained (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, !=, "");
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
}

static void
describe (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer names)
{
  for (guint i = 0; i < events->len; i++)
    g_free (history->game->describe_event (events->items[i], names));
}

/* Whatever loads can be told in words, saved, and loaded again as the same game. */
static void
fuzz_save (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) record = mm_save_parse (bytes, &error);
  g_autoptr (MmRecord) again = NULL;
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) second = NULL;
  g_auto (GStrv) names = NULL;

  if (record == NULL)
    {
      assert_explained (error);
      return;
    }

  first = mm_save_print (record);
  again = mm_save_parse (first, &error);
  g_assert_no_error (error);
  second = mm_save_print (again);
  g_assert_true (g_bytes_equal (first, second));

  names = mm_record_dup_names (record);
  g_free (mm_record_summarize (record));
  mm_history_seek (record->history, 0, NULL, NULL);
  mm_history_seek (record->history, record->history->entries->len, describe, names);
  mm_history_settle (record->history, describe, names);
}

/* Refused steps are skipped, so that a changed line does not cut off the rest of the game. */
static void
fuzz_steps (const MmGame *game, guint n_seats, GStrv lines)
{
  g_autoptr (MmRecord) record = NULL;
  g_auto (GStrv) names = NULL;
  MmSetup setup;

  mm_setup_init (&setup, game);
  mm_setup_set_seats (&setup, game, n_seats, NULL);
  record = mm_record_new (game, &setup, 1);
  names = mm_record_dup_names (record);
  for (GStrv line = lines; *line != NULL; line++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;
      MmStep step;
      MmStep again;

      if (!mm_game_parse_step (game, *line, &step, &error))
        {
          assert_explained (error);
          continue;
        }

      text = game->format_step (step);
      g_assert_true (mm_game_parse_step (game, text, &again, NULL));
      g_assert_cmpuint (again.bits, ==, step.bits);
      if (mm_history_push (record->history, step, describe, names, NULL))
        continue;
      mm_history_settle (record->history, describe, names);
      if (!mm_history_push (record->history, step, describe, names, &error))
        assert_explained (error);
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  if (size > 0 && data[0] >= '2' && data[0] <= '6')
    {
      g_autofree char *text = g_strndup ((const char *) data + 1, size - 1);
      g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

      for (guint i = 0; i < MM_N_GAMES; i++)
        fuzz_steps (mm_games[i], data[0] - '0', lines);
    }
  else
    fuzz_save (data, size);
  return 0;
}
