/* The SVG art, named as under data/art without ".svg": "pirates/whale".
 *
 * Each size is rendered once and cached, so animate a size by scaling a fixed one. The widget
 * gives the screen's scale. Art keeps its proportions, centred in the box. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Borrowed until the next call here. The size is in device pixels. */
GdkTexture *mm_art_get_texture (const char *name, int width, int height);

void mm_art_paint (GtkWidget *widget, cairo_t *cr, const char *name, const graphene_rect_t *box,
                   double alpha);
void mm_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const char *name,
                      const graphene_rect_t *box);

G_END_DECLS
