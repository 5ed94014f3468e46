/* A tour of every page and dialog, in whatever language it is run in. None may need more than a
 * phone's screen. With MM_SCREENSHOTS it leaves a picture of each. */
#include <glib/gi18n-lib.h>

#include "match-testing.h"
#include "road-driver.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 600

static const char *look;

static gboolean
is_cut_short (GtkWidget *widget, gconstpointer data)
{
  return GTK_IS_LABEL (widget)
         && pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget)))
         && gtk_widget_get_ancestor (widget, ADW_TYPE_HEADER_BAR) == NULL;
}

static void
visit (const char *screen)
{
  g_autofree char *name = g_strdup_printf ("%s-%s-%s", g_get_language_names ()[0], look, screen);
  GtkWidget *front;
  GtkWidget *label;
  int width;
  int height;

  driver_settle ();
  driver_screenshot (name);
  front = GTK_WIDGET (driver_front ());
  for (guint i = 0; (label = driver_find (front, is_cut_short, NULL, i)) != NULL; i++)
    g_test_message ("Cut short in %s: %s", name, gtk_label_get_text (GTK_LABEL (label)));

  gtk_widget_measure (gtk_window_get_child (GTK_WINDOW (front)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  gtk_widget_measure (gtk_window_get_child (GTK_WINDOW (front)), GTK_ORIENTATION_VERTICAL,
                      MAX (width, PHONE_WIDTH), &height, NULL, NULL, NULL);
  if (width > PHONE_WIDTH || height > PHONE_HEIGHT)
    g_test_fail_printf ("%s needs %d×%d", name, width, height);
}

static void
visit_dialog (const char *screen)
{
  DRIVER_WAIT (driver_front () != GTK_WINDOW (driver_window ()));
  visit (screen);
  while (driver_front () != GTK_WINDOW (driver_window ()))
    driver_press ("Escape");
}

static void
visit_by_key (const char *key, const char *screen)
{
  driver_press (key);
  visit_dialog (screen);
}

static void
visit_by_action (const char *action, const char *screen)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (driver_window ()), action, NULL));
  visit_dialog (screen);
}

static void
visit_named (const MmGame *game, const char *screen)
{
  g_autofree char *name = g_strconcat (game->id, "-", screen, NULL);

  visit (name);
}

static void
visit_game (const MmGame *game, guint turns, DriverFunc visit_dialogs)
{
  MmRecord *record = create_record (game, 7, MM_PLAYER_HARD);

  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.set-up", "s", game->id);
  visit_named (game, "setup");

  play_record (record, MM_PLAYER_EASY, turns);
  mm_window_play (driver_window (), record);
  driver_wait_for_turn ();
  visit_named (game, "table");
  driver_press ("h");
  DRIVER_WAIT (mm_match_get_hint (driver_match ()) != NULL);
  visit_named (game, "hint");

  driver_press ("ctrl+e");
  driver_click_text (_ ("Findings"));
  visit_dialog (game->id);
  driver_press ("Left Left");
  visit_named (game, "review");
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.continue", "s", game->id);
  driver_wait_for_turn ();
  visit_dialogs ();

  record = create_record (game, 8, MM_PLAYER_EASY);
  play_record (record, MM_PLAYER_HARD, G_MAXUINT);
  mm_history_find_previous (record->history, MM_BIT (0), &turns);
  mm_history_seek (record->history, turns, NULL, NULL);
  mm_window_play (driver_window (), record);
  play_turns (driver_match (), 1);
  while (mm_window_get_page (driver_window ()) != MM_PAGE_RESULT)
    driver_press ("Escape");
  visit_named (game, "result");
}

static void
visit_interstate_dialogs (void)
{
  MmStep step;

  visit_by_action ("table.tracker", "tracker");
  road_play_until (road_holds_wild);
  road_press_place (road_find (MM_BIT (CARD_WILD)));
  visit_dialog ("wild");
  road_play_until (road_is_last_turn);
  step = interstate_step_pack (road_hard_step ());
  g_assert_true (mm_match_submit (driver_match (), step, NULL));
  visit_dialog ("score-sheet");
  visit_by_key ("ctrl+r", "standing");
}

static void
visit_pirates_dialogs (void)
{
  visit_by_key ("t", "trading");
  visit_by_key ("o", "options");
  visit_by_key ("m", "map");
  visit_by_key ("j", "disk");
}

static void
tour (void)
{
  g_settings_set_boolean (mm_settings (), "tips", TRUE);
  visit_game (mm_games_find ("interstate", NULL), 16, visit_interstate_dialogs);
  visit_game (mm_games_find ("pirates", NULL), 24, visit_pirates_dialogs);

  driver_press ("alt+Home");
  DRIVER_WAIT (driver_find_text (_ ("Review")) != NULL);
  visit ("home");
  visit_by_action ("app.statistics", "statistics");
  visit_by_action ("app.preferences", "preferences");
  visit_by_action ("app.shortcuts", "shortcuts");
  visit_by_action ("app.about", "about");
  for (MmHelpTopic topic = MM_HELP_NONE; topic < MM_N_HELP_TOPICS; topic++)
    {
      g_autofree char *name = g_strdup_printf ("help-%02u", topic);

      mm_help_open (topic);
      visit_dialog (name);
    }
}

static void
test_phone (void)
{
  look = "phone";
  driver_resize (PHONE_WIDTH, PHONE_HEIGHT);
  tour ();
}

static void
test_desktop (void)
{
  look = "desktop";
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  tour ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/screens/phone", "", test_phone);
  if (g_getenv ("MM_SCREENSHOTS") != NULL)
    driver_add ("/screens/desktop", "", test_desktop);
  return g_test_run ();
}
