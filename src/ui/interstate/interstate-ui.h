#pragma once

#include "mm-game-ui.h"

extern const MmGameUi interstate_ui;
