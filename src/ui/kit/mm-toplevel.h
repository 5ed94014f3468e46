/* What the main window and the dialogs have in common. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Gives it the app's icon, keeps its style classes "dark" and "high-contrast" in step with the
 * desktop, lets it make announcements, and keeps it from losing a quick click. */
void mm_toplevel_prepare (GtkWindow *window);

G_END_DECLS
