#include <glib/gi18n-lib.h>
#include <stdio.h>

#include "cli.h"
#include "mm-games.h"
#include "mm-save.h"

static void
print_events (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer names)
{
  for (guint i = 0; i < events->len; i++)
    {
      g_autofree char *sentence = history->game->describe_event (events->items[i], names);

      if (sentence != NULL)
        puts (sentence);
    }
}

static void
print_game (MmRecord *record)
{
  MmHistory *history = record->history;
  guint cursor = history->cursor;
  guint undone = history->entries->len - cursor;
  g_auto (GStrv) names = mm_record_dup_names (record);
  g_autofree char *summary = mm_record_summarize (record);

  /* Translators: the title of a game, and the number that fixes its luck. */
  printf (_ ("%s, seed %u\n"), mm_game_get_title (history->game), history->seed);
  for (guint seat = 0; seat < history->setup.n_seats; seat++)
    printf ("  %s (%s)\n", names[seat], mm_player_get_title (record->seats[seat].player));
  putchar ('\n');

  mm_history_seek (history, 0, NULL, NULL);
  mm_history_seek (history, cursor, print_events, names);

  printf ("\n%s\n", summary);
  if (undone > 0)
    printf (g_dngettext (GETTEXT_PACKAGE, "%u more step can be redone.\n",
                         "%u more steps can be redone.\n", undone),
            undone);
}

gboolean
cli_replay (GStrv *arguments, GError **error)
{
  g_auto (GStrv) paths = NULL;
  const GOptionEntry entries[] = {
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &paths }, { NULL }
  };
  g_autoptr (GFile) file = NULL;
  g_autoptr (MmRecord) record = NULL;

  if (!cli_parse_flags (arguments, "replay FILE", _ ("Check a save and print the game in words."),
                        entries, error))
    return FALSE;
  if (paths == NULL)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The name of a file is missing"));
  if (!mm_parse_end (paths[1], error))
    return FALSE;

  file = g_file_new_for_path (paths[0]);
  record = mm_save_read (file, error);
  if (record == NULL)
    return FALSE;

  for (guint seat = 0; seat < MM_MAX_SEATS; seat++)
    {
      g_autofree char *name = record->seats[seat].name;

      record->seats[seat].name = name != NULL ? mm_make_printable (name) : NULL;
    }
  print_game (record);
  return TRUE;
}
