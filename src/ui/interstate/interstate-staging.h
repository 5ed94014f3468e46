/* Turns a move into an animation. */
#pragma once

#include "interstate-scene.h"
#include "mm-table.h"

G_BEGIN_DECLS

typedef struct
{
  InterstatePlaces places; /* of the viewer's hand, before the move */
  guint picked;            /* the place that was picked, or INTERSTATE_NO_PLACE */
  gboolean dropped;        /* that card sets off from the pointer */
  gboolean concealed;
  gboolean sorted;
  MmTweenFunc show_score_sheet; /* nullable; a gate that is given the InterstateTable */
} InterstateStaging;

void interstate_stage_move (MmTable *table, const MmMove *move, const InterstateStaging *how);

G_END_DECLS
