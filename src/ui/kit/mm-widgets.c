#include "mm-widgets.h"

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

GtkWidget *
mm_styled (gpointer widget, const char *classes)
{
  g_auto (GStrv) names = mm_split_words (classes != NULL ? classes : "");

  for (GStrv name = names; *name != NULL; name++)
    gtk_widget_add_css_class (widget, *name);
  return widget;
}

GtkWidget *
mm_label_new (const char *text, const char *classes)
{
  return mm_styled (g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL),
                    classes);
}

GtkWidget *
mm_line_new (const char *text, const char *classes)
{
  return mm_styled (g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "single-line-mode",
                                  TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                    classes);
}

GtkWidget *
mm_flush_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  if (GTK_IS_LABEL (widget))
    gtk_label_set_xalign (GTK_LABEL (widget), 1);
  else
    gtk_widget_set_halign (widget, GTK_ALIGN_END);
  return widget;
}

GtkWidget *
mm_with_mnemonic (GtkWidget *button, const char *mnemonic)
{
  g_object_set (button, "use-underline", TRUE, "label", mnemonic, NULL);
  /* GTK 4.8 would say the mnemonic, underscore and all, and then the label. */
  gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
  return button;
}

GtkWidget *
mm_button_new (const char *mnemonic, gboolean suggested)
{
  GtkWidget *button = mm_with_mnemonic (gtk_button_new (), mnemonic);

  g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                GTK_JUSTIFY_CENTER, NULL);
  return mm_styled (button, suggested ? "pill suggested-action" : "pill");
}

GtkWidget *
mm_icon_button_new (const char *icon, const char *tooltip, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                    "action-name", action, "valign", GTK_ALIGN_CENTER, NULL);

  mm_set_spoken_name (button, tooltip);
  return button;
}

void
mm_set_scrolled_child (GtkScrolledWindow *scroller, GtkWidget *child)
{
  gtk_scrolled_window_set_child (scroller,
                                 g_object_new (GTK_TYPE_VIEWPORT, "child", child, "scroll-to-focus",
                                               TRUE, "vscroll-policy", GTK_SCROLL_NATURAL, NULL));
}

void
mm_set_style (gpointer widget, const char *style_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
}

static void
update_theme (GtkWidget *window)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  mm_set_style (window, "dark", adw_style_manager_get_dark (manager));
  mm_set_style (window, "high-contrast", adw_style_manager_get_high_contrast (manager));
}

void
mm_follow_theme (GtkWidget *window)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify", G_CALLBACK (update_theme),
                           window, G_CONNECT_SWAPPED);
  update_theme (window);
}

GtkWidget *
mm_box_new (GtkOrientation orientation, int spacing, ...)
{
  GtkWidget *box = gtk_box_new (orientation, spacing);
  va_list children;

  va_start (children, spacing);
  for (GtkWidget *child; (child = va_arg (children, GtkWidget *)) != NULL;)
    gtk_box_append (GTK_BOX (box), child);
  va_end (children);
  return box;
}

GtkWidget *
mm_page_new (GtkWidget *body, int width)
{
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                              GTK_POLICY_NEVER, "vexpand", TRUE, NULL);

  mm_set_scrolled_child (scroller, g_object_new (ADW_TYPE_CLAMP, "child", mm_styled (body, "page"),
                                                 "maximum-size", width, "tightening-threshold",
                                                 width, "valign", GTK_ALIGN_CENTER, NULL));
  return GTK_WIDGET (scroller);
}

GtkWidget *
mm_list_new (void)
{
  return mm_styled (g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL),
                    "boxed-list");
}

GtkWidget *
mm_with_action (GtkWidget *actionable, const char *action, GVariant *target)
{
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (actionable), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (actionable), action);
  return actionable;
}

void
mm_stop_scrolling (GtkWidget *widget)
{
  if (GTK_IS_SCROLLED_WINDOW (widget))
    {
      GtkAdjustment *across = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (widget));
      GtkAdjustment *down = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget));

      gtk_adjustment_set_value (across, gtk_adjustment_get_value (across));
      gtk_adjustment_set_value (down, gtk_adjustment_get_value (down));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mm_stop_scrolling (child);
}

void
mm_enable_action (gpointer action_map, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (action_map), name)), enabled);
}

void
mm_unparent_children (GtkWidget *widget)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

float
mm_get_text_scale (void)
{
  int dpi;

  g_object_get (gtk_settings_get_default (), "gtk-xft-dpi", &dpi, NULL);
  return CLAMP (dpi / (96.0F * PANGO_SCALE), 1, 2);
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

void
mm_guard_clicks (GtkWidget *window)
{
  GtkEventController *guard =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_LEGACY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect (guard, "event", G_CALLBACK (drop_early_motion), NULL);
  gtk_widget_add_controller (window, guard);
}
