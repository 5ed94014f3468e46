/* Where the keyboard's focus goes. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A `focus` function that visits the children in order. A container that overrides `grab_focus`
 * needs it, or Tab enters by that and misses every child before the one that it picks. */
gboolean mm_focus_children (GtkWidget *widget, GtkDirectionType direction);
void mm_focus_when_shown (GtkWidget *widget);
/* Wraps something that is only there to be read, so that the focus stops on it and says `name`. */
GtkWidget *mm_focus_stop_new (GtkWidget *child, const char *name);

G_END_DECLS
