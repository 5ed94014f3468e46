/* Run in Arabic under an English locale. */
#include "driver.h"

static void
test_follows_the_language (void)
{
  driver_press ("F1");
  g_assert_false (driver_shows ("Welcome"));
  g_assert_cmpint (gtk_widget_get_direction (GTK_WIDGET (driver_front ())), ==, GTK_TEXT_DIR_RTL);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/direction/follows-the-language", "", test_follows_the_language);
  return g_test_run ();
}
