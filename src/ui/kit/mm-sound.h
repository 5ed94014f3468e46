/* Sound effects, named as under data/sounds without ".ogg". */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

gboolean mm_sound_is_on (void);
/* Returns at once, whatever the sound server does. `name` must be a static string. */
void mm_sound_play (const char *name);

G_END_DECLS
