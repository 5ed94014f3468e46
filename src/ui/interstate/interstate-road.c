#include "interstate-road.h"

#include <math.h>

#include "mm-svg.h"

#define LAND_ASPECT 4
#define LAND_HORIZON 0.575F
#define HALF_WIDTH 1.0
#define NEAR 0.9
#define FADE_DEPTH 3.0
#define DASH_PERIOD 0.8
/* Sprites are rendered at sizes this far apart, close enough for cairo's quick kind of scaling. */
#define SPRITE_STEP 1.3

InterstateRoad
interstate_road_paint_land (GtkWidget *widget, cairo_t *cr, guint round, graphene_rect_t box)
{
  g_autofree char *art = g_strdup_printf (ART ("leg-%u"), round);
  float height = ceilf (MAX (box.size.height, box.size.width / LAND_ASPECT));
  float horizon = roundf (box.origin.y + box.size.height * LAND_HORIZON);
  float middle = box.origin.x + box.size.width / 2;

  interstate_paint_art (widget, cr, art,
                        GRAPHENE_RECT_INIT (middle - height * LAND_ASPECT / 2,
                                            horizon - height * LAND_HORIZON, height * LAND_ASPECT,
                                            height));
  return (InterstateRoad){ widget,
                           cr,
                           { middle, horizon },
                           box.origin.y + box.size.height - horizon,
                           MIN (box.size.height, box.size.width * 0.45) };
}

static void
trace_strip (const InterstateRoad *self, double across, double half_width, double near, double far)
{
  const double corners[][2] = { { -1, near }, { -1, far }, { 1, far }, { 1, near } };

  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    cairo_line_to (self->cr,
                   self->vanishing.x
                       + (across + corners[i][0] * half_width) * self->unit / corners[i][1],
                   self->vanishing.y + self->drop / corners[i][1]);
  cairo_close_path (self->cr);
}

static void
fill (const InterstateRoad *self, InterstateColor color)
{
  interstate_set_color (self->cr, color, 1);
  cairo_fill (self->cr);
}

void
interstate_road_paint (const InterstateRoad *self, double travelled)
{
  trace_strip (self, 0, HALF_WIDTH * 1.14, NEAR, INFINITY);
  fill (self, COLOR_CREAM);
  trace_strip (self, 0, HALF_WIDTH * 1.05, NEAR, INFINITY);
  fill (self, COLOR_ASPHALT);
  trace_strip (self, -HALF_WIDTH * 0.95, 0.016, NEAR, INFINITY);
  trace_strip (self, HALF_WIDTH * 0.95, 0.016, NEAR, INFINITY);
  fill (self, COLOR_WHITE);

  for (int dash = 1; dash * DASH_PERIOD < INTERSTATE_ROAD_FAR; dash++)
    {
      double near = NEAR + dash * DASH_PERIOD - fmod (travelled, DASH_PERIOD) - DASH_PERIOD / 2;

      trace_strip (self, 0, 0.028, near, near + DASH_PERIOD / 2);
    }
  fill (self, COLOR_MUSTARD);
}

void
interstate_road_paint_sprite (const InterstateRoad *self, const char *art, graphene_rect_t box,
                              double alpha)
{
  double height = pow (SPRITE_STEP, ceil (logf (MAX (box.size.height, 4)) / log (SPRITE_STEP)));
  double scale = box.size.height / height;

  if (box.size.height < 1)
    return;

  cairo_save (self->cr);
  cairo_translate (self->cr, box.origin.x, box.origin.y);
  cairo_scale (self->cr, scale, scale);
  mm_art_paint (self->widget, self->cr, art,
                &GRAPHENE_RECT_INIT (0, 0, box.size.width / scale, height), alpha);
  cairo_restore (self->cr);
}

graphene_rect_t
interstate_road_stand (const InterstateRoad *self, const char *art, double across, double depth,
                       double height)
{
  graphene_size_t size = mm_svg_get_size (art);
  double tall = height * self->unit / depth;
  double wide = tall * size.width / size.height;
  graphene_rect_t box =
      GRAPHENE_RECT_INIT (self->vanishing.x + across * self->unit / depth - wide / 2,
                          self->vanishing.y + self->drop / depth - tall, wide, tall);

  if (box.origin.x < gtk_widget_get_width (self->widget) && box.origin.x + wide > 0)
    interstate_road_paint_sprite (self, art, box,
                                  CLAMP ((INTERSTATE_ROAD_FAR - depth) / FADE_DEPTH, 0, 1));
  return box;
}
