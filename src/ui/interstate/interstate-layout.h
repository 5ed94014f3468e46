/* Where everything goes on a table of a given size. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  AREA_DASH, /* behind the route, the panels, the piles and the boxes */
  AREA_WINDSHIELD,
  AREA_ROUTE,
  AREA_FIRST_DRIVER,
  AREA_SECOND_DRIVER,
  AREA_PILES,
  AREA_BOXES,
  AREA_HAND,
  AREA_SIDE,
  N_AREAS,
} InterstateArea;

typedef struct
{
  graphene_rect_t areas[N_AREAS];
  gboolean side_is_beside; /* otherwise it is a strip at the bottom */
} InterstateLayout;

/* `side_width` is what the side panel's words need. */
InterstateLayout interstate_layout_compute (float width, float height, float side_width,
                                            GtkTextDirection direction);

G_END_DECLS
