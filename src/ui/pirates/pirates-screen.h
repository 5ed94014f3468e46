/* The table of Captured by Pirates!: the board, the side panel, and the doors to its dialogs. */
#pragma once

#include "mm-table.h"
#include "pirates-pointer.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_SCREEN (pirates_screen_get_type ())
G_DECLARE_FINAL_TYPE (PiratesScreen, pirates_screen, PIRATES, SCREEN, MmTable)

PiratesBoard *pirates_screen_get_board (PiratesScreen *self);
PiratesPointer *pirates_screen_get_pointer (PiratesScreen *self);
/* Shows ships and holdings, also in the middle of a move. */
void pirates_screen_show_table (PiratesScreen *self, const PiratesTable *table, guint mover);

G_END_DECLS
