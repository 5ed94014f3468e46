/* One pirate in the side panel. The portrait activates "table.holdings" with the seat, and a ship
 * "table.choose" with its kind. */
#pragma once

#include <gtk/gtk.h>

#include "pirates-art.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_ROW (pirates_row_get_type ())
G_DECLARE_FINAL_TYPE (PiratesRow, pirates_row, PIRATES, ROW, GtkWidget)

GtkWidget *pirates_row_new (const PiratesLivery *livery, guint seat, const char *name);
void pirates_row_show (PiratesRow *self, const PiratesTable *table, guint mover, MmPlayer player);
/* Lets its ships be chosen, and marks one of them, or none with N_ITEMS. */
void pirates_row_offer_ships (PiratesRow *self, gboolean offered, PiratesItem chosen);

/* Such as "Schooner: 20 in stock". */
char *pirates_describe_stock (PiratesItem item, guint count);

G_END_DECLS
