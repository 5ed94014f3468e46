#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "match-testing.h"
#include "mm-library.h"
#include "mm-save.h"
#include "mm-statistics.h"
#include "scratch-folder.h"

static GFile *
stored (const char *relative)
{
  return g_file_new_for_path (relative);
}

static GFile *
autosave_of (const MmGame *game)
{
  g_autofree char *relative = g_strdup_printf ("autosave/%s.mmsave", game->id);

  return stored (relative);
}

static MmLibrary *
open_library (void)
{
  g_autoptr (GFile) folder = stored (".");

  return mm_library_new (folder);
}

static MmLibrary *
open_empty_library (void)
{
  enter_scratch_folder ();
  return open_library ();
}

static void
close_library (MmLibrary *library)
{
  mm_library_flush (library);
  g_object_unref (library);
}

static MmMatch *
play (MmLibrary *library, const MmGame *game, guint32 seed, guint turns)
{
  MmMatch *match = mm_library_adopt (library, create_record (game, seed, MM_PLAYER_EASY), NULL);

  mm_match_start (match);
  play_turns (match, turns);
  mm_library_flush (library);
  return match;
}

static GPtrArray *
list_files (const char *relative)
{
  g_autoptr (GFile) folder = stored (relative);
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    g_ptr_array_add (files, g_file_get_child (folder, name));
  return files;
}

static void
assert_holds (GFile *file, const MmHistory *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) record = mm_save_read (file, &error);

  g_assert_no_error (error);
  g_assert_true (same_steps (record->history, expected));
}

static void
write_text (GFile *file, const char *text)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
}

static void
keep_text (char **kept, const char *text)
{
  g_free (*kept);
  *kept = g_strdup (text);
}

static void
test_resumes_each_game (void)
{
  MmLibrary *library = open_empty_library ();
  MmHistory *left[MM_N_GAMES];

  g_assert_null (mm_library_get_latest (library));
  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      MmMatch *match = play (library, mm_games[i], 3, 4);

      mm_match_undo (match);
      left[i] = mm_history_copy (history_of (match));
      mm_library_flush (library);
      /* File times tick more coarsely than moves. */
      g_usleep (20 * G_TIME_SPAN_MILLISECOND);
    }
  close_library (library);

  library = open_library ();
  g_assert_true (mm_match_get_game (mm_library_get_latest (library)) == mm_games[MM_N_GAMES - 1]);
  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      MmMatch *match = mm_library_get_running (library, mm_games[i]);

      g_assert_true (same_steps (history_of (match), left[i]));
      g_assert_true (mm_match_can_redo (match));
      g_assert_true (mm_match_get_record (match)->assisted);
      mm_history_free (left[i]);
    }
  close_library (library);
}

static void
test_replaced_game_becomes_recent (gconstpointer game)
{
  MmLibrary *library = open_empty_library ();
  g_autoptr (MmHistory) first = mm_history_copy (history_of (play (library, game, 1, 3)));
  g_autoptr (MmHistory) second = mm_history_copy (history_of (play (library, game, 2, 2)));
  g_autoptr (GPtrArray) recent = list_files ("recent");
  g_autoptr (GPtrArray) swapped = NULL;
  g_autoptr (GFile) autosave = autosave_of (game);

  g_assert_cmpuint (recent->len, ==, 1);
  assert_holds (recent->pdata[0], first);

  mm_library_adopt (library, mm_save_read (recent->pdata[0], NULL), recent->pdata[0]);
  close_library (library);
  swapped = list_files ("recent");
  g_assert_cmpuint (swapped->len, ==, 1);
  assert_holds (swapped->pdata[0], second);
  assert_holds (autosave, first);
}

static void
test_two_branches_of_one_game_are_both_kept (gconstpointer game)
{
  MmLibrary *library = open_empty_library ();
  MmMatch *match = play (library, game, 1, 2);
  MmRecord *earlier = mm_record_copy (mm_match_get_record (match));
  g_autoptr (GPtrArray) recent = NULL;

  play_turns (match, 2);
  mm_library_adopt (library, earlier, NULL);
  play (library, game, 2, 0);
  close_library (library);
  recent = list_files ("recent");
  g_assert_cmpuint (recent->len, ==, 2);
}

