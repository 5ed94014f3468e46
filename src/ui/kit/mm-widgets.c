#include "mm-widgets.h"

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
mm_unhinted (GtkWidget *widget)
{
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  gtk_widget_set_font_options (widget, options);
  cairo_font_options_destroy (options);
  return widget;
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
mm_set_tooltip (gpointer widget, const char *text)
{
  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (widget)) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
mm_set_style (gpointer widget, const char *style_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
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
