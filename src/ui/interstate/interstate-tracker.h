/* The card tracker: how many of each card the viewer has not yet seen this round. */
#pragma once

#include "interstate-view.h"
#include "mm-dialog.h"

G_BEGIN_DECLS

MmDialog *interstate_tracker_new (const InterstateView *view);

G_END_DECLS
