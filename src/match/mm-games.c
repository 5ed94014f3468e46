#include "mm-games.h"

#include <glib/gi18n-lib.h>

#include "interstate-game.h"
#include "pirates-game.h"

const MmGame *const mm_games[MM_N_GAMES] = { &interstate_game, &pirates_game };

const MmGame *
mm_games_find (const char *id, GError **error)
{
  const char *ids[MM_N_GAMES + 1] = { NULL };
  guint index;

  for (guint i = 0; i < MM_N_GAMES; i++)
    ids[i] = mm_games[i]->id;
  return mm_parse_choice (id, ids, &index, error) ? mm_games[index] : NULL;
}

guint
mm_games_index (const MmGame *game)
{
  for (guint i = 0; i < MM_N_GAMES; i++)
    if (mm_games[i] == game)
      return i;
  g_return_val_if_reached (0);
}

const char *
mm_game_get_title (const MmGame *game)
{
  return _ (game->title);
}
