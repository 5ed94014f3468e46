/* Captured by Pirates! in the window. */
#pragma once

#include "mm-game-ui.h"

G_BEGIN_DECLS

extern const MmGameUi pirates_ui;

G_END_DECLS
