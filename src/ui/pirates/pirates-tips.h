/* Tips for a first game. */
#pragma once

#include "mm-table.h"
#include "pirates-table.h"

G_BEGIN_DECLS

/* Offers the human to move the most pressing tip that is still new to them, if there is one. */
void pirates_offer_tip (MmTable *screen, const PiratesTable *table);

G_END_DECLS
