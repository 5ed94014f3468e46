/* G_TEST_OPTION_ISOLATE_DIRS would do, but in GLib 2.74 it trips LeakSanitizer. */
#include "scratch-folder.h"

#include <glib/gstdio.h>

static void
remove_folder (gpointer data)
{
  g_autofree char *path = data;
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  g_assert_no_errno (g_chdir (path));
  for (const char *name; (name = g_dir_read_name (folder)) != NULL;)
    g_assert_no_errno (g_remove (name));
  g_assert_no_errno (g_chdir (".."));
  g_assert_no_errno (g_rmdir (path));
}

void
enter_scratch_folder (void)
{
  char *path = g_dir_make_tmp (NULL, NULL);

  g_assert_nonnull (path);
  g_assert_no_errno (g_chdir (path));
  g_test_queue_destroy (remove_folder, path);
}
