#include "mm-settings.h"

#include "config.h"
#include "mm-games.h"

static GSettings *
open_settings (const char *id)
{
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      system != NULL ? g_settings_schema_source_lookup (system, id, TRUE) : NULL;

  /* The prefix that the app is installed to need not be one that GLib searches. */
  if (schema == NULL)
    {
      GSettingsSchemaSource *own =
          g_settings_schema_source_new_from_directory (MM_SCHEMA_DIR, NULL, TRUE, NULL);

      schema = own != NULL ? g_settings_schema_source_lookup (own, id, FALSE) : NULL;
      g_clear_pointer (&own, g_settings_schema_source_unref);
    }
  if (schema == NULL)
    g_error (
        "The settings schema %s is not installed. To play without installing, run scripts/play.",
        id);
  return g_settings_new_full (schema, NULL, NULL);
}

GSettings *
mm_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    settings = open_settings (MM_APP_ID);
  return settings;
}

GSettings *
mm_settings_for (const MmGame *game)
{
  static GSettings *all[MM_N_GAMES];
  GSettings **settings = &all[mm_games_index (game)];

  if (*settings == NULL)
    {
      g_autofree char *id = g_strconcat (MM_APP_ID ".", game->id, NULL);

      *settings = open_settings (id);
    }
  return *settings;
}

void
mm_settings_get_setup (const MmGame *game, MmSetup *setup)
{
  mm_setup_init (setup, game);
  for (guint i = 0; i < game->n_options; i++)
    {
      g_autofree char *value =
          g_settings_get_string (mm_settings_for (game), game->options[i].name);

      mm_setup_set_option (setup, game, game->options[i].name, value, NULL);
    }
}

MmPlayer
mm_settings_get_level (const MmGame *game)
{
  g_autofree char *id = g_settings_get_string (mm_settings_for (game), "level");
  MmPlayer level = MM_PLAYER_HARD;

  mm_parse_player (id, game->levels, &level, NULL);
  return level;
}

gboolean
mm_settings_use_up_tip (const char *id)
{
  g_auto (GStrv) seen = g_settings_get_strv (mm_settings (), "tips-seen");
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) now_seen = NULL;

  if (!g_settings_get_boolean (mm_settings (), "tips")
      || g_strv_contains ((const char *const *) seen, id))
    return FALSE;

  g_strv_builder_addv (builder, (const char **) seen);
  g_strv_builder_add (builder, id);
  now_seen = g_strv_builder_end (builder);
  g_settings_set_strv (mm_settings (), "tips-seen", (const char *const *) now_seen);
  return TRUE;
}
