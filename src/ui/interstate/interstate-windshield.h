/* The view from the driver's seat, and the strip of road under it that shows the whole leg. */
#pragma once

#include <gtk/gtk.h>

#include "interstate-scene.h"

G_BEGIN_DECLS

/* Both draw whatever `scene` holds, which must outlive them. */
GtkWidget *interstate_windshield_new (InterstateScene *scene);
GtkWidget *interstate_route_new (InterstateScene *scene);

G_END_DECLS
