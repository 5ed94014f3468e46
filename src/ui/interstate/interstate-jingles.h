/* The sponsor's poems. */
#pragma once

#include "interstate-rules.h"

G_BEGIN_DECLS

/* The poem for a round that has been scored, a sign on each line. It depends only on the seed and
 * on how the rounds went, and no game has the same one twice. `fans` has a bit for each seat whose
 * completed trip is good news. */
const char *interstate_jingle_for (const InterstateTable *table, guint round, guint32 seed,
                                   guint fans);
const char *interstate_sponsor_get_name (void);

G_END_DECLS
