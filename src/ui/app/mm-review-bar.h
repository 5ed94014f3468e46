/* The controls under the table in a review. */
#pragma once

#include <adwaita.h>

#include "mm-match.h"

G_BEGIN_DECLS

#define MM_TYPE_REVIEW_BAR (mm_review_bar_get_type ())
G_DECLARE_FINAL_TYPE (MmReviewBar, mm_review_bar, MM, REVIEW_BAR, AdwBin)

/* Reviews the match up to its cursor. */
GtkWidget *mm_review_bar_new (MmMatch *match);
gboolean mm_review_bar_press_key (MmReviewBar *self, guint keyval);

G_END_DECLS
