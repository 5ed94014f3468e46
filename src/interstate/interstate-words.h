/* The game in the player's language: what happened, and why a step is refused. */
#pragma once

#include "interstate-rules.h"

G_BEGIN_DECLS

/* Why `seat` cannot play `card` now, or NULL if they can. */
char *interstate_why_not (const InterstateTable *table, guint seat, InterstateCard card);
gboolean interstate_check (const InterstateState *state, InterstateStep step, GError **error);
char *interstate_describe_event (MmEvent packed, const char *const *names);

G_END_DECLS
