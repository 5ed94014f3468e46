/* Times saving, loading and undoing the longest game. Given a folder, also leaves the big games
 * there. */
#include <glib/gstdio.h>
#include <stdio.h>

#include "big-games.h"
#include "mm-save.h"

#define REPEATS 15
#define GOAL_MS 100

typedef void (*Job) (MmRecord *record, GFile *file);

static void
save (MmRecord *record, GFile *file)
{
  g_autoptr (GError) error = NULL;

  mm_save_write (record, file, &error);
  g_assert_no_error (error);
}

static void
load (MmRecord *record, GFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) loaded = mm_save_read (file, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->history->cursor, ==, record->history->cursor);
}

static void
undo (MmRecord *record, GFile *file)
{
  guint index = 0;

  g_assert_true (mm_history_find_previous (record->history, MM_BIT (0), &index));
  mm_history_seek (record->history, index, NULL, NULL);
}

static void
measure (const char *name, Job job, MmRecord *record, GFile *file)
{
  gint64 fastest = G_MAXINT64;
  gint64 total = 0;

  for (guint i = 0; i < REPEATS; i++)
    {
      gint64 began = g_get_monotonic_time ();
      gint64 taken;

      job (record, file);
      taken = g_get_monotonic_time () - began;
      fastest = MIN (fastest, taken);
      total += taken;
    }
  printf ("%s: %.1f ms on average, %.1f ms at best (goal: under %d ms)\n", name,
          (double) total / REPEATS / 1000, (double) fastest / 1000, GOAL_MS);
}

static void
leave (MmRecord *record, const char *folder, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);

  save (record, file);
}

int
main (int argc, char **argv)
{
  g_autoptr (MmRecord) longest = big_game_new_longest ();
  g_autoptr (GBytes) bytes = mm_save_print (longest);
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp (NULL, &stream, NULL);

  if (argc > 1)
    {
      g_autoptr (MmRecord) crowded = big_game_new_crowded ();

      leave (crowded, argv[1], "crowded.mmsave");
      leave (longest, argv[1], "longest.mmsave");
    }

  printf ("%u rounds, %u steps, %zu bytes\n", mm_history_get_standing (longest->history).round,
          longest->history->cursor, g_bytes_get_size (bytes));
  measure ("save", save, longest, file);
  measure ("load", load, longest, file);
  measure ("undo", undo, longest, file);
  return !g_file_delete (file, NULL, NULL);
}
