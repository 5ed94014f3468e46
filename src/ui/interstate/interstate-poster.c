#include "interstate-poster.h"

#include "interstate-road.h"
#include "mm-widgets.h"

#define START_HEIGHT 150
#define FINISH_HEIGHT 190
#define DESERT_LEG 4

static InterstateRoad
paint_highway (GtkDrawingArea *area, cairo_t *cr, guint round, int width, int height)
{
  InterstateRoad road = interstate_road_paint_land (GTK_WIDGET (area), cr, round,
                                                    GRAPHENE_RECT_INIT (0, 0, width, height));

  interstate_road_paint (&road, 0);
  return road;
}

static void
draw_start (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  InterstateRoad road = paint_highway (area, cr, DESERT_LEG, width, height);

  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    interstate_road_stand (&road, interstate_car_art[seat].front, seat - 0.5, 1.12, 0.6);
}

static void
draw_finish (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  InterstateRoad road = paint_highway (area, cr, INTERSTATE_ROUNDS, width, height);
  guint winner = GPOINTER_TO_UINT (data);

  interstate_road_stand (&road, interstate_car_art[interstate_rival (winner)].front, -0.62, 2.6,
                         0.5);
  interstate_road_stand (&road, ART ("finish"), 0, 1.75, 1.3);
  interstate_road_stand (&road, interstate_car_art[winner].front, 0.1, 1.08, 0.54);
  interstate_road_stand (&road, ART ("trophy"), 0.82, 1.05, 0.56);
}

static GtkWidget *
create_poster (GtkDrawingAreaDrawFunc draw, gpointer data, int height)
{
  GtkWidget *poster = interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw, data, NULL);

  g_object_set (poster, "content-height", height, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  return mm_styled (poster, "interstate-billboard");
}

GtkWidget *
interstate_poster_new_start (void)
{
  return create_poster (draw_start, NULL, START_HEIGHT);
}

GtkWidget *
interstate_poster_new_finish (const MmRecord *record, guint winner)
{
  return create_poster (draw_finish, GUINT_TO_POINTER (winner), FINISH_HEIGHT);
}
