/* The dialogs that hold no state of their own. */
#pragma once

#include "mm-table.h"

G_BEGIN_DECLS

void pirates_open_disk_options (MmTable *table);
/* Where each piece is, as far as that is known. */
void pirates_open_treasure_map (MmTable *table);
void pirates_open_biography (GtkWidget *owner, guint character);

G_END_DECLS
