/* How the log sets a battle out. */
#pragma once

#include "mm-log.h"

G_BEGIN_DECLS

extern const MmLogStyle pirates_log_style;

G_END_DECLS
