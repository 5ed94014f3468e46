/* Steps and states as the protocol and the save file write them. */
#pragma once

#include "interstate-rules.h"

G_BEGIN_DECLS

gboolean interstate_parse_step (const char *const *words, MmStep *step, GError **error);
char *interstate_format_step (MmStep packed);
GVariant *interstate_dump (const InterstateState *state);

G_END_DECLS
