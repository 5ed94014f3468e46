#include "mm-launch.h"

#include <glib/gi18n-lib.h>

#include "mm-games.h"
#include "mm-settings.h"

void
mm_launch_add_options (GApplication *application)
{
  static const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Start a new game at once"),
      "interstate|pirates" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("The number that fixes its luck"), "N" },
    { "seats", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Who plays it"), "human,hard,…" },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, "[FILE]" },
    { NULL },
  };

  g_application_add_main_option_entries (application, entries);
}

static gboolean
parse_seats (MmLaunch *launch, const char *list, GError **error)
{
  g_auto (GStrv) names = g_strsplit (list, ",", -1);
  MmSetup setup;

  if (!mm_setup_set_seats (&setup, launch->game, g_strv_length (names), error))
    return FALSE;

  launch->n_seats = setup.n_seats;
  launch->has_players = TRUE;
  for (guint seat = 0; seat < launch->n_seats; seat++)
    if (!mm_parse_player (g_strstrip (names[seat]), launch->game->levels | MM_BIT (MM_PLAYER_HUMAN),
                          &launch->players[seat], error))
      return FALSE;
  return TRUE;
}

gboolean
mm_launch_parse (MmLaunch *launch, GVariantDict *options, GError **error)
{
  g_autofree const char **paths = NULL;
  const char *game = NULL;
  const char *seed = NULL;
  const char *seats = NULL;

  *launch = (MmLaunch){ .seed = g_random_int () };
  g_variant_dict_lookup (options, "game", "&s", &game);
  g_variant_dict_lookup (options, "seed", "&s", &seed);
  g_variant_dict_lookup (options, "seats", "&s", &seats);
  if (g_variant_dict_lookup (options, G_OPTION_REMAINING, "^a&ay", &paths) && paths[0] != NULL)
    {
      launch->path = paths[0];
      if (!mm_parse_end (paths[1], error))
        return FALSE;
    }

  if (game == NULL)
    return (seed == NULL && seats == NULL)
           || mm_fail (error, MM_ERROR_MALFORMED, _ ("--seed and --seats need --game"));
  if (launch->path != NULL)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("Give a file or --game, not both"));

  launch->game = mm_games_find (game, error);
  if (launch->game == NULL)
    return FALSE;

  launch->n_seats = launch->game->usual_seats;
  return (seed == NULL || mm_parse_seed (seed, &launch->seed, error))
         && (seats == NULL || parse_seats (launch, seats, error));
}

MmRecord *
mm_launch_create_record (const MmLaunch *launch)
{
  MmRecord *record;
  MmSetup setup;

  mm_settings_get_setup (launch->game, &setup);
  setup.n_seats = (guint8) launch->n_seats;
  record = mm_record_new (launch->game, &setup, launch->seed);
  for (guint seat = 0; seat < launch->n_seats; seat++)
    if (launch->has_players)
      record->seats[seat].player = launch->players[seat];
    else if (seat > 0)
      record->seats[seat].player = mm_settings_get_level (launch->game);
  return record;
}
