/* What a screen reader is told. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mm_set_spoken_name (gpointer widget, const char *name);
/* Use this for a description, so that it outlasts announcements. */
void mm_set_spoken_description (gpointer widget, const char *description);
/* Has a screen reader say something, wherever the focus is. */
void mm_announce (GtkWidget *widget, const char *text);

G_END_DECLS
