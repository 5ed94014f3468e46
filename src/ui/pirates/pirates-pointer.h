/* The mouse or finger on a board: which point it is at, and what it does there.
 *
 * Signals:
 *   pointed (point)         the pointer came to a point, or left for PIRATES_NOWHERE
 *   dragged (point)         a press on this point has begun to move away
 *   pressed (point, rough)  `rough` for a finger on points too close to be sure of
 */
#pragma once

#include "pirates-board.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_POINTER (pirates_pointer_get_type ())
G_DECLARE_FINAL_TYPE (PiratesPointer, pirates_pointer, PIRATES, POINTER, GObject)

PiratesPointer *pirates_pointer_new (PiratesBoard *board);
PiratesPoint pirates_pointer_get_point (PiratesPointer *self);
/* The art that it becomes over the points; NULL leaves it as it is elsewhere. */
void pirates_pointer_set_art (PiratesPointer *self, const char *art);

G_END_DECLS
