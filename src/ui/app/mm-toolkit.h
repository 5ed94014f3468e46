/* Starts GTK and libadwaita, and gives them the app's style and direction of text. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* `startup` is AdwApplication's. */
void mm_toolkit_start (GApplication *application, void (*startup) (GApplication *application));

G_END_DECLS
