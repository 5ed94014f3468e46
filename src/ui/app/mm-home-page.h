/* The home page: a tile for each game, and the recent games. */
#pragma once

#include <gtk/gtk.h>

#include "mm-library.h"

G_BEGIN_DECLS

GtkWidget *mm_home_page_new (MmLibrary *library);

G_END_DECLS
