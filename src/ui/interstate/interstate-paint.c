#include "interstate-paint.h"

#include <math.h>

#include "mm-locale.h"
#include "mm-widgets.h"

#define SMALLEST_TEXT 6.5
/* Text is laid out at this size and scaled, since each size of font takes milliseconds to find. */
#define LAYOUT_SIZE 64.0
#define CARD_ART_WIDTH 200
/* Narrower cards trade some of their picture for a name that can be read, or do without one. */
#define SMALL_CARD_WIDTH 84
#define NAMELESS_CARD_WIDTH 42

const InterstateCarArt interstate_car_art[INTERSTATE_SEATS] = {
  { ART ("car-side-red"), ART ("rival-front-red"), ART ("rival-rear-red"), ART ("hood") },
  { ART ("car-side-blue"), ART ("rival-front"), ART ("rival-rear"), ART ("hood-blue") },
};

static GdkRGBA
look_up (InterstateColor color)
{
  static const struct
  {
    guint32 light, dark;
  } palette[] = {
    [COLOR_INK] = { 0x3a2618 },
    [COLOR_CREAM] = { 0xf8ecd0 },
    [COLOR_WHITE] = { 0xfffaf0 },
    [COLOR_BRICK] = { 0xad2e22 },
    [COLOR_MUSTARD] = { 0xf6c244 },
    [COLOR_GREEN] = { 0x2b6b42 },
    [COLOR_CHROME] = { 0xc5d0d0 },
    [COLOR_STEEL] = { 0x87989f },
    [COLOR_ASPHALT] = { 0x5d5860 },
    [COLOR_DASH] = { 0x1f8583, 0x1b3052 },
    [COLOR_DASH_SHADE] = { 0x16625f, 0x111f38 },
    [COLOR_PANEL] = { 0xf8ecd0, 0x2a446e },
    [COLOR_WELL] = { 0xe9d6aa, 0x1d3356 },
    [COLOR_TEXT] = { 0x3a2618, 0xf8ecd0 },
    [COLOR_FAINT_TEXT] = { 0x735a3a, 0xa5b8d4 },
    [COLOR_SEAT] = { 0xf1e0b9, 0x2b2530 },
    [COLOR_SEAM] = { 0xe2cb99, 0x201b25 },
  };
  AdwStyleManager *style = adw_style_manager_get_default ();
  guint32 rgb;

  if (color == COLOR_FAINT_TEXT && adw_style_manager_get_high_contrast (style))
    color = COLOR_TEXT;
  rgb = color >= COLOR_DASH && adw_style_manager_get_dark (style) ? palette[color].dark
                                                                  : palette[color].light;
  return (GdkRGBA){ (float) (rgb >> 16) / 255, (float) (rgb >> 8 & 0xff) / 255,
                    (float) (rgb & 0xff) / 255, 1 };
}

void
interstate_set_color (cairo_t *cr, InterstateColor color, double alpha)
{
  GdkRGBA rgba = look_up (color);

  cairo_set_source_rgba (cr, rgba.red, rgba.green, rgba.blue, alpha);
}

void
interstate_redraw_with_theme (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}

GtkWidget *
interstate_canvas_new (GtkAccessibleRole role, GtkDrawingAreaDrawFunc draw, gpointer data,
                       GDestroyNotify destroy)
{
  GtkWidget *canvas = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", role, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (canvas), draw, data, destroy);
  interstate_redraw_with_theme (canvas);
  return canvas;
}

graphene_rect_t
interstate_part_of (graphene_rect_t whole, float unit, graphene_rect_t part)
{
  return GRAPHENE_RECT_INIT (roundf (whole.origin.x + part.origin.x * unit),
                             roundf (whole.origin.y + part.origin.y * unit),
                             roundf (part.size.width * unit), roundf (part.size.height * unit));
}

graphene_rect_t
interstate_inset (graphene_rect_t box, float margin)
{
  graphene_rect_inset (&box, margin, margin);
  return box;
}

graphene_rect_t
interstate_card_in (graphene_rect_t box)
{
  float width = roundf (MIN (box.size.width, box.size.height / INTERSTATE_CARD_ASPECT));
  float height = roundf (width * INTERSTATE_CARD_ASPECT);

  return GRAPHENE_RECT_INIT (roundf (box.origin.x + (box.size.width - width) / 2),
                             roundf (box.origin.y + (box.size.height - height) / 2), width, height);
}

