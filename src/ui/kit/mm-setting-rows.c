#include "mm-setting-rows.h"

#include "mm-game.h"
#include "mm-speech.h"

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
