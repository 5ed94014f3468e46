/* The manual's two computers. They are the yardsticks for the others: never tune them. */
#pragma once

#include "pirates-rules.h"

G_BEGIN_DECLS

/* `level` is Easy or Hard. */
void pirates_manual_choose (const PiratesTable *table, MmPlayer level, MmRandom *random,
                            MmTurn *turn);

G_END_DECLS
