/* Run with and without GTK_THEME. */
#include "driver.h"

/* With no theme, a button is only as high as its icon. */
#define LEAST_THEMED_HEIGHT 28

static void
test_is_themed (void)
{
  GtkWidget *button = driver_find_type (GTK_TYPE_MENU_BUTTON, 0);
  int height;

  gtk_widget_measure (button, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, >=, LEAST_THEMED_HEIGHT);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/theme/is-themed", "", test_is_themed);
  return g_test_run ();
}
