/* A clear sheet above the chart that holds small drawings, each in a numbered slot. Changing one
 * repaints only the part of the window that it covers. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define PIRATES_TYPE_LAYER (pirates_layer_get_type ())
G_DECLARE_FINAL_TYPE (PiratesLayer, pirates_layer, PIRATES, LAYER, GtkWidget)

/* Replaces a slot's drawing. The caller draws inside `bounds`, and destroys the context. */
cairo_t *pirates_layer_draw (PiratesLayer *self, guint slot, graphene_rect_t bounds);
/* The same, in a new slot above the others. */
cairo_t *pirates_layer_add (PiratesLayer *self, graphene_rect_t bounds);
/* Turns a drawing that will stay into pixels. Otherwise its lines are stroked again whenever
 * something moves over it. Its bounds must be whole. */
void pirates_layer_flatten (PiratesLayer *self, guint slot);
void pirates_layer_erase (PiratesLayer *self, guint slot);
void pirates_layer_clear (PiratesLayer *self);

G_END_DECLS
