#include "texts.h"

char *
text_of_fixture (const char *game)
{
  g_autofree char *name = g_strconcat (game, MM_SAVE_SUFFIX, NULL);
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "saves", "format-1", name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

char *
text_of_record (const MmRecord *record)
{
  g_autoptr (GBytes) bytes = mm_save_print (record);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

char *
text_replace (const char *text, const char *find, const char *replacement)
{
  GString *copy = g_string_new (text);

  g_assert_cmpuint (g_string_replace (copy, find, replacement, 0), >, 0);
  return g_string_free (copy, FALSE);
}

MmRecord *
text_load (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;
  MmRecord *record = mm_save_parse (bytes, &error);

  g_assert_no_error (error);
  return record;
}

MmRecord *
text_load_fixture (const char *game)
{
  g_autofree char *text = text_of_fixture (game);

  return text_load (text);
}

void
text_assert_refused (const char *text, gssize length, const char *pattern)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, length < 0 ? strlen (text) : (gsize) length);
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) record = mm_save_parse (bytes, &error);

  if (record != NULL)
    g_error ("Loaded, instead of “%s”: %.400s", pattern, text);
  if (error->domain != MM_ERROR || !g_pattern_match_simple (pattern, error->message))
    g_error ("Expected “%s”, but got “%s”", pattern, error->message);
}
