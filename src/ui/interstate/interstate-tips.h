/* First-game tips. */
#pragma once

#include "interstate-view.h"
#include "mm-table.h"

G_BEGIN_DECLS

/* Offers the first new tip that fits. A tip stays up while the computer changes hands, so those
 * about the cards held are only for someone who plays `alone`. */
void interstate_offer_tip (MmTable *table, const InterstateView *view, gboolean alone);

G_END_DECLS
