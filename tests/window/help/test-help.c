#include "config.h"
#include "driver.h"
#include "help-diagram.h"
#include "match-testing.h"
#include "pirates-game.h"
#include "pirates-rules.h"

#define PHONE_WIDTH 360
#define PHONE_HEIGHT 600

static GtkWidget *
focus (void)
{
  return gtk_window_get_focus (driver_front ());
}

static void
open_topic (MmHelpTopic topic)
{
  mm_help_open (topic);
  driver_settle ();
}

static gboolean
is_in_sight (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;

  return gtk_widget_compute_bounds (widget, viewport, &box) && box.origin.y >= -1
         && box.origin.y + box.size.height <= gtk_widget_get_height (viewport) + 1;
}

static void
test_every_page_fits_a_phone (void)
{
  GtkWindow *help;

  driver_resize (PHONE_WIDTH, PHONE_HEIGHT);
  open_topic (MM_HELP_NONE);
  help = driver_front ();
  g_assert_cmpint (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (help)), ==,
                   GTK_ACCESSIBLE_ROLE_DIALOG);
  for (MmHelpTopic topic = MM_HELP_WELCOME; topic < MM_N_HELP_TOPICS; topic++)
    {
      g_autofree char *name = g_strdup_printf ("help-%02d", topic);

      open_topic (topic);
      driver_screenshot (name);
      g_assert_true (driver_front () == help);
      g_assert_cmpint (mm_help_find_topic (help), ==, topic);
      g_assert_nonnull (driver_find_class ("help-page", 0));
      g_assert_true (is_in_sight (focus ()));
      g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (help)), <=, PHONE_WIDTH);
      g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (help)), <=, PHONE_HEIGHT);
    }
}

static void
test_contents (void)
{
  driver_press ("F1");
  driver_screenshot ("help-welcome");
  driver_click_text ("Contents");
  driver_screenshot ("help-contents");
  g_assert_nonnull (driver_find_class ("help-link", MM_N_HELP_TOPICS - 2));
  g_assert_null (driver_find_class ("help-link", MM_N_HELP_TOPICS - 1));

  driver_click_text ("The Cards");
  driver_screenshot ("help-cards");
  g_assert_true (driver_shows ("The deck has 108 cards."));
  g_assert_nonnull (driver_find_text ("×14"));
  driver_click_text ("Wild Cards");
  g_assert_cmpint (mm_help_find_topic (driver_front ()), ==, MM_HELP_INTERSTATE_WILD);
}

static void
test_keyboard (void)
{
  GtkWidget *row;

  open_topic (MM_HELP_PIRATES_RULES);
  for (row = focus (); gtk_widget_get_next_sibling (row) != NULL; row = focus ())
    {
      driver_press ("Down");
      g_assert_true (focus () == gtk_widget_get_next_sibling (row));
      DRIVER_WAIT (is_in_sight (focus ()));
    }
  g_assert_nonnull (driver_find_text ("$500,000"));

  driver_press ("Tab Return");
  g_assert_cmpint (mm_help_find_topic (driver_front ()), ==, MM_HELP_PIRATES_SETUP);

  /* The contents open on the page that was left. */
  driver_press ("BackSpace");
  DRIVER_WAIT (is_in_sight (focus ()));
  driver_press ("Tab Return");
  g_assert_cmpint (mm_help_find_topic (driver_front ()), ==, MM_HELP_PIRATES_PLAYING);
  driver_press ("BackSpace Right Up Up Return");
  g_assert_cmpint (mm_help_find_topic (driver_front ()), ==, MM_HELP_INTERSTATE_SETUP);
  driver_press ("Escape");
  g_assert_true (driver_front () == GTK_WINDOW (driver_window ()));
}

