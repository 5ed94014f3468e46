/* The strongest computer: the fitted model, and a search among the steps that it rates alike. */
#pragma once

#include "interstate-view.h"

G_BEGIN_DECLS

InterstateStep interstate_expert_choose (const InterstateView *view, const MmThinking *thinking);

G_END_DECLS
