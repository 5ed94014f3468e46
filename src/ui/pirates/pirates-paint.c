#include "pirates-paint.h"

#include <math.h>

#include "mm-art.h"
#include "mm-widgets.h"

#define LEAST_FRAME 13
/* Open water around the outermost points, in cells. */
#define SHORE 0.62

void
pirates_canvas_fit (PiratesCanvas *canvas, int width, int height)
{
  int side = MIN (width, height);
  double span;

  canvas->width = width;
  canvas->height = height;
  canvas->frame = round (MAX (side * 0.036, LEAST_FRAME) * mm_get_text_scale ());
  canvas->cell = MAX ((side - 2 * canvas->frame) / (canvas->size - 1 + 2 * SHORE), 1);
  span = canvas->cell * (canvas->size - 1);
  canvas->origin = GRAPHENE_POINT_INIT ((width - span) / 2, (height + span) / 2);
}

graphene_point_t
pirates_canvas_locate (const PiratesCanvas *canvas, PiratesPoint point)
{
  graphene_point_t place =
      pirates_shift (canvas, canvas->origin, pirates_column (point), -pirates_row (point));

  /* In the middle of a pixel, where a hairline is sharp. */
  return GRAPHENE_POINT_INIT (floorf (place.x) + 0.5, floorf (place.y) + 0.5);
}

PiratesPoint
pirates_canvas_pick (const PiratesCanvas *canvas, double x, double y)
{
  int column = (int) lround ((x - canvas->origin.x) / canvas->cell);
  int row = (int) lround ((canvas->origin.y - y) / canvas->cell);

  return column >= 0 && column < canvas->size && row >= 0 && row < canvas->size
             ? pirates_point (column, row)
             : PIRATES_NOWHERE;
}

graphene_rect_t
pirates_canvas_span (const PiratesCanvas *canvas, graphene_point_t a, graphene_point_t b,
                     double margin)
{
  graphene_rect_t box = GRAPHENE_RECT_INIT (a.x, a.y, b.x - a.x, b.y - a.y);

  graphene_rect_inset (&box, -margin * canvas->cell, -margin * canvas->cell);
  graphene_rect_round_extents (&box, &box);
  return box;
}

void
pirates_set_ink (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

void
pirates_stroke_rimmed (const PiratesCanvas *canvas, cairo_t *cr, PiratesInk ink, double width)
{
  double pixels = MAX (width * canvas->cell, 1.5);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, pixels + MAX (canvas->cell * 0.05, 1.5));
  pirates_set_ink (cr, ink == INK_DANGER ? INK_PAPER : INK_OUTLINE, 1);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, pixels);
  pirates_set_ink (cr, ink, 1);
  cairo_stroke (cr);
}

void
pirates_paint_art (const PiratesCanvas *canvas, cairo_t *cr, const char *art,
                   graphene_point_t centre, double size, double alpha)
{
  double side = round (size * canvas->cell);

  mm_art_paint (canvas->widget, cr, art,
                &GRAPHENE_RECT_INIT (centre.x - side / 2, centre.y - side / 2, side, side), alpha);
}

static void
paint_pool (const PiratesCanvas *canvas, cairo_t *cr, graphene_point_t centre, double radius)
{
  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, 1, 0.3);
  cairo_arc (cr, 0, 0, radius * canvas->cell, 0, 2 * G_PI);
  cairo_restore (cr);
  pirates_set_ink (cr, 0x06323f, 0.22);
  cairo_fill_preserve (cr);
  pirates_set_ink (cr, INK_FOAM, 0.5);
  cairo_set_line_width (cr, canvas->cell * 0.025);
  cairo_stroke (cr);
}

