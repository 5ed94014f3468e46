/* Saving, loading and resuming through the window, with good files and bad. */
#include <glib/gstdio.h>

#include "driver.h"
#include "match-testing.h"
#include "mm-save.h"

#define AUTOSAVE "data/miles-and-masts/autosave/"
#define MARKUP_NAME "<b>Åsa & 海賊</b>"

static MmRecord *expected;

static void
write_text (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* Stores a game that is `turns` old, and keeps it as the one to expect. */
static void
prepare (const char *game, guint turns, const char *path)
{
  g_autoptr (GBytes) bytes = NULL;

  g_clear_pointer (&expected, mm_record_free);
  expected = create_record (mm_games_find (game, NULL), 11, MM_PLAYER_HARD);
  expected->seats[0].name = g_strdup (MARKUP_NAME);
  play_record (expected, MM_PLAYER_HARD, turns);
  bytes = mm_save_print (expected);
  write_text (path, g_bytes_get_data (bytes, NULL));
}

static gboolean
shows_expected_game (void)
{
  return driver_match () != NULL && driver_history ()->seed == expected->history->seed
         && driver_history ()->cursor >= expected->history->cursor;
}

static void
choose_file (const char *keys, const char *path)
{
  driver_press (keys);
  DRIVER_WAIT (GTK_IS_FILE_CHOOSER (driver_front ()));
  driver_press (strstr (keys, "+o") != NULL ? "ctrl+l" : "ctrl+a");
  gtk_editable_set_text (GTK_EDITABLE (gtk_window_get_focus (driver_front ())), path);
  /* The chooser looks the name up before it will take it. */
  while (GTK_IS_FILE_CHOOSER (driver_front ()))
    {
      driver_sleep (300);
      if (GTK_IS_FILE_CHOOSER (driver_front ()))
        driver_press ("Return");
      driver_sleep (300);
    }
}

static guint
cursor_in (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MmRecord) record = mm_save_read (file, NULL);

  return record != NULL ? record->history->cursor : 0;
}

static void
test_save_and_load (void)
{
  const char *path = driver_path ("Übung <1> & 海.mmsave");

  play_turns (driver_match (), 2);
  choose_file ("ctrl+s", path);
  DRIVER_WAIT (cursor_in (path) == driver_history ()->cursor
               && driver_shows ("Übung <1> & 海.mmsave"));

  play_turns (driver_match (), 1);
  driver_press ("ctrl+s");
  DRIVER_WAIT (cursor_in (path) == driver_history ()->cursor);

  prepare ("pirates", 8, driver_path ("other.mmsave"));
  choose_file ("ctrl+o", driver_path ("other.mmsave"));
  DRIVER_WAIT (shows_expected_game ());
}

static void
test_bad_file_changes_nothing (void)
{
  MmMatch *running = driver_match ();

  write_text (driver_path ("bad.mmsave"),
              "{\"format\": 1, \"game\": \"interstate\", \"seed\": 1, \"options\": {},"
              " \"seats\": [{\"player\": \"human\"}, {\"player\": \"hard\"}], \"steps\": [\"draw "
              "25\", \"play <b>\"], \"cursor\": 2}");
  choose_file ("ctrl+o", driver_path ("bad.mmsave"));
  DRIVER_WAIT (driver_shows ("Step 2, “play <b>”"));
  driver_press ("Return");
  g_assert_true (driver_match () == running);
}

static void
test_failed_save_is_told (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (driver_path ("nowhere/game.mmsave"));

  mm_library_export (mm_application_get_library (driver_application ()),
                     mm_match_get_record (driver_match ()), file);
  DRIVER_WAIT (g_strcmp0 (gtk_window_get_title (driver_front ()), "Cannot Save the Game") == 0);
}

static void
test_drop (void)
{
  g_autoptr (GListModel) controllers =
      gtk_widget_observe_controllers (GTK_WIDGET (driver_window ()));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  prepare ("interstate", 6, driver_path ("dropped.mmsave"));
  g_value_take_object (g_value_init (&value, G_TYPE_FILE),
                       g_file_new_for_path (driver_path ("dropped.mmsave")));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
    }
  g_assert_true (taken);
  DRIVER_WAIT (shows_expected_game ());
}

static void
check_expected_game (void)
{
  DRIVER_WAIT (shows_expected_game ());
  driver_wait_for_turn ();
  g_assert_true (mm_table_can_act (driver_table ()));
  g_assert_true (driver_shows (MARKUP_NAME));
}

