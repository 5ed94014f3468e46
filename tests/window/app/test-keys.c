/* F10 quits from everywhere, and leaving is safe whatever is going on. */
#include "driver.h"
#include "match-testing.h"

typedef struct
{
  const char *name;
  const char *arguments;
  const char *keys;
  DriverFunc prepare;
} Place;

static const Place *place;

static void
open_drop_down (void)
{
  driver_click_text ("Animation Speed");
  DRIVER_WAIT (driver_find_type (GTK_TYPE_POPOVER, 0) != NULL);
}

static void
wait_for_menu (void)
{
  DRIVER_WAIT (driver_find_type (GTK_TYPE_POPOVER, 0) != NULL);
}

static void
wait_for_dialog (void)
{
  DRIVER_WAIT (driver_front () != GTK_WINDOW (driver_window ()));
}

static void
open_statistics (void)
{
  driver_click_text ("Statistics");
  wait_for_dialog ();
}

static void
make_a_move (void)
{
  MmTurn turn;

  driver_wait_for_turn ();
  turn = choose_turn (driver_history (), MM_PLAYER_HARD);
  g_assert_true (mm_match_submit_turn (driver_match (), &turn, NULL));
}

static void
start_animation (void)
{
  driver_wait_for_turn ();
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_SLOW);
  make_a_move ();
  g_assert_true (mm_table_is_busy (driver_table ()));
}

static void
quit_from_place (void)
{
  driver_press (place->keys);
  if (place->prepare != NULL)
    place->prepare ();
  driver_expect_quit ();
  driver_press ("F10");
}

static void
test_quit (gconstpointer data)
{
  place = data;
  driver_reset ();
  driver_run (place->arguments, quit_from_place);
}

static void
test_interrupting (void)
{
  static const char *const interruptions[] = { "ctrl+z", "ctrl+r Escape", "ctrl+e alt+Home Return",
                                               "alt+Home Return", "ctrl+n alt+Home Return" };

  for (guint i = 0; i < G_N_ELEMENTS (interruptions); i++)
    {
      start_animation ();
      g_settings_set_enum (mm_settings (), "speed", MM_SPEED_INSTANT);
      driver_press (interruptions[i]);
      driver_wait_for_turn ();
      g_assert_true (mm_table_can_act (driver_table ()));
    }

  start_animation ();
  driver_expect_quit ();
  gtk_window_close (GTK_WINDOW (driver_window ()));
}

static void
test_f1_opens_help_over_a_dialog (void)
{
  GtkWindow *preferences;

  driver_press ("ctrl+comma");
  preferences = driver_front ();
  g_assert_cmpint (mm_help_find_topic (preferences), ==, MM_HELP_PREFERENCES);
  driver_press ("F1");
  g_assert_true (gtk_window_get_transient_for (driver_front ()) == preferences);
}

int
main (int argc, char **argv)
{
  static const Place places[] = {
    { "home", "", "" },
    { "set-up", "--game pirates", "ctrl+n" },
    { "interstate", "--game interstate", "" },
    { "pirates", "--game pirates", "", driver_wait_for_turn },
    { "review", "--game interstate", "ctrl+e" },
    { "menu", "", "F9", wait_for_menu },
    { "preferences", "", "ctrl+comma", wait_for_dialog },
    { "drop-down", "", "ctrl+comma", open_drop_down },
    { "statistics", "", "F9", open_statistics },
    { "help", "", "F1", wait_for_dialog },
    { "shortcuts", "", "ctrl+question", wait_for_dialog },
    { "file-chooser", "", "ctrl+o", wait_for_dialog },
    { "interstate-animation", "--game interstate", "", start_animation },
    { "pirates-animation", "--game pirates", "", start_animation },
    { "search", "--game pirates --seats human,expert,expert,expert,expert,expert", "",
      make_a_move },
  };

  driver_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_strconcat ("/keys/f10/", places[i].name, NULL);

      g_test_add_data_func (path, &places[i], test_quit);
    }
  driver_add ("/keys/interrupting/interstate", "--game interstate --seed 1 --seats human,expert",
              test_interrupting);
  driver_add ("/keys/f1-over-a-dialog", "", test_f1_opens_help_over_a_dialog);
  return g_test_run ();
}
