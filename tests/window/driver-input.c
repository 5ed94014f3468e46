/* Keys, clicks and screenshots, through the X server. */
#include "driver.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

#define MOST_WAITS 500

typedef struct
{
  GdkEventType type;
  gboolean arrived;
} Arrival;

static void
on_exited (GObject *process, GAsyncResult *result, gpointer done)
{
  g_autoptr (GError) error = NULL;

  g_subprocess_wait_check_finish (G_SUBPROCESS (process), result, &error);
  g_assert_no_error (error);
  *(gboolean *) done = TRUE;
}

static void G_GNUC_PRINTF (1, 2) run (const char *format, ...)
{
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;
  g_auto (GStrv) argv = NULL;
  gboolean done = FALSE;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  process = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_INHERIT_FDS, &error);
  g_assert_no_error (error);
  g_subprocess_wait_check_async (process, NULL, on_exited, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);
}

static gboolean
note_arrival (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GdkEvent *event = g_value_get_pointer (&values[1]);
  Arrival *arrival = data;

  if (gdk_event_get_event_type (event) == arrival->type
      && (arrival->type != GDK_KEY_PRESS || !gdk_key_event_is_modifier (event)))
    arrival->arrived = TRUE;
  return TRUE;
}

/* Runs a command, and waits until the app has had the event that it sends. GDK holds events back
 * between frames. A drag may swallow one, so the wait has an end. */
static void
send_input (GdkEventType type, const char *command)
{
  guint signal = g_signal_lookup ("event", GDK_TYPE_SURFACE);
  Arrival arrival = { type, FALSE };
  gulong hook = g_signal_add_emission_hook (signal, 0, note_arrival, &arrival, NULL);

  run ("%s", command);
  for (guint i = 0; i < MOST_WAITS && !arrival.arrived; i++)
    driver_sleep (2);
  g_signal_remove_emission_hook (signal, hook);
  driver_settle ();
}

static gulong
window_id_of (gpointer widget)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

void
driver_press (const char *keys)
{
  g_auto (GStrv) each = mm_split_words (keys);

  for (GStrv key = each; *key != NULL; key++)
    {
      g_autofree char *command = g_strconcat ("xdotool key --delay 0 ", *key, NULL);

      send_input (GDK_KEY_PRESS, command);
    }
}

void
driver_type (const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  run ("xdotool type --delay 8 -- %s", quoted);
  driver_settle ();
}

static char *
pointer_command (GtkWidget *widget, double x, double y)
{
  GtkNative *native = gtk_widget_get_native (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  graphene_point_t point;
  double left;
  double top;

  g_assert_true (
      gtk_widget_compute_point (widget, GTK_WIDGET (native), &GRAPHENE_POINT_INIT (x, y), &point));
  gtk_native_get_surface_transform (native, &left, &top);
  return g_strdup_printf ("xdotool mousemove --window %lu %ld %ld", window_id_of (widget),
                          lround ((point.x + left) * scale), lround ((point.y + top) * scale));
}

void
driver_move_to (GtkWidget *widget, double x, double y)
{
  g_autofree char *move = pointer_command (widget, x, y);

  send_input (GDK_MOTION_NOTIFY, move);
}

void
driver_button (guint button, gboolean down)
{
  g_autofree char *command =
      g_strdup_printf ("xdotool %s %u", down ? "mousedown" : "mouseup", button);

  send_input (down ? GDK_BUTTON_PRESS : GDK_BUTTON_RELEASE, command);
}

void
driver_click_at (GtkWidget *widget, double x, double y, guint button)
{
  g_autofree char *move = pointer_command (widget, x, y);
  g_autofree char *command = g_strdup_printf ("%s mousedown %u mouseup %u", move, button, button);

  send_input (GDK_BUTTON_RELEASE, command);
}

static void
scroll_into_view (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  GtkAdjustment *adjustment;

  if (viewport == NULL || !gtk_widget_compute_bounds (widget, viewport, &bounds)
      || (bounds.origin.y >= 0
          && bounds.origin.y + bounds.size.height <= gtk_widget_get_height (viewport)))
    return;

  adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + bounds.origin.y);
  driver_settle ();
}

void
driver_click (GtkWidget *widget)
{
  g_assert_nonnull (widget);
  DRIVER_WAIT (gtk_widget_get_width (widget) > 0);
  scroll_into_view (widget);
  driver_click_at (widget, gtk_widget_get_width (widget) / 2.0,
                   gtk_widget_get_height (widget) / 2.0, GDK_BUTTON_PRIMARY);
}

void
driver_click_text (const char *text)
{
  g_test_message ("Clicking “%s”", text);
  DRIVER_WAIT (driver_find_text (text) != NULL);
  driver_settle ();
  driver_click (driver_find_text (text));
}

void
driver_resize (int width, int height)
{
  GtkWidget *window = GTK_WIDGET (driver_window ());
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  int scale = gtk_widget_get_scale_factor (window);
  int frame_width = width + gdk_surface_get_width (surface) - gtk_widget_get_width (window);
  int frame_height = height + gdk_surface_get_height (surface) - gtk_widget_get_height (window);

  run ("xdotool windowmove %lu 0 0 windowsize %lu %d %d", window_id_of (window),
       window_id_of (window), frame_width * scale, frame_height * scale);
  DRIVER_WAIT (gtk_widget_get_width (window) == width && gtk_widget_get_height (window) == height);
  driver_settle ();
}

void
driver_screenshot (const char *name)
{
  const char *folder = g_getenv ("MM_SCREENSHOTS");

  if (folder == NULL)
    return;

  gdk_display_sync (gdk_display_get_default ());
  run ("import -silent -screen -window %lu '%s/%s.png'", window_id_of (driver_window ()), folder,
       name);
}
