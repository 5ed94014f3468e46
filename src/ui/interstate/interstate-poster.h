/* Travel posters for the start of the race and its end. */
#pragma once

#include <gtk/gtk.h>

#include "mm-record.h"

G_BEGIN_DECLS

GtkWidget *interstate_poster_new_start (void);
GtkWidget *interstate_poster_new_finish (const MmRecord *record, guint winner);

G_END_DECLS
