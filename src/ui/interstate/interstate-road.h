/* A highway in perspective, and the things that stand on it. */
#pragma once

#include "interstate-paint.h"

G_BEGIN_DECLS

/* Depth 1 is at the bottom edge of the picture. Sizes and offsets are in units at that depth. */
#define INTERSTATE_ROAD_FAR 11.0

typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  graphene_point_t vanishing;
  double drop; /* pixels from the horizon to the bottom edge */
  double unit; /* in pixels */
} InterstateRoad;

/* Fills `box` with a leg's scenery, and returns the road that runs into it. */
InterstateRoad interstate_road_paint_land (GtkWidget *widget, cairo_t *cr, guint round,
                                           graphene_rect_t box);
/* `travelled` is in depths. */
void interstate_road_paint (const InterstateRoad *self, double travelled);
/* Paints art that stands `across` from the centre line, and returns its box. */
graphene_rect_t interstate_road_stand (const InterstateRoad *self, const char *art, double across,
                                       double depth, double height);
/* Art at a size that may change with every frame. */
void interstate_road_paint_sprite (const InterstateRoad *self, const char *art, graphene_rect_t box,
                                   double alpha);

G_END_DECLS
