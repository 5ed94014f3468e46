/* The games that there are. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

#define MM_N_GAMES 2

extern const MmGame *const mm_games[MM_N_GAMES];

const MmGame *mm_games_find (const char *id, GError **error);
guint mm_games_index (const MmGame *game);
const char *mm_game_get_title (const MmGame *game);

G_END_DECLS
