/* Steps and states as the protocol and the save file write them. */
#pragma once

#include "pirates-rules.h"

G_BEGIN_DECLS

extern const MmOption pirates_options[PIRATES_N_OPTIONS];

/* Such as "h8". */
typedef struct
{
  char text[8];
} PiratesPointName;

PiratesPointName pirates_point_name (PiratesPoint point);
gboolean pirates_parse_step (const char *const *words, MmStep *packed, GError **error);
char *pirates_format_step (MmStep packed);
GVariant *pirates_dump (const PiratesState *state);

G_END_DECLS
