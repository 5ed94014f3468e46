/* The PLAY and DISCARD boxes. Choosing one lights it, and the other's word vanishes.
 *
 * Signals:
 *   pressed (InterstateBox)
 */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  BOX_PLAY,
  BOX_DISCARD,
  N_BOXES,
  BOX_NONE = N_BOXES,
} InterstateBox;

#define INTERSTATE_TYPE_BOXES (interstate_boxes_get_type ())
G_DECLARE_FINAL_TYPE (InterstateBoxes, interstate_boxes, INTERSTATE, BOXES, GtkWidget)

void interstate_boxes_choose (InterstateBoxes *self, InterstateBox box);
InterstateBox interstate_boxes_get_chosen (InterstateBoxes *self);
/* Rings the box that a hint names, or that a dragged card is over. */
void interstate_boxes_ring (InterstateBoxes *self, InterstateBox box);
/* The box at a point in this widget's coordinates. */
InterstateBox interstate_boxes_find (InterstateBoxes *self, graphene_point_t point);

G_END_DECLS