static void
test_over_a_dialog (void)
{
  GtkWindow *preferences;

  driver_press ("ctrl+comma");
  preferences = driver_front ();
  driver_press ("F1");
  driver_press ("F1");
  g_assert_true (gtk_window_get_transient_for (driver_front ()) == preferences);
  g_assert_true (driver_shows ("Preferences are in the main menu"));
  driver_press ("Escape");
  g_assert_true (driver_front () == preferences);
  driver_press ("F1");
  driver_press ("F10");
  driver_expect_quit ();
}

static void
test_shortcuts_list_every_accelerator (void)
{
  GtkApplication *application = GTK_APPLICATION (driver_application ());
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);

  driver_press ("ctrl+question");
  driver_screenshot ("shortcuts");
  g_assert_nonnull (actions[0]);
  for (GStrv action = actions; *action != NULL; action++)
    {
      g_auto (GStrv) accelerators = gtk_application_get_accels_for_action (application, *action);
      g_autofree char *label = NULL;
      GdkModifierType modifiers;
      guint key;

      g_assert_true (gtk_accelerator_parse (accelerators[0], &key, &modifiers));
      label = gtk_accelerator_get_label (key, modifiers);
      if (driver_find_text (label) == NULL)
        g_test_fail_printf ("%s, for %s, is not listed", label, *action);
    }
}

static void
test_about (void)
{
  for (guint times = 0; times < 2; times++)
    g_action_group_activate_action (G_ACTION_GROUP (driver_application ()), "about", NULL);
  driver_settle ();
  driver_screenshot ("about");
  g_assert_true (gtk_window_get_transient_for (driver_front ()) == GTK_WINDOW (driver_window ()));
  g_assert_true (is_in_sight (driver_find_class ("help-page", 0)));
  g_assert_true (driver_shows (MM_VERSION));
  g_assert_true (driver_shows ("By the Miles & Masts project"));
  g_assert_true (driver_shows ("1991"));
  g_assert_true (driver_shows ("1992"));
  g_assert_true (driver_shows ("model-translated"));
}

/* How far from its one rival's sloop a computer launches its first schooner, at most. */
static int
measure_radius (MmPlayer level)
{
  int radius = 0;

  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (MmRecord) record = NULL;
      const PiratesTable *table;
      MmSetup setup;
      MmTurn turn;

      mm_setup_init (&setup, &pirates_game);
      setup.n_seats = 2;
      setup.options[PIRATES_OPTION_ODDS] = ODDS_NEVER;
      record = mm_record_new (&pirates_game, &setup, seed);
      play_record (record, level, 2);
      table = &((const PiratesState *) record->history->state)->table;
      turn = choose_turn (record->history, level);
      radius =
          MAX (radius, (int) pirates_distance (pirates_step_unpack (turn.steps[turn.len - 1]).to,
                                               table->ships[1].at));
    }
  return radius;
}

static void
test_radii (void)
{
  g_assert_cmpint (measure_radius (MM_PLAYER_EASY), ==, HELP_EASY_RADIUS);
  g_assert_cmpint (measure_radius (MM_PLAYER_HARD), ==, HELP_HARD_RADIUS);
  open_topic (MM_HELP_PIRATES_SETUP);
  gtk_widget_grab_focus (
      gtk_widget_get_ancestor (driver_find_text ("Veteran"), GTK_TYPE_LIST_BOX_ROW));
  DRIVER_WAIT (is_in_sight (focus ()));
  driver_screenshot ("help-radii");
  g_assert_true (driver_shows ("Easy launches within 3"));
  g_assert_true (driver_shows ("Hard launches within 2"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/help/every-page-fits-a-phone", "", test_every_page_fits_a_phone);
  driver_add ("/help/contents", "", test_contents);
  driver_add ("/help/keyboard", "", test_keyboard);
  driver_add ("/help/over-a-dialog", "", test_over_a_dialog);
  driver_add ("/help/shortcuts", "", test_shortcuts_list_every_accelerator);
  driver_add ("/help/radii", "", test_radii);
  driver_add ("/help/about", "", test_about);
  return g_test_run ();
}
