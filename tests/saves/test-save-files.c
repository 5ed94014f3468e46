/* Saves on disk: paths, sizes and failed writes. */
#include <signal.h>
#include <sys/resource.h>

#include "scratch-folder.h"
#include "texts.h"

#define MIB ((gsize) 1024 * 1024)

static GFile *
new_file (const char *name)
{
  enter_scratch_folder ();
  return g_file_new_for_path (name);
}

static void
assert_holds (GFile *file, const MmRecord *record)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) loaded = mm_save_read (file, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (loaded->history->cursor, ==, record->history->cursor);
  g_assert_cmpuint (loaded->history->seed, ==, record->history->seed);
}

static void
test_paths (void)
{
  static const char *const names[] = { "海賊 1.mmsave", "لعبة.mmsave", "50% #1?.mmsave",
                                       "caf\xe9" };
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = new_file (names[i]);

      g_assert_true (mm_save_write (record, file, NULL));
      assert_holds (file, record);
    }
}

static void
test_no_file (void)
{
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");
  g_autoptr (GFile) absent = new_file ("absent/game.mmsave");
  g_autoptr (GFile) folder = new_file (".");
  g_autoptr (GError) error = NULL;

  g_assert_null (mm_save_read (absent, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_clear_error (&error);
  g_assert_false (mm_save_write (record, absent, &error));
  g_assert_nonnull (strstr (error->message, "absent"));
  g_clear_error (&error);
  g_assert_null (mm_save_read (folder, &error));
  g_assert_nonnull (strstr (error->message, "folder"));
  g_assert_false (mm_save_write (record, folder, NULL));
}

static void
test_size_limit (void)
{
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");
  g_autoptr (GFile) file = new_file ("large.mmsave");
  g_autofree char *text = text_of_record (record);
  g_autofree char *padding = g_strnfill (8 * MIB, ' ');
  g_autofree char *padded = g_strconcat (text, padding, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (g_file_set_contents (g_file_peek_path (file), padded, 8 * MIB, NULL));
  assert_holds (file, record);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), padded, 8 * MIB + 1, NULL));
  g_assert_null (mm_save_read (file, &error));
  g_assert_error (error, MM_ERROR, MM_ERROR_TOO_LARGE);
  g_assert_true (g_pattern_match_simple ("*limit of 8*MiB", error->message));
}

static void
assert_write_fails_cleanly (MmRecord *record,
                            gboolean (*write_badly) (MmRecord *, GFile *, GError **))
{
  g_autoptr (GFile) file = new_file ("game.mmsave");
  g_autoptr (MmRecord) changed = mm_record_copy (record);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = NULL;

  g_assert_true (mm_save_write (record, file, NULL));
  changed->history->seed++;
  g_assert_false (write_badly (changed, file, &error));
  g_assert_nonnull (error);
  assert_holds (file, record);

  folder = g_dir_open (".", 0, NULL);
  g_assert_cmpstr (g_dir_read_name (folder), ==, "game.mmsave");
  g_assert_null (g_dir_read_name (folder));
}

/* A limit on the size of files stops a write half-way, as a full disk does, even for root. */
static gboolean
write_without_room (MmRecord *record, GFile *file, GError **error)
{
  struct rlimit usual;
  gboolean written;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 4096, usual.rlim_max }));
  written = mm_save_write (record, file, error);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
  return written;
}

static gboolean
write_too_many_steps (MmRecord *record, GFile *file, GError **error)
{
  MmStep step;

  g_assert_true (
      mm_game_parse_step (record->history->game, "option odds occasionally", &step, NULL));
  mm_history_seek (record->history, 5, NULL, NULL);
  for (guint i = 0; i < 300000; i++)
    g_assert_true (mm_history_push (record->history, step, NULL, NULL, NULL));
  return mm_save_write (record, file, error);
}

static void
test_full_disk (void)
{
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");

  assert_write_fails_cleanly (record, write_without_room);
}

static void
test_too_large_to_read (void)
{
  g_autoptr (MmRecord) record = text_load_fixture ("pirates");

  assert_write_fails_cleanly (record, write_too_many_steps);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paths-in-any-script", test_paths);
  g_test_add_func ("/missing-file-or-folder", test_no_file);
  g_test_add_func ("/size-limit", test_size_limit);
  g_test_add_func ("/failed-write/full-disk", test_full_disk);
  g_test_add_func ("/failed-write/too-large-to-read-back", test_too_large_to_read);
  return g_test_run ();
}
