/* Each game's part of the interface. */
#pragma once

#include "mm-game-ui.h"

G_BEGIN_DECLS

const MmGameUi *mm_game_get_ui (const MmGame *game);

G_END_DECLS
