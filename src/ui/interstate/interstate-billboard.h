/* A poem on a row of signs, along the road of a leg. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWidget *interstate_billboard_new (guint round, const char *jingle);

G_END_DECLS
