/* Legal games of Pirates, far larger than computers play, for tests and benchmarks. Both have six
 * pirates on the largest chart; seat 0 is human and the others are Hard. */
#pragma once

#include "mm-record.h"

G_BEGIN_DECLS

#define BIG_GAME_CROWD 200

/* At least BIG_GAME_CROWD ships are afloat, and seat 0 is to move. */
MmRecord *big_game_new_crowded (void);
/* All six pirates last to the end of the last round, firing as much as they can afford to. */
MmRecord *big_game_new_longest (void);

G_END_DECLS
