#include <glib/gi18n-lib.h>

#include "mm-application.h"
#include "mm-locale.h"

int
main (int argc, char **argv)
{
  g_autoptr (MmApplication) application = NULL;

  mm_locale_init ();
  g_set_application_name (_ ("Miles & Masts"));
  application = mm_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
