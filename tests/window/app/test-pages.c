/* From page to page: home, set-up, table, result; restarting, pausing and the settings. */
#include "driver.h"
#include "match-testing.h"

static MmPage
page (void)
{
  return mm_window_get_page (driver_window ());
}

static void
play_a_turn (void)
{
  driver_wait_for_turn ();
  play_turns (driver_match (), 1);
  driver_wait_for_turn ();
}

static void
test_typed_seed (void)
{
  GtkWidget *seed;

  g_assert_cmpint (page (), ==, MM_PAGE_HOME);
  driver_click_text ("New Game");
  g_assert_cmpint (page (), ==, MM_PAGE_SETUP);

  seed = driver_find_text ("Friends who type the same seed get the same deal");
  driver_click (seed);
  driver_type ("4294967296");
  driver_press ("Return");
  g_assert_true (driver_shows ("A seed is a whole number from 0 to 4294967295"));

  gtk_editable_set_text (GTK_EDITABLE (seed), " ١٢ 3");
  driver_click_text ("Start Game");
  g_assert_cmpint (page (), ==, MM_PAGE_PLAY);
  g_assert_cmpuint (driver_history ()->seed, ==, 123);
  g_assert_true (driver_shows ("Seed 123"));
}

static void
test_restart_keeps_the_deal_and_the_old_game (void)
{
  g_autoptr (MmHistory) deal = mm_history_copy (driver_history ());
  g_autoptr (MmHistory) left = NULL;

  play_a_turn ();
  play_a_turn ();
  left = mm_history_copy (driver_history ());
  driver_press ("ctrl+r");
  g_assert_cmpstr (gtk_window_get_title (driver_front ()), ==, "Standing at the Restart");
  driver_press ("Return");
  g_assert_true (same_steps (driver_history (), deal));

  driver_click_text ("Home");
  driver_click_text ("Resume");
  DRIVER_WAIT (page () == MM_PAGE_PLAY);
  g_assert_true (same_steps (driver_history (), left));
}

static void
test_continue (void)
{
  g_autoptr (MmHistory) left = NULL;

  play_a_turn ();
  left = mm_history_copy (driver_history ());
  driver_press ("alt+Home");
  g_assert_true (driver_shows ("with Blackbeard to move"));
  driver_click_text ("Continue");
  g_assert_true (same_steps (driver_history (), left));

  /* The tile's picture does the same. */
  driver_press ("alt+Home");
  driver_click (gtk_widget_get_first_child (driver_find_class ("tile", 1)));
  DRIVER_WAIT (driver_table () != NULL);
  g_assert_true (same_steps (driver_history (), left));
}

static void
test_undo_and_redo (void)
{
  guint before = driver_history ()->cursor;
  guint after;

  play_a_turn ();
  after = driver_history ()->cursor;
  driver_press ("ctrl+z");
  g_assert_cmpuint (driver_history ()->cursor, ==, before);
  g_assert_true (driver_shows ("Seed 1, assisted"));
  driver_click_text ("Redo");
  g_assert_cmpuint (driver_history ()->cursor, ==, after);
}

static void
watch_to_the_result (void)
{
  guint cursor;

  driver_press ("space");
  cursor = driver_history ()->cursor;
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_INSTANT);
  DRIVER_WAIT (!mm_table_is_busy (driver_table ()));
  driver_sleep (200);
  g_assert_cmpuint (driver_history ()->cursor, ==, cursor);

  driver_click_text ("Resume");
  DRIVER_WAIT (page () == MM_PAGE_RESULT);
  g_assert_true (driver_shows ("Won by"));
  driver_click_text ("See the Table");
  driver_sleep (100);
  g_assert_cmpint (page (), ==, MM_PAGE_PLAY);
  driver_press ("F9");
  driver_click_text ("Show Result");
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_NORMAL);
  driver_click_text ("Play Again");
  g_assert_cmpint (page (), ==, MM_PAGE_PLAY);
  g_assert_cmpuint (driver_history ()->seed, !=, 2);
}

static void
test_watching_computers (void)
{
  driver_reset ();
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_NORMAL);
  driver_run ("--game pirates --seed 2 --seats hard,easy", watch_to_the_result);
}

static void
change_settings (void)
{
  driver_resize (700, 640);
  driver_press ("ctrl+comma");
  driver_click_text ("Sound");
  DRIVER_WAIT (!g_settings_get_boolean (mm_settings (), "sound"));
  driver_press ("Escape F9");
  driver_click_text ("Sound");
  g_assert_true (g_settings_get_boolean (mm_settings (), "sound"));
}

static void
check_size (void)
{
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (driver_window ())), ==, 700);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (driver_window ())), ==, 640);
}

static void
test_settings (void)
{
  driver_reset ();
  driver_run ("", change_settings);
  driver_run ("", check_size);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pages/typed-seed", "", test_typed_seed);
  driver_add ("/pages/restart", "--game interstate --seed 1",
              test_restart_keeps_the_deal_and_the_old_game);
  driver_add ("/pages/continue", "--game pirates --seed 1", test_continue);
  driver_add ("/pages/undo-and-redo", "--game interstate --seed 1", test_undo_and_redo);
  g_test_add_func ("/pages/watching-computers", test_watching_computers);
  g_test_add_func ("/pages/settings", test_settings);
  return g_test_run ();
}
