/* Captured by Pirates! behind the game interface. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

extern const MmGame pirates_game;

G_END_DECLS
