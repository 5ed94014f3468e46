/* Each side's chance of winning, as stacked bands. Signal: picked (position). */
#pragma once

#include <gtk/gtk.h>

#include "mm-match.h"
#include "mm-review.h"

G_BEGIN_DECLS

#define MM_TYPE_CHANCE_GRAPH (mm_chance_graph_get_type ())
G_DECLARE_FINAL_TYPE (MmChanceGraph, mm_chance_graph, MM, CHANCE_GRAPH, GtkDrawingArea)

/* Both must outlive it. */
void mm_chance_graph_set_review (MmChanceGraph *self, MmReview *review, MmMatch *match);
void mm_chance_graph_set_position (MmChanceGraph *self, guint position);

G_END_DECLS
