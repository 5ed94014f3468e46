#include "cli.h"

#include <glib/gi18n-lib.h>

gboolean
cli_parse_flags (GStrv *arguments, const char *usage, const char *summary,
                 const GOptionEntry *entries, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (usage);

  g_option_context_set_summary (context, summary);
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  return g_option_context_parse_strv (context, arguments, error);
}

gboolean
cli_parse_count (const char *name, const char *text, guint max, guint *count, GError **error)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 1, max, &value, NULL))
    /* Translators: %s is an untranslated keyword, such as --games. */
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("“%s” takes a whole number from 1 to %u"), name,
                    max);

  *count = (guint) value;
  return TRUE;
}

const char *
cli_split_assignment (char *word, GError **error)
{
  char *equals = strchr (word, '=');
  g_autofree char *shown = NULL;

  if (equals != NULL)
    {
      *equals = '\0';
      return equals + 1;
    }

  shown = mm_excerpt (word);
  mm_fail (error, MM_ERROR_MALFORMED, _ ("“%s” should have the form NAME=VALUE"), shown);
  return NULL;
}
