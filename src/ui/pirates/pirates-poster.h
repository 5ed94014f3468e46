/* The winner's sloop and loot, in a cove. */
#pragma once

#include <gtk/gtk.h>

#include "mm-record.h"

G_BEGIN_DECLS

GtkWidget *pirates_poster_new (const MmRecord *record, guint winner);

G_END_DECLS
