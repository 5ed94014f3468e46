/* The app's GSettings, and each game's. Both are borrowed, and live as long as the app. */
#pragma once

#include <gio/gio.h>

#include "mm-game.h"

G_BEGIN_DECLS

typedef enum
{
  MM_SPEED_SLOW,
  MM_SPEED_NORMAL,
  MM_SPEED_FAST,
  MM_SPEED_INSTANT,
} MmSpeed;

GSettings *mm_settings (void);
/* A game's schema has a string key for each of its options, and "level" for its computers. */
GSettings *mm_settings_for (const MmGame *game);

void mm_settings_get_setup (const MmGame *game, MmSetup *setup);
MmPlayer mm_settings_get_level (const MmGame *game);

/* Notes a tip as seen. FALSE if it had been, or tips are off. */
gboolean mm_settings_use_up_tip (const char *id);

G_END_DECLS
