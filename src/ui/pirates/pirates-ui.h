#pragma once

#include "mm-game-ui.h"

extern const MmGameUi pirates_ui;
