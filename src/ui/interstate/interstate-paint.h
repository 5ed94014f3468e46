/* The poster's palette, and the strokes that every part of the table is drawn with. */
#pragma once

#include <adwaita.h>

#include "interstate-rules.h"
#include "mm-art.h"

G_BEGIN_DECLS

#define ART(name) "interstate/" name
#define INTERSTATE_CARD_ASPECT 1.4F

/* The first few are the art's own. From COLOR_DASH on they follow the theme. */
typedef enum
{
  COLOR_INK,
  COLOR_CREAM,
  COLOR_WHITE,
  COLOR_BRICK,
  COLOR_MUSTARD,
  COLOR_GREEN,
  COLOR_CHROME,
  COLOR_STEEL,
  COLOR_ASPHALT,
  COLOR_DASH,
  COLOR_DASH_SHADE,
  COLOR_PANEL,
  COLOR_WELL,
  COLOR_TEXT,
  COLOR_FAINT_TEXT,
  COLOR_SEAT,
  COLOR_SEAM,
} InterstateColor;

/* A seat's car, from each side that it is seen from. */
typedef struct
{
  const char *side;
  const char *front;
  const char *rear;
  const char *hood;
} InterstateCarArt;

extern const InterstateCarArt interstate_car_art[INTERSTATE_SEATS];

void interstate_set_color (cairo_t *cr, InterstateColor color, double alpha);
void interstate_redraw_with_theme (GtkWidget *widget);
/* A drawing area that follows the theme. */
GtkWidget *interstate_canvas_new (GtkAccessibleRole role, GtkDrawingAreaDrawFunc draw,
                                  gpointer data, GDestroyNotify destroy);

/* `part` is in units of `unit` pixels, from the corner of `whole`. */
graphene_rect_t interstate_part_of (graphene_rect_t whole, float unit, graphene_rect_t part);
graphene_rect_t interstate_inset (graphene_rect_t box, float margin);
/* The tallest card that is centred in `box`. */
graphene_rect_t interstate_card_in (graphene_rect_t box);
void interstate_allocate (GtkWidget *child, graphene_rect_t box);

void interstate_trace_box (cairo_t *cr, graphene_rect_t box, double radius);
void interstate_fill_box (cairo_t *cr, graphene_rect_t box, double radius, InterstateColor color);
/* A filled box with an ink outline. */
void interstate_paint_plate (cairo_t *cr, graphene_rect_t box, double radius, double outline,
                             InterstateColor color);
/* Bold and centred, at most `size` pixels high at the usual text size; it wraps and shrinks to fit.
 */
void interstate_paint_text (GtkWidget *widget, cairo_t *cr, const char *text, graphene_rect_t box,
                            double size, InterstateColor color);
void interstate_paint_number (GtkWidget *widget, cairo_t *cr, int number, graphene_rect_t box,
                              InterstateColor color);
/* Points or miles gained, on a golden pill. */
void interstate_paint_gain (GtkWidget *widget, cairo_t *cr, guint gain, graphene_rect_t box);
void interstate_paint_art (GtkWidget *widget, cairo_t *cr, const char *art, graphene_rect_t box);
/* CARD_NONE is a card's back. */
void interstate_paint_card (GtkWidget *widget, cairo_t *cr, InterstateCard card,
                            graphene_rect_t box);
/* The ring around the last move or the hint. It reaches `width` beyond the box. */
void interstate_paint_ring (cairo_t *cr, graphene_rect_t box, double width);

G_END_DECLS
