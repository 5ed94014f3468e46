/* One future of a plan: the next turns, with real shots and seas, as quick Veterans would play
 * them. */
#pragma once

#include "pirates-veteran.h"

G_BEGIN_DECLS

/* The mover's prospects along the way. Plans that share a `seed` meet much the same luck. */
float pirates_play_out (const PiratesState *state, PiratesPlan plan, guint64 seed);
/* A unit is about what one ship adds to the time of one turn. */
guint pirates_playout_get_cost (const PiratesTable *table);

G_END_DECLS
