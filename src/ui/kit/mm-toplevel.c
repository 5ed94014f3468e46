#include "mm-toplevel.h"

#include "mm-art.h"
#include "mm-speech.h"
#include "mm-widgets.h"

#define ICON_SIZE 48
#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static void
update_theme (GtkWidget *window)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  mm_set_style (window, "dark", adw_style_manager_get_dark (manager));
  mm_set_style (window, "high-contrast", adw_style_manager_get_high_contrast (manager));
}

/* After a layout, GTK makes up a motion from the buttons' state at that moment. If the release is
 * still unread, a gesture takes that motion for a broken press. */
static gboolean
drop_early_motion (GObject *guard, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_MOTION_NOTIFY && gdk_event_get_time (event) == GDK_CURRENT_TIME)
    return g_object_get_data (guard, "pressed") != NULL;
  /* A real motion too, as a menu or a drag of the window may have taken the release. */
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE || type == GDK_MOTION_NOTIFY)
    g_object_set_data (
        guard, "pressed",
        GINT_TO_POINTER (type == GDK_BUTTON_PRESS
                         || (type == GDK_MOTION_NOTIFY
                             && (gdk_event_get_modifier_state (event) & ANY_BUTTON) != 0)));
  return FALSE;
}

static void
set_icon (GtkNative *window)
{
  GList icons = { mm_art_get_texture ("icon", ICON_SIZE, ICON_SIZE) };

  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (window)), &icons);
}

void
mm_toplevel_prepare (GtkWindow *window)
{
  GtkEventController *guard =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_LEGACY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect (guard, "event", G_CALLBACK (drop_early_motion), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), guard);
  g_signal_connect_after (window, "realize", G_CALLBACK (set_icon), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (update_theme),
                           window, G_CONNECT_SWAPPED);
  update_theme (GTK_WIDGET (window));
  mm_announce_when_active (window);
}
