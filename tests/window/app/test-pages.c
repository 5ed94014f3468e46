#include "driver.h"

static void
test_tour (void)
{
  driver_screenshot ("home");
  driver_click_text ("New Game");
  driver_screenshot ("setup");
  driver_click_text ("Start Game");
  g_assert_cmpint (mm_window_get_page (driver_window ()), ==, MM_PAGE_PLAY);
  driver_press ("F9");
  driver_sleep (300);
  driver_screenshot ("menu");
  driver_click_text ("Preferences");
  driver_screenshot ("prefs");
  driver_press ("Escape alt+Home");
  driver_resize (360, 600);
  driver_screenshot ("home-small");
}

static void
test_result (void)
{
  DRIVER_WAIT (mm_window_get_page (driver_window ()) == MM_PAGE_RESULT);
  driver_settle ();
  driver_screenshot ("result");
  driver_press ("alt+Home");
  driver_sleep (300);
  driver_screenshot ("home-recent");
  driver_press ("F10");
  driver_expect_quit ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/window/tour", "", test_tour);
  driver_add ("/window/result", "--game pirates --seats hard,easy,hard", test_result);
  return g_test_run ();
}
