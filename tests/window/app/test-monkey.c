/* Seeded random clicks and keys, with warnings and criticals fatal. MM_MONKEY_SECONDS makes each
 * run last that long, and MM_MONKEY_SEED changes what it does. */
#include "driver.h"
#include "match-testing.h"
#include "mm-save.h"

#define USUAL_ACTIONS 250

static guint32
number_from (const char *variable)
{
  const char *text = g_getenv (variable);

  return text != NULL ? (guint32) g_ascii_strtoull (text, NULL, 10) : 0;
}

static gboolean
is_pressable (GtkWidget *widget, gconstpointer data)
{
  return (GTK_IS_BUTTON (widget) || GTK_IS_LIST_BOX_ROW (widget)
          || g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
         && gtk_widget_get_width (widget) > 0
         && gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL;
}

/* A control that is scrolled away may lie under the window's own buttons, or over the desktop. */
static gboolean
is_in_sight (GtkWidget *control)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (control, GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return scroller == NULL
         || (gtk_widget_compute_bounds (control, scroller, &bounds)
             && gtk_widget_contains (scroller, bounds.origin.x + bounds.size.width / 2,
                                     bounds.origin.y + bounds.size.height / 2));
}

static void
click_a_control (GRand *random)
{
  GtkWidget *root = GTK_WIDGET (driver_front ());
  gint32 count = 0;

  while (driver_find (root, is_pressable, NULL, count) != NULL)
    count++;
  if (count > 0)
    {
      GtkWidget *control =
          driver_find (root, is_pressable, NULL, g_rand_int_range (random, 0, count));

      if (is_in_sight (control))
        driver_click_at (control, gtk_widget_get_width (control) / 2.0,
                         gtk_widget_get_height (control) / 2.0, GDK_BUTTON_PRIMARY);
    }
}

static void
click_anywhere (GRand *random)
{
  GtkWidget *root = GTK_WIDGET (driver_front ());

  driver_click_at (root, g_rand_double_range (random, 8, gtk_widget_get_width (root) - 8),
                   g_rand_double_range (random, 56, gtk_widget_get_height (root) - 8),
                   g_rand_int_range (random, 0, 5) == 0 ? GDK_BUTTON_SECONDARY
                                                        : GDK_BUTTON_PRIMARY);
}

static void
press_a_key (GRand *random)
{
  static const char *const common[] = { "Return", "Escape", "Left", "Right",  "Up",     "Down",
                                        "Tab",    "1",      "4",    "7",      "p",      "d",
                                        "s",      "t",      "h",    "Return", "Escape", "space" };
  static const char *const rare[] = { "ctrl+z",     "ctrl+shift+z", "ctrl+r", "ctrl+e",
                                      "ctrl+n",     "alt+Home",     "F1",     "F9",
                                      "ctrl+comma", "Home",         "End",    "shift+Tab" };

  driver_press (g_rand_int_range (random, 0, 6) == 0
                    ? rare[g_rand_int_range (random, 0, G_N_ELEMENTS (rare))]
                    : common[g_rand_int_range (random, 0, G_N_ELEMENTS (common))]);
}

/* Now and then, so that it does not spend its life in the help or in a review. */
static void
return_to_the_table (const MmGame *game, GRand *random)
{
  g_settings_set_enum (mm_settings (), "speed",
                       g_rand_boolean (random) ? MM_SPEED_FAST : MM_SPEED_INSTANT);
  if (driver_front () != GTK_WINDOW (driver_window ()))
    driver_press ("Escape");
  else if (mm_window_get_page (driver_window ()) != MM_PAGE_PLAY)
    g_action_group_activate_action (G_ACTION_GROUP (driver_window ()), "continue",
                                    g_variant_new_string (game->id));
}

static gboolean
stay_open (GtkWindow *window)
{
  return TRUE;
}

static void
run_wild (void)
{
  static void (*const deeds[]) (GRand *) = { click_a_control, click_anywhere, press_a_key };
  g_autoptr (GRand) random = g_rand_new_with_seed (number_from ("MM_MONKEY_SEED"));
  gint64 end = g_get_monotonic_time () + number_from ("MM_MONKEY_SECONDS") * G_TIME_SPAN_SECOND;
  const MmGame *game = driver_history ()->game;
  MmLibrary *library = mm_application_get_library (driver_application ());
  g_autofree char *relative = g_strdup_printf ("data/miles-and-masts/autosave/%s.mmsave", game->id);
  g_autoptr (GFile) autosave = g_file_new_for_path (driver_path (relative));
  g_autoptr (MmRecord) saved = NULL;
  guint actions = 0;

  /* It must not end the test, or write files wherever a chooser happens to be. */
  g_action_map_remove_action (G_ACTION_MAP (driver_application ()), "quit");
  g_signal_connect (driver_window (), "close-request", G_CALLBACK (stay_open), NULL);
  for (; actions < USUAL_ACTIONS || g_get_monotonic_time () < end; actions++)
    {
      if (GTK_IS_FILE_CHOOSER (driver_front ()))
        gtk_window_close (driver_front ());
      else if (actions % 8 == 7)
        return_to_the_table (game, random);
      else
        deeds[g_rand_int_range (random, 0, G_N_ELEMENTS (deeds))](random);
      driver_settle ();
    }

  g_test_message ("%u actions", actions);
  mm_window_leave (driver_window ());
  mm_library_flush (library);
  saved = mm_save_read (autosave, NULL);
  g_assert_true (same_steps (saved->history, history_of (mm_library_get_running (library, game))));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/monkey/interstate", "--game interstate --seed 1", run_wild);
  driver_add ("/monkey/pirates", "--game pirates --seed 1", run_wild);
  return g_test_run ();
}
