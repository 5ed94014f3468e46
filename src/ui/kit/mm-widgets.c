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

static gboolean
value_to_index (GValue *index, GVariant *value, gpointer values)
{
  guint found;

  if (!mm_parse_choice (g_variant_get_string (value, NULL), values, &found, NULL))
    return FALSE;

  g_value_set_uint (index, found);
  return TRUE;
}

static GVariant *
index_to_value (const GValue *index, const GVariantType *type, gpointer values)
{
  return g_variant_new_string (((GStrv) values)[g_value_get_uint (index)]);
}

/* The values that the schema allows, in its order. */
static GStrv
dup_allowed_values (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsSchemaKey) schema_key = NULL;
  g_autoptr (GVariant) range = NULL;
  g_autoptr (GVariant) values = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  schema_key = g_settings_schema_get_key (schema, key);
  range = g_settings_schema_key_get_range (schema_key);
  g_variant_get (range, "(sv)", NULL, &values);
  return g_variant_dup_strv (values, NULL);
}

GtkWidget *
mm_choice_row_new (const char *title, const char *const *choices, GSettings *settings,
                   const char *key)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (choices);
  GtkWidget *row =
      g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "title", title, "model", model, NULL);

  g_settings_bind_with_mapping (settings, key, row, "selected", G_SETTINGS_BIND_DEFAULT,
                                value_to_index, index_to_value, dup_allowed_values (settings, key),
                                (GDestroyNotify) g_strfreev);
  mm_speak_choice (row, row);
  return row;
}

static gboolean
value_to_active (GValue *active, GVariant *value, gpointer user_data)
{
  g_value_set_boolean (active, g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN)
                                   ? g_variant_get_boolean (value)
                                   : g_str_equal (g_variant_get_string (value, NULL), "on"));
  return TRUE;
}

static GVariant *
active_to_value (const GValue *active, const GVariantType *type, gpointer user_data)
{
  if (g_variant_type_equal (type, G_VARIANT_TYPE_BOOLEAN))
    return g_variant_new_boolean (g_value_get_boolean (active));
  return g_variant_new_string (g_value_get_boolean (active) ? "on" : "off");
}

GtkWidget *
mm_switch_row_new (const char *title, const char *subtitle, GSettings *settings, const char *key)
{
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", subtitle != NULL ? subtitle : "", NULL);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row), toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), toggle);
  g_settings_bind_with_mapping (settings, key, toggle, "active", G_SETTINGS_BIND_DEFAULT,
                                value_to_active, active_to_value, NULL, NULL);
  return row;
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
