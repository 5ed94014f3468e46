/* Why a turn is worth playing, in the player's language. */
#pragma once

#include "pirates-table.h"

G_BEGIN_DECLS

/* `turn` is any legal turn of the seat to move. */
char *pirates_explain (const PiratesTable *table, const MmTurn *turn);

G_END_DECLS
