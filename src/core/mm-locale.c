#include "mm-locale.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <math.h>

#include "config.h"

void
mm_locale_init (void)
{
  const char *uninstalled = g_getenv ("MM_LOCALE_DIR");

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, uninstalled != NULL ? uninstalled : MM_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
mm_format_number (int number)
{
  GString *digits;

  if (*localeconv ()->thousands_sep != '\0')
    return g_strdup_printf ("%'d", number);

  /* The C locale groups nothing, and $2500000 is hard to read. */
  digits = g_string_new (NULL);
  g_string_printf (digits, "%d", number);
  for (gssize at = (gssize) digits->len - 3; at > (number < 0); at -= 3)
    /* Translators: what goes between thousands, as in 2,500,000. */
    g_string_insert (digits, at, C_ ("thousands separator", ","));
  return g_string_free (digits, FALSE);
}

char *
mm_format_money (int dollars)
{
  g_autofree char *number = mm_format_number (dollars);

  /* Translators: an amount of dollars, such as $500,000. */
  return g_strdup_printf (C_ ("money", "$%s"), number);
}

char *
mm_format_percent (double share)
{
  /* Translators: a percentage, such as 70%. */
  return g_strdup_printf (C_ ("percentage", "%d%%"), (int) lround (share * 100));
}
