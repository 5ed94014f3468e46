/* InterState's table: it turns clicks and keys into steps, and views and moves into scenes. */
#pragma once

#include "interstate-cockpit.h"
#include "mm-table.h"

G_BEGIN_DECLS

#define INTERSTATE_TYPE_TABLE_VIEW (interstate_table_view_get_type ())
G_DECLARE_FINAL_TYPE (InterstateTableView, interstate_table_view, INTERSTATE, TABLE_VIEW, MmTable)

InterstateCockpit *interstate_table_view_get_cockpit (InterstateTableView *self);

G_END_DECLS
