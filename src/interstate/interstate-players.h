/* The two computers that follow fixed rules. Hard is the yardstick for the others: never tune it.
 */
#pragma once

#include "interstate-rules.h"

G_BEGIN_DECLS

InterstateStep interstate_easy_choose (const InterstateTable *table, const InterstateHand *hand,
                                       MmRandom *random);
InterstateStep interstate_hard_choose (const InterstateTable *table, const InterstateHand *hand);

/* Plays to the end, with Easy or Hard in each seat. */
void interstate_manual_finish (InterstateState *state, const MmPlayer *levels, guint64 seed);

G_END_DECLS
