/* G_TEST_OPTION_ISOLATE_DIRS would do, but in GLib 2.74 it trips LeakSanitizer. */
#include "scratch-folder.h"

#include <glib/gstdio.h>

void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
remove_folder (gpointer data)
{
  g_autofree char *path = data;

  g_assert_no_errno (g_chdir (g_get_tmp_dir ()));
  remove_tree (path);
}

void
enter_scratch_folder (void)
{
  char *path = g_dir_make_tmp (NULL, NULL);

  g_assert_nonnull (path);
  g_assert_no_errno (g_chdir (path));
  g_test_queue_destroy (remove_folder, path);
}
