/* The desktop's file chooser, which under Flatpak is the portal's. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Not called if the player cancels. */
typedef void (*MmFileChosenFunc) (GtkWindow *window, GFile *file);

/* To save, suggest a `name`; to load, pass NULL. */
void mm_file_chooser_show (GtkWindow *window, const char *name, MmFileChosenFunc chosen);

G_END_DECLS
