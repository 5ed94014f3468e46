/* Travel posters for the start of the race and its end. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWidget *interstate_poster_new_start (void);

G_END_DECLS
