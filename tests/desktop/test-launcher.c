/* What validators cannot know: that the launcher's files agree with the app and each other. */
#include <json-glib/json-glib.h>

#include "config.h"
#include "mm-games.h"
#include "mm-save.h"
#include "scratch-folder.h"

#define LONGEST_SUMMARY 35

static char *
read_text (const char *path)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static char *
source_path (const char *name)
{
  return g_test_build_filename (G_TEST_DIST, "..", name, NULL);
}

static void
assert_key (GKeyFile *file, const char *group, const char *key, const char *expected)
{
  g_autofree char *value = g_key_file_get_string (file, group, key, NULL);

  g_assert_cmpstr (value, ==, expected);
}

static void
test_desktop_file (void)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_assert_true (g_key_file_load_from_file (file, g_getenv ("MM_DESKTOP_FILE"), 0, NULL));
  assert_key (file, G_KEY_FILE_DESKTOP_GROUP, "Icon", MM_APP_ID);
  assert_key (file, G_KEY_FILE_DESKTOP_GROUP, "MimeType", MM_SAVE_MIME_TYPE ";");
  assert_key (file, G_KEY_FILE_DESKTOP_GROUP, "Exec", "miles-and-masts %f");
  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      g_autofree char *group = g_strconcat ("Desktop Action ", mm_games[i]->id, NULL);
      g_autofree char *command = g_strconcat ("miles-and-masts --game ", mm_games[i]->id, NULL);

      assert_key (file, group, "Exec", command);
    }
}

static void
assert_saves_are_recognized (void)
{
  g_autofree char *database = g_canonicalize_filename ("mime", NULL);
  g_autoptr (GFile) packages = g_file_new_build_filename (database, "packages", NULL);
  g_autoptr (GFile) installed = g_file_get_child (packages, MM_APP_ID ".xml");
  g_autoptr (GFile) built = g_file_new_for_path (g_getenv ("MM_MIME_FILE"));
  g_autoptr (GSubprocess) update = NULL;
  g_autofree char *type = NULL;

  g_assert_true (g_file_make_directory_with_parents (packages, NULL, NULL));
  g_assert_true (g_file_copy (built, installed, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  update = g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "update-mime-database",
                             database, NULL);
  g_assert_nonnull (update);
  g_assert_true (g_subprocess_wait_check (update, NULL, NULL));

  g_content_type_set_mime_dirs ((const char *[]){ database, NULL });
  type = g_content_type_guess ("Sunday" MM_SAVE_SUFFIX, NULL, 0, NULL);
  g_assert_cmpstr (type, ==, MM_SAVE_MIME_TYPE);
}

static void
test_mime_type (void)
{
  enter_scratch_folder ();
  assert_saves_are_recognized ();
}

static void
test_metainfo (void)
{
  g_autofree char *text = read_text (g_getenv ("MM_METAINFO_FILE"));
  g_autofree char *too_long = g_strdup_printf ("<summary[^>]*>[^<]{%d}", LONGEST_SUMMARY + 1);

  g_assert_nonnull (strstr (text, "<release version=\"" MM_VERSION "\""));
  g_assert_nonnull (strstr (text, ">" MM_APP_ID ".desktop</launchable>"));
  g_assert_nonnull (strstr (text, "<mediatype>" MM_SAVE_MIME_TYPE "<"));
  g_assert_false (g_regex_match_simple (too_long, text, 0, 0));
}

static void
test_screenshots (void)
{
  g_autofree char *path = source_path ("data/desktop/" MM_APP_ID ".metainfo.xml.in");
  g_autofree char *text = read_text (path);
  g_autoptr (GRegex) image = g_regex_new ("@screenshots@/([^<]+)", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  g_assert_true (g_regex_match (image, text, 0, &match));
  do
    {
      g_autofree char *name = g_match_info_expand_references (match, "data/screenshots/\\1", NULL);
      g_autofree char *file = source_path (name);

      g_assert_true (g_file_test (file, G_FILE_TEST_IS_REGULAR));
    }
  while (g_match_info_next (match, NULL));
}

static void
test_sandbox_permissions (void)
{
  g_autofree char *path = source_path ("flatpak/" MM_APP_ID ".json");
  g_autofree char *text = read_text (path);
  g_autoptr (JsonNode) root = json_from_string (text, NULL);
  JsonObject *manifest = json_node_get_object (root);
  g_autofree char *permissions =
      json_to_string (json_object_get_member (manifest, "finish-args"), FALSE);

  g_assert_cmpstr (json_object_get_string_member (manifest, "id"), ==, MM_APP_ID);
  g_assert_false (g_regex_match_simple ("filesystem|network|talk-name|-bus", permissions, 0, 0));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/launcher/desktop-file", test_desktop_file);
  g_test_add_func ("/launcher/mime-type", test_mime_type);
  g_test_add_func ("/launcher/metainfo", test_metainfo);
  g_test_add_func ("/launcher/screenshots", test_screenshots);
  g_test_add_func ("/launcher/sandbox-permissions", test_sandbox_permissions);
  return g_test_run ();
}