static void
test_finished_game_is_kept_and_counted_once (gconstpointer game)
{
  MmLibrary *library = open_empty_library ();
  MmMatch *match = play (library, game, 4, G_MAXUINT);
  g_autoptr (GPtrArray) recent = list_files ("recent");

  g_assert_cmpuint (recent->len, ==, 1);
  assert_holds (recent->pdata[0], history_of (match));
  mm_match_undo (match);
  play_turns (match, G_MAXUINT);
  close_library (library);

  library = open_library ();
  g_assert_null (mm_library_get_latest (library));
  g_assert_cmpuint (mm_library_get_statistics (library)->len, ==, 1);
  g_assert_false (g_array_index (mm_library_get_statistics (library), MmResult, 0).assisted);
  close_library (library);
}

static guint
count_files_holding (const char *relative, const char *text)
{
  g_autoptr (GPtrArray) files = list_files (relative);
  guint count = 0;

  for (guint i = 0; i < files->len; i++)
    {
      g_autofree char *contents = NULL;

      g_file_get_contents (g_file_peek_path (files->pdata[i]), &contents, NULL, NULL);
      count += g_strcmp0 (contents, text) == 0;
    }
  return count;
}

static void
test_unreadable_files_are_set_aside (gconstpointer game)
{
  MmLibrary *library = open_empty_library ();
  g_autoptr (GFile) autosave = autosave_of (game);
  g_autoptr (GFile) statistics = stored ("statistics.json");
  g_autofree char *told = NULL;
  MmMatch *match;

  write_text (autosave, "{\"format\": 1, \"ga");
  write_text (statistics, "{\"format\": 9}");
  g_signal_connect_swapped (library, "set-aside", G_CALLBACK (keep_text), &told);

  match = play (library, game, 4, 1);
  g_assert_nonnull (strstr (told, "cut off"));
  play_turns (match, G_MAXUINT);
  mm_library_flush (library);
  g_assert_nonnull (strstr (told, "newer version"));

  assert_holds (autosave, history_of (match));
  g_assert_cmpuint (count_files_holding ("autosave", "{\"format\": 1, \"ga"), ==, 1);
  g_assert_cmpuint (count_files_holding (".", "{\"format\": 9}"), ==, 1);
  close_library (library);
}

static void
test_full_disk (gconstpointer game)
{
  MmLibrary *library = open_empty_library ();
  MmMatch *match = play (library, game, 1, 2);
  g_autoptr (MmHistory) saved = mm_history_copy (history_of (match));
  g_autoptr (GFile) autosave = autosave_of (game);
  g_autofree char *trouble = NULL;
  struct rlimit usual;

  g_signal_connect_swapped (library, "trouble", G_CALLBACK (keep_text), &trouble);
  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, usual.rlim_max });
  play_turns (match, 2);
  mm_library_flush (library);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_nonnull (trouble);
  g_assert_cmpuint (history_of (match)->cursor, >, saved->cursor);
  assert_holds (autosave, saved);

  play_turns (match, 1);
  mm_library_flush (library);
  g_assert_null (trouble);
  assert_holds (autosave, history_of (match));
  close_library (library);
}

static void
test_autosave_stays_until_it_is_archived (gconstpointer game)
{
  MmLibrary *library = open_empty_library ();
  g_autoptr (MmHistory) first = mm_history_copy (history_of (play (library, game, 1, 3)));
  g_autoptr (GFile) obstacle = stored ("recent");
  g_autoptr (GFile) autosave = autosave_of (game);
  g_autoptr (GPtrArray) recent = NULL;
  MmMatch *second;

  write_text (obstacle, "in the way");
  second = play (library, game, 2, 2);
  assert_holds (autosave, first);

  g_file_delete (obstacle, NULL, NULL);
  mm_library_flush (library);
  recent = list_files ("recent");
  g_assert_cmpuint (recent->len, ==, 1);
  assert_holds (recent->pdata[0], first);
  assert_holds (autosave, history_of (second));
  close_library (library);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/library/resumes-each-game", test_resumes_each_game);
  add_for_each_game ("/library/replaced-game-becomes-recent", test_replaced_game_becomes_recent);
  add_for_each_game ("/library/two-branches-are-kept", test_two_branches_of_one_game_are_both_kept);
  add_for_each_game ("/library/finished-game", test_finished_game_is_kept_and_counted_once);
  add_for_each_game ("/library/unreadable-files", test_unreadable_files_are_set_aside);
  add_for_each_game ("/library/full-disk", test_full_disk);
  add_for_each_game ("/library/stays-until-archived", test_autosave_stays_until_it_is_archived);
  return g_test_run ();
}
