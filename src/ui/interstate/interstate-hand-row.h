/* The seven cards, as buttons that can also be right-clicked, held and dragged.
 *
 * Signals, each with the card's place first:
 *   picked (place)         clicked
 *   thrown (place)         right-clicked or held
 *   dragged (place, x, y)  on its way, with the pointer in this widget's coordinates
 *   dropped (place, x, y)  let go; far outside if the drag was called off
 */
#pragma once

#include <gtk/gtk.h>

#include "interstate-scene.h"

G_BEGIN_DECLS

#define INTERSTATE_TYPE_HAND_ROW (interstate_hand_row_get_type ())
G_DECLARE_FINAL_TYPE (InterstateHandRow, interstate_hand_row, INTERSTATE, HAND_ROW, GtkWidget)

/* It shows whatever `scene` holds, which must outlive it. */
InterstateHandRow *interstate_hand_row_new (const InterstateScene *scene);
void interstate_hand_row_refresh (InterstateHandRow *self);

/* While discarding, any card will do, so none is dimmed. */
void interstate_hand_row_set_discarding (InterstateHandRow *self, gboolean discarding);
/* Each of these takes or gives INTERSTATE_NO_PLACE for none. */
void interstate_hand_row_set_hinted (InterstateHandRow *self, guint place);
void interstate_hand_row_set_lifted (InterstateHandRow *self, guint place);
guint interstate_hand_row_get_focused (InterstateHandRow *self);

void interstate_hand_row_call_off_drag (InterstateHandRow *self);
void interstate_hand_row_focus (InterstateHandRow *self, guint place);
/* Slides the cards between two places, as the gap moves from one to the other. */
void interstate_hand_row_slide (InterstateHandRow *self, guint from, guint to, double progress);
graphene_rect_t interstate_hand_row_locate (InterstateHandRow *self, guint place);

G_END_DECLS
