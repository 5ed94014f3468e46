/* The built-in SVG files, by the names that mm-art.h uses. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

graphene_size_t mm_svg_get_size (const char *name);
/* Changes when the picture is redrawn. */
guint mm_svg_hash (const char *name);
/* Rows of CAIRO_FORMAT_ARGB32, with no padding. */
GBytes *mm_svg_render (const char *name, int width, int height);

G_END_DECLS
