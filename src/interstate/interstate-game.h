/* InterState behind the game interface. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

extern const MmGame interstate_game;

G_END_DECLS
