/* What a review found: the costliest decisions, and each side's luck. */
#pragma once

#include <gtk/gtk.h>

#include "mm-match.h"
#include "mm-review.h"

G_BEGIN_DECLS

/* Choosing a decision activates "go" in `actions`, with its position. */
void mm_findings_show (GtkWidget *owner, MmReview *review, MmMatch *match, GActionGroup *actions);

G_END_DECLS
