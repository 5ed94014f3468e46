/* The Preferences dialog. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mm_preferences_show (GtkWindow *over);

G_END_DECLS
