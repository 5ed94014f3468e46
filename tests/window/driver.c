/* Starting and ending the app, and waiting for it. */
#include "driver.h"

#include "match-testing.h"
#include "mm-locale.h"
#include "scratch-folder.h"

#define PATIENCE (120 * G_TIME_SPAN_SECOND)

typedef struct
{
  const char *arguments;
  DriverFunc body;
} Test;

static MmApplication *application;
static gboolean quit_expected;

void
driver_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  if (g_getenv ("MM_TEST_HOME") == NULL)
    g_error ("Run this test through tests/window/on-display");
  mm_locale_init ();
}

const char *
driver_path (const char *relative)
{
  g_autofree char *path = g_build_filename (g_getenv ("MM_TEST_HOME"), relative, NULL);

  return g_intern_string (path);
}

static void
reset_settings (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (GStrv key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

void
driver_reset (void)
{
  remove_tree (driver_path ("data/miles-and-masts"));
  reset_settings (mm_settings ());
  for (guint i = 0; i < MM_N_GAMES; i++)
    reset_settings (mm_settings_for (mm_games[i]));
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_INSTANT);
  g_settings_set_boolean (mm_settings (), "tips", FALSE);
}

static gboolean
fail_to_quit (gpointer data)
{
  g_error ("The app did not quit");
  return G_SOURCE_REMOVE;
}

static gboolean
run_body (gpointer data)
{
  const Test *test = data;

  driver_settle ();
  test->body ();
  if (!quit_expected)
    g_application_quit (G_APPLICATION (application));
  else
    g_timeout_add (PATIENCE / 1000, fail_to_quit, application);
  return G_SOURCE_REMOVE;
}

void
driver_run (const char *arguments, DriverFunc body)
{
  g_autofree char *line = g_strconcat ("miles-and-masts ", arguments, NULL);
  g_auto (GStrv) argv = NULL;
  Test test = { arguments, body };
  int argc;

  g_assert_true (g_shell_parse_argv (line, &argc, &argv, NULL));
  quit_expected = FALSE;
  application = mm_application_new ();
  g_application_set_default (G_APPLICATION (application));
  g_idle_add (run_body, &test);
  g_assert_cmpint (g_application_run (G_APPLICATION (application), argc, argv), ==, 0);
  if (quit_expected)
    g_source_remove_by_user_data (application);
  g_clear_object (&application);
}

void
driver_expect_quit (void)
{
  quit_expected = TRUE;
}

static void
run_test (gconstpointer data)
{
  const Test *test = data;

  driver_reset ();
  driver_run (test->arguments, test->body);
}

void
driver_add (const char *path, const char *arguments, DriverFunc body)
{
  Test test = { arguments, body };

  g_test_add_data_func_full (path, g_memdup2 (&test, sizeof test), run_test, g_free);
}

MmApplication *
driver_application (void)
{
  return application;
}

MmWindow *
driver_window (void)
{
  return MM_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application)));
}

GtkWindow *
driver_front (void)
{
  return mm_application_get_front_window (application);
}

MmMatch *
driver_match (void)
{
  return mm_window_get_match (driver_window ());
}

MmTable *
driver_table (void)
{
  return mm_window_get_table (driver_window ());
}

const MmHistory *
driver_history (void)
{
  return mm_match_get_record (driver_match ())->history;
}

void
driver_sleep (guint milliseconds)
{
  run_main_loop_for (milliseconds);
}

void
driver_wait_a_little (gint64 began, const char *what)
{
  if (g_get_monotonic_time () - began > PATIENCE)
    {
      driver_screenshot ("failure");
      g_error ("Waited in vain at %s", what);
    }
  driver_sleep (3);
}

/* FALSE if another window came to the front meanwhile. */
static gboolean
wait_for_frame (void)
{
  g_autoptr (GtkWindow) window = g_object_ref (driver_front ());
  g_autoptr (GdkFrameClock) clock = NULL;
  gint64 frame;

  DRIVER_WAIT (
      driver_front () != window
      || (gtk_widget_get_width (GTK_WIDGET (window)) > 0 && gtk_window_is_active (window)));
  if (driver_front () != window)
    return FALSE;

  clock = g_object_ref (gtk_widget_get_frame_clock (GTK_WIDGET (window)));
  frame = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_LAYOUT);
  DRIVER_WAIT (driver_front () != window || gdk_frame_clock_get_frame_counter (clock) > frame);
  return driver_front () == window;
}

void
driver_settle (void)
{
  gdk_display_sync (gdk_display_get_default ());
  /* Bounded, as computers that play each other at once never leave the loop idle. */
  for (guint i = 0; i < 50 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
  while (driver_front () != NULL && !wait_for_frame ())
    continue;
}

void
driver_wait_for_turn (void)
{
  DRIVER_WAIT (driver_table () == NULL || driver_front () != GTK_WINDOW (driver_window ())
               || mm_table_can_act (driver_table ()));
  driver_settle ();
}
