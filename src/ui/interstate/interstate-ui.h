/* InterState, as the window sees it. */
#pragma once

#include "mm-game-ui.h"

G_BEGIN_DECLS

extern const MmGameUi interstate_ui;

G_END_DECLS
