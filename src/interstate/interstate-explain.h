/* The coach's line: what a step does, and a reason for it that is true of the position. */
#pragma once

#include "interstate-view.h"

G_BEGIN_DECLS

char *interstate_explain (const InterstateView *view, InterstateStep step);

G_END_DECLS
