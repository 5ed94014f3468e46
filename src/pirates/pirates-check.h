/* Which steps may come next, and why the others may not. */
#pragma once

#include "pirates-rules.h"

G_BEGIN_DECLS

/* Why the seat to move cannot take a step, in translated words, or NULL if it can. */
const char *pirates_why_not (const PiratesTable *table, PiratesStep step);
gboolean pirates_check (const PiratesState *state, PiratesStep step, GError **error);
/* Appends each legal MmStep, but for changes of option. */
void pirates_legal (const PiratesTable *table, GArray *steps);
gboolean pirates_must_pass (const PiratesTable *table);

G_END_DECLS
