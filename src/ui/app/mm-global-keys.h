/* F1 and F10, in every window, dialog, menu and drop-down. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mm_global_keys_install (void);

G_END_DECLS