void
interstate_allocate (GtkWidget *child, graphene_rect_t box)
{
  GtkAllocation place = { (int) roundf (box.origin.x), (int) roundf (box.origin.y) };

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &place.width, NULL, NULL, NULL);
  place.width = MAX (place.width, (int) roundf (box.size.width));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, &place.height, NULL, NULL,
                      NULL);
  place.height = MAX (place.height, (int) roundf (box.size.height));
  gtk_widget_size_allocate (child, &place, -1);
}

void
interstate_trace_box (cairo_t *cr, graphene_rect_t box, double radius)
{
  double r = CLAMP (radius, 0, MIN (box.size.width, box.size.height) / 2);
  double left = box.origin.x + r;
  double top = box.origin.y + r;
  double right = box.origin.x + box.size.width - r;
  double bottom = box.origin.y + box.size.height - r;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, r, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, r, 0, G_PI_2);
  cairo_arc (cr, left, bottom, r, G_PI_2, G_PI);
  cairo_arc (cr, left, top, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
interstate_fill_box (cairo_t *cr, graphene_rect_t box, double radius, InterstateColor color)
{
  interstate_trace_box (cr, box, radius);
  interstate_set_color (cr, color, 1);
  cairo_fill (cr);
}

void
interstate_paint_plate (cairo_t *cr, graphene_rect_t box, double radius, double outline,
                        InterstateColor color)
{
  float edge = MAX (1, roundf (outline));

  interstate_fill_box (cr, box, radius, COLOR_INK);
  interstate_fill_box (cr, interstate_inset (box, edge), radius - edge, color);
}

static PangoLayout *
create_scalable_layout (GtkWidget *widget, const char *text)
{
  PangoContext *context = gtk_widget_create_pango_context (widget);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  cairo_font_options_t *options = cairo_font_options_create ();
  PangoLayout *layout = pango_layout_new (context);

  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  g_object_unref (context);

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  /* Arabic has dots above and below its letters, which tight lines would run together. */
  pango_layout_set_line_spacing (
      layout, gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? 0.95F : 0.8F);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

/* Cairo puts each glyph on a whole pixel, so only whole advances space them evenly. */
static void
round_advances (PangoLayout *layout, double scale)
{
  double pixel = PANGO_SCALE / scale;

  for (GSList *line = pango_layout_get_lines (layout); line != NULL; line = line->next)
    for (GSList *run = ((PangoLayoutLine *) line->data)->runs; run != NULL; run = run->next)
      {
        PangoGlyphString *string = ((PangoGlyphItem *) run->data)->glyphs;

        for (PangoGlyphInfo *glyph = string->glyphs; glyph < string->glyphs + string->num_glyphs;
             glyph++)
          glyph->geometry.width = (int) (round (glyph->geometry.width / pixel) * pixel);
      }
}

/* Wraps the layout, and returns the scale at which it fits. */
static double
fit_text (PangoLayout *layout, graphene_size_t room, double size)
{
  double smallest = MAX (SMALLEST_TEXT, size / 2);

  /* Whole sizes, so that their glyphs are shared. */
  for (int pixels = (int) MAX (round (size * mm_get_text_scale ()), smallest);;
       pixels -= 1 + pixels / 16)
    {
      double scale = pixels / LAYOUT_SIZE;
      int width;
      int height;

      pango_layout_set_width (layout, pango_units_from_double (floorf (room.width) / scale));
      round_advances (layout, scale);
      pango_layout_get_pixel_size (layout, &width, &height);
      /* A line's own spacing may stick out. */
      if (width * scale <= room.width + 0.5 && height * scale - 0.35 * pixels <= room.height)
        return scale;
      if (pixels <= smallest)
        {
          pango_layout_set_height (layout, pango_units_from_double (room.height / scale));
          pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
          round_advances (layout, scale);
          return scale;
        }
    }
}

void
interstate_paint_text (GtkWidget *widget, cairo_t *cr, const char *text, graphene_rect_t box,
                       double size, InterstateColor color)
{
  g_autoptr (PangoLayout) layout = create_scalable_layout (widget, text);
  double scale = fit_text (layout, box.size, size);
  double baseline = pango_units_to_double (pango_layout_get_baseline (layout)) * scale;
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  interstate_set_color (cr, color, 1);
  /* A centred line may start on half a pixel, where its glyphs would round either way. */
  cairo_move_to (cr, roundf (box.origin.x) - 0.25,
                 round (box.origin.y + (box.size.height - height * scale) / 2 + baseline)
                     - baseline);
  cairo_save (cr);
  cairo_scale (cr, scale, scale);
  pango_cairo_show_layout (cr, layout);
  cairo_restore (cr);
  cairo_new_path (cr);
}

void
interstate_paint_number (GtkWidget *widget, cairo_t *cr, int number, graphene_rect_t box,
                         InterstateColor color)
{
  g_autofree char *text = mm_format_number (number);

  /* It fills its box at any text size. */
  interstate_paint_text (widget, cr, text, box, box.size.height * 0.8 / mm_get_text_scale (),
                         color);
}

void
interstate_paint_gain (GtkWidget *widget, cairo_t *cr, guint gain, graphene_rect_t box)
{
  g_autofree char *text = g_strdup_printf ("+%u", gain);
  float height = box.size.height;

  interstate_paint_plate (cr, box, height / 2, height / 14, COLOR_MUSTARD);
  interstate_paint_text (widget, cr, text, box, height * 0.68, COLOR_INK);
}

void
interstate_paint_art (GtkWidget *widget, cairo_t *cr, const char *art, graphene_rect_t box)
{
  mm_art_paint (widget, cr, art, &box, 1);
}

static void
paint_card_name (GtkWidget *widget, cairo_t *cr, InterstateCard card, graphene_rect_t box)
{
  float unit = box.size.width / CARD_ART_WIDTH;
  graphene_rect_t plate = interstate_part_of (box, unit, GRAPHENE_RECT_INIT (20, 214, 160, 50));
  double size = 27 * unit;

  if (box.size.width < SMALL_CARD_WIDTH * mm_get_text_scale ())
    {
      float height = MIN (76 * mm_get_text_scale (), 110);

      plate = interstate_part_of (box, unit, GRAPHENE_RECT_INIT (2, 278 - height, 196, height));
      interstate_paint_plate (cr, plate, 14 * unit, 1, COLOR_CREAM);
      graphene_rect_inset (&plate, MAX (2, roundf (6 * unit)), 1);
      size = (box.size.width < SMALL_CARD_WIDTH ? 37 : 29) * unit;
    }
  interstate_paint_text (widget, cr, interstate_card_get_name (card), plate, size, COLOR_INK);
}

void
interstate_paint_card (GtkWidget *widget, cairo_t *cr, InterstateCard card, graphene_rect_t box)
{
  float unit = box.size.width / CARD_ART_WIDTH;
  g_autofree char *art =
      g_strconcat (ART ("card-"), card == CARD_NONE ? "back" : interstate_card_ids[card], NULL);

  /* The ink outline would vanish in the dark. */
  if (adw_style_manager_get_dark (adw_style_manager_get_default ()))
    interstate_fill_box (cr, interstate_inset (box, -MAX (1, 2 * unit)), 19 * unit, COLOR_CREAM);
  interstate_paint_art (widget, cr, art, box);
  if (card == CARD_NONE)
    return;

  if (interstate_cards_have (CARDS_MILEAGE, card))
    interstate_paint_number (widget, cr, interstate_card_miles[card],
                             interstate_part_of (box, unit, GRAPHENE_RECT_INIT (49, 26, 102, 66)),
                             COLOR_INK);
  if (box.size.width >= NAMELESS_CARD_WIDTH)
    paint_card_name (widget, cr, card, box);
  else
    interstate_fill_box (cr, interstate_part_of (box, unit, GRAPHENE_RECT_INIT (45, 232, 110, 14)),
                         7 * unit, COLOR_STEEL);
}

void
interstate_paint_ring (cairo_t *cr, graphene_rect_t box, double width)
{
  interstate_paint_plate (cr, interstate_inset (box, -roundf (width)),
                          box.size.width * 0.08 + width, width / 4, COLOR_MUSTARD);
}
