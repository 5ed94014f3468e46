/* Shows a table's tips: at the foot of its log where that has room, so that the table keeps its
 * size, and otherwise here, as a bar. */
#pragma once

#include "mm-table.h"

G_BEGIN_DECLS

#define MM_TYPE_TIP (mm_tip_get_type ())
G_DECLARE_FINAL_TYPE (MmTip, mm_tip, MM, TIP, AdwBin)

GtkWidget *mm_tip_new (MmTable *table);

G_END_DECLS
