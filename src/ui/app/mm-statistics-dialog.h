/* The Statistics dialog. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* `results` is an array of MmResult. */
void mm_statistics_show (GtkWindow *over, const GArray *results);

G_END_DECLS