static void
paint_hull_gauge (const PiratesCanvas *canvas, cairo_t *cr, graphene_point_t centre, double left)
{
  graphene_point_t start = pirates_shift (canvas, centre, -0.32, 0.42);
  double length = 0.64 * canvas->cell;
  double width = MAX (canvas->cell * 0.08, 2);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_move_to (cr, start.x, start.y);
  cairo_rel_line_to (cr, length, 0);
  cairo_set_line_width (cr, width + MAX (width * 0.7, 2));
  pirates_set_ink (cr, INK_OUTLINE, 1);
  cairo_stroke (cr);
  cairo_move_to (cr, start.x, start.y);
  cairo_rel_line_to (cr, length * left, 0);
  cairo_set_line_width (cr, width);
  pirates_set_ink (cr, left > 0.5 ? INK_SOUND_HULL : left > 0.25 ? INK_GOLD : 0xff6b57, 1);
  cairo_stroke (cr);
}

static void
paint_ship (const PiratesCanvas *canvas, cairo_t *cr, const PiratesLook *look,
            graphene_point_t centre)
{
  double left = 1 - (double) look->damage / pirates_full_hull (look->kind);
  double size = pirates_ship_size (look->kind);
  double stack = -0.3;

  paint_pool (canvas, cr, pirates_shift (canvas, centre, 0, 0.34), size * 0.46);
  if (look->lifted)
    centre = pirates_shift (canvas, centre, 0, -0.18);
  pirates_paint_art (canvas, cr, look->livery->ships[look->kind],
                     pirates_shift (canvas, centre, 0, 0.46 - size / 2), size,
                     look->lifted ? 0.6 : 1);
  if (left <= 0.25)
    pirates_paint_art (canvas, cr, "pirates/flames", pirates_shift (canvas, centre, -0.2, 0.04),
                       0.5, 1);
  if (look->damage > 0)
    paint_hull_gauge (canvas, cr, centre, left);
  if (look->armed)
    pirates_paint_art (canvas, cr, pirates_badge_art (look->kind),
                       pirates_shift (canvas, centre, 0.33, 0.16), 0.34, 1);
  MM_FOR_EACH_BIT (piece, look->aboard)
    {
      pirates_paint_art (canvas, cr, pirates_piece_art (piece),
                         pirates_shift (canvas, centre, -0.33, stack), 0.42, 1);
      stack += 0.22;
    }
}

void
pirates_paint_look (const PiratesCanvas *canvas, cairo_t *cr, const PiratesLook *look,
                    graphene_point_t centre)
{
  double spread = -0.09 * (mm_bits_count (look->hidden | look->floating) - 1.0);

  if (look->treasure)
    pirates_paint_art (canvas, cr, "pirates/x-mark", centre, look->livery != NULL ? 1.3 : 0.9, 1);
  if (look->floating != 0)
    paint_pool (canvas, cr, pirates_shift (canvas, centre, 0, 0.28), 0.48);
  if (look->hidden != 0)
    {
      double dash = canvas->cell * G_PI * 0.92 / 24;

      cairo_save (cr);
      cairo_arc (cr, centre.x, centre.y, canvas->cell * 0.46, 0, 2 * G_PI);
      pirates_set_ink (cr, 0x06323f, 0.6);
      cairo_fill_preserve (cr);
      cairo_set_dash (cr, &dash, 1, 0);
      cairo_set_line_width (cr, MAX (canvas->cell * 0.06, 1));
      pirates_set_ink (cr, INK_GOLD, 1);
      cairo_stroke (cr);
      cairo_restore (cr);
    }
  MM_FOR_EACH_BIT (piece, look->hidden | look->floating)
    {
      pirates_paint_art (canvas, cr, pirates_piece_art (piece),
                         pirates_shift (canvas, centre, spread, 0),
                         look->hidden & MM_BIT (piece) ? 0.6 : 0.78, 1);
      spread += 0.18;
    }
  if (look->livery != NULL)
    paint_ship (canvas, cr, look, centre);
}

PangoLayout *
pirates_create_lettering (const PiratesCanvas *canvas, const char *text, double pixels)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (canvas->widget, text);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_family_static (font, "sans-serif");
  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  /* Whole sizes, since each one costs a font. */
  pango_font_description_set_absolute_size (font, round (pixels) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  return layout;
}

void
pirates_centre_lettering (cairo_t *cr, PangoLayout *layout, graphene_point_t centre)
{
  int width;
  int height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, round (centre.x - width / 2.0), round (centre.y - height / 2.0));
}
