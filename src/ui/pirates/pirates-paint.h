/* Where the chart's points are on screen, and the brushes for all that is drawn on them. */
#pragma once

#include <gtk/gtk.h>

#include "pirates-art.h"

G_BEGIN_DECLS

/* 0xRRGGBB */
typedef enum
{
  INK_OUTLINE = 0x3a2618,
  INK_PAPER = 0xf8ecd0,
  INK_FOAM = 0xffffff,
  INK_GOLD = 0xffc92e,
  INK_DANGER = 0xd92b22,
  INK_SOUND_HULL = 0x7ddc5a,
} PiratesInk;

typedef struct
{
  GtkWidget *widget; /* gives the screen's scale and the font */
  int size;
  int width;
  int height;
  double frame;            /* the width of the paper border */
  double cell;             /* from one point to the next */
  graphene_point_t origin; /* a1 */
} PiratesCanvas;

/* All that is seen on one point. It has no padding, so that two can be compared as bytes. */
typedef struct
{
  const PiratesLivery *livery; /* NULL if there is no ship */
  PiratesItem kind;
  guint8 armed;
  guint8 damage;
  guint8 lifted;
  guint8 aboard; /* these three have a bit for each map piece */
  guint8 floating;
  guint8 hidden;
  guint8 treasure;
} PiratesLook;

void pirates_canvas_fit (PiratesCanvas *canvas, int width, int height);
graphene_point_t pirates_canvas_locate (const PiratesCanvas *canvas, PiratesPoint point);
/* PIRATES_NOWHERE off the grid. */
PiratesPoint pirates_canvas_pick (const PiratesCanvas *canvas, double x, double y);
/* The box around two places, with a margin in cells. */
graphene_rect_t pirates_canvas_span (const PiratesCanvas *canvas, graphene_point_t a,
                                     graphene_point_t b, double margin);

void pirates_set_ink (cairo_t *cr, guint32 rgb, double alpha);
/* Strokes the path with a contrasting rim, so that it shows on any water. `width` is in cells. */
void pirates_stroke_rimmed (const PiratesCanvas *canvas, cairo_t *cr, PiratesInk ink, double width);
/* `size` is in cells. */
void pirates_paint_art (const PiratesCanvas *canvas, cairo_t *cr, const char *art,
                        graphene_point_t centre, double size, double alpha);
void pirates_paint_look (const PiratesCanvas *canvas, cairo_t *cr, const PiratesLook *look,
                         graphene_point_t centre);
/* Bold text, `pixels` high. */
PangoLayout *pirates_create_lettering (const PiratesCanvas *canvas, const char *text,
                                       double pixels);
void pirates_centre_lettering (cairo_t *cr, PangoLayout *layout, graphene_point_t centre);

static inline double
pirates_ship_size (PiratesItem kind)
{
  return kind == ITEM_SLOOP ? 1.16 : 0.98;
}

static inline graphene_point_t
pirates_shift (const PiratesCanvas *canvas, graphene_point_t place, double across, double down)
{
  return GRAPHENE_POINT_INIT (place.x + across * canvas->cell, place.y + down * canvas->cell);
}

G_END_DECLS
