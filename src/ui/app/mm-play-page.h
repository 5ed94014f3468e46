/* A table, with its status line and tips. */
#pragma once

#include "mm-table.h"

G_BEGIN_DECLS

#define MM_TYPE_PLAY_PAGE (mm_play_page_get_type ())
G_DECLARE_FINAL_TYPE (MmPlayPage, mm_play_page, MM, PLAY_PAGE, AdwBin)

/* `footer` is nullable. */
GtkWidget *mm_play_page_new (MmTable *table, GtkWidget *footer);

G_END_DECLS
