/* How a game ended, or how it stood. */
#pragma once

#include "mm-table.h"

G_BEGIN_DECLS

GtkWidget *mm_result_page_new (const MmRecord *record);
void mm_result_play_sound (const MmRecord *record);
/* Shows, over the table of the game that took its place, how an unfinished game stood. */
void mm_result_show_standing (MmTable *table, const MmRecord *record);

G_END_DECLS
