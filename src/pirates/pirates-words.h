/* What happened, in the player's language. */
#pragma once

#include "pirates-rules.h"

G_BEGIN_DECLS

const char *pirates_item_get_name (PiratesItem item);
const char *pirates_odds_get_name (PiratesOdds odds);
char *pirates_describe_event (MmEvent packed, const char *const *names);

G_END_DECLS