static void
test_file_argument (gconstpointer data)
{
  const MmGame *game = data;

  driver_reset ();
  prepare (game->id, 8, driver_path ("given.mmsave"));
  driver_run (driver_path ("given.mmsave"), check_expected_game);
}

static void
test_resume_on_a_computers_turn (gconstpointer data)
{
  const MmGame *game = data;
  g_autofree char *relative = g_strconcat (AUTOSAVE, game->id, MM_SAVE_SUFFIX, NULL);
  guint turns = 4;

  driver_reset ();
  do
    prepare (game->id, turns++, driver_path (relative));
  while (mm_history_get_actor (expected->history) == 0);
  driver_run ("", check_expected_game);
}

static void
test_second_launch_hands_over (void)
{
  g_autoptr (GSubprocess) second =
      g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, g_getenv ("MM_APP"), "--game", "pirates",
                        "--seed", "77", NULL);

  DRIVER_WAIT (g_subprocess_get_identifier (second) == NULL);
  g_subprocess_wait (second, NULL, NULL);
  g_assert_true (g_subprocess_get_successful (second));
  g_assert_cmpuint (driver_history ()->seed, ==, 77);
  g_assert_cmpuint (
      g_list_length (gtk_application_get_windows (GTK_APPLICATION (driver_application ()))), ==, 1);
}

static void
check_told_of_damage (void)
{
  DRIVER_WAIT (driver_shows ("The file is cut off"));
  g_assert_true (driver_shows ("pirates.mmsave.unreadable-"));
  g_assert_cmpint (mm_window_get_page (driver_window ()), ==, MM_PAGE_HOME);
}

static void
test_unreadable_autosave (void)
{
  driver_reset ();
  write_text (driver_path (AUTOSAVE "pirates.mmsave"), "{\"format\": 1,");
  driver_run ("", check_told_of_damage);
}

static void
play_through_trouble (void)
{
  DRIVER_WAIT (driver_shows ("The game is not being saved"));
  play_turns (driver_match (), 2);
  g_assert_cmpuint (mm_history_get_standing (driver_history ()).turns, ==, 4);

  g_remove (driver_path ("data/miles-and-masts/autosave"));
  play_turns (driver_match (), 1);
  DRIVER_WAIT (!driver_shows ("The game is not being saved"));
}

static void
test_trouble_shows (void)
{
  driver_reset ();
  write_text (driver_path ("data/miles-and-masts/autosave"), "not a folder");
  driver_run ("--game interstate", play_through_trouble);
}

static void
test_bad_command_lines (void)
{
  static const char *const cases[][2] = {
    { "--game chess", "“chess” is not one of" },
    { "--game pirates --seed -1", "A seed is" },
    { "--game pirates --seats human", "from 2 to 6" },
    { "--game interstate --seats human,veteran", "“veteran”" },
    { "--seed 1", "need --game" },
    { "a b", "“b”" },
    { "a --game pirates", "not both" },
    { "--colour", "--colour" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line =
          g_strdup_printf ("env -u DISPLAY '%s' %s", g_getenv ("MM_APP"), cases[i][0]);
      g_autofree char *said = NULL;
      int status;

      g_assert_true (g_spawn_command_line_sync (line, NULL, &said, &status, NULL));
      g_assert_false (g_spawn_check_wait_status (status, NULL));
      g_assert_nonnull (strstr (said, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/files/save-and-load", "--game interstate --seed 1", test_save_and_load);
  driver_add ("/files/bad-file", "--game interstate --seed 1", test_bad_file_changes_nothing);
  driver_add ("/files/failed-save", "--game interstate --seed 1", test_failed_save_is_told);
  driver_add ("/files/drop", "", test_drop);
  driver_add ("/files/second-launch", "--game interstate --seed 1", test_second_launch_hands_over);
  add_for_each_game ("/files/argument", test_file_argument);
  add_for_each_game ("/files/resume-on-a-computers-turn", test_resume_on_a_computers_turn);
  g_test_add_func ("/files/unreadable-autosave", test_unreadable_autosave);
  g_test_add_func ("/files/trouble-shows", test_trouble_shows);
  g_test_add_func ("/files/bad-command-lines", test_bad_command_lines);
  return g_test_run ();
}
