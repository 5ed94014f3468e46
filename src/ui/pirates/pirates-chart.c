#include "pirates-chart.h"

#include <adwaita.h>
#include <math.h>

#define RHUMB_LINES 16
#define RIPPLES 46
#define LEAST_LETTERING 8
/* A radial gradient is slow, and smooth enough to be worked out this many pixels apart. */
#define WATER_GRAIN 8

struct _PiratesChart
{
  GtkDrawingArea parent_instance;

  int size;
  cairo_surface_t *image; /* kept, as cairo would copy it for GTK if it went */
};

typedef struct
{
  guint32 shallows;
  guint32 deeps;
  guint32 grid;
  guint32 paper;
  guint32 lettering;
  double ornaments; /* their opacity */
} Palette;

G_DEFINE_FINAL_TYPE (PiratesChart, pirates_chart, GTK_TYPE_DRAWING_AREA)

static const Palette *
choose_palette (void)
{
  static const Palette palettes[2][2] = {
    { { 0x8fd6cb, 0x3f9fb0, 0x0b4654, 0xf3e2b8, INK_OUTLINE, 0.4 },
      { 0x7ccbd0, 0x7ccbd0, 0x000000, 0xfff8e6, 0x000000, 0 } },
    { { 0x1d6470, 0x0d3147, 0xbfeae6, 0x3d2e20, 0xf0dcae, 0.26 },
      { 0x06222e, 0x06222e, 0xffffff, 0x17110b, 0xffffff, 0 } },
  };
  AdwStyleManager *style = adw_style_manager_get_default ();

  return &palettes[adw_style_manager_get_dark (style)][adw_style_manager_get_high_contrast (style)];
}

/* A place on the grid, as shares of its width from a1. */
static graphene_point_t
across_grid (const PiratesCanvas *canvas, double east, double north)
{
  return pirates_shift (canvas, canvas->origin, east * (canvas->size - 1),
                        -north * (canvas->size - 1));
}

static void
add_stop (cairo_pattern_t *pattern, double offset, guint32 rgb)
{
  cairo_pattern_add_color_stop_rgb (pattern, offset, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                                    (rgb & 0xff) / 255.0);
}

static void
paint_water (const PiratesCanvas *canvas, cairo_t *cr, const Palette *palette)
{
  graphene_point_t light = across_grid (canvas, 0.42, 0.6);
  cairo_pattern_t *water = cairo_pattern_create_radial (light.x, light.y, 0, light.x, light.y,
                                                        hypot (canvas->width, canvas->height) / 2);
  cairo_surface_t *coarse = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, canvas->width / WATER_GRAIN + 1, canvas->height / WATER_GRAIN + 1);
  cairo_t *coarse_cr;

  cairo_surface_set_device_scale (coarse, 1.0 / WATER_GRAIN, 1.0 / WATER_GRAIN);
  coarse_cr = cairo_create (coarse);
  add_stop (water, 0.1, palette->shallows);
  add_stop (water, 1, palette->deeps);
  cairo_set_source (coarse_cr, water);
  cairo_paint (coarse_cr);
  cairo_destroy (coarse_cr);
  cairo_pattern_destroy (water);

  cairo_set_source_surface (cr, coarse, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);
  cairo_surface_destroy (coarse);
}

static void
paint_ripples (const PiratesCanvas *canvas, cairo_t *cr, const Palette *palette)
{
  MmRandom random = { 1718 };
  double radius = canvas->cell * 0.11;
  int beyond = (int) (MAX (canvas->width, canvas->height) / canvas->cell - canvas->size) / 2 + 1;
  int span = canvas->size + 2 * beyond;

  for (int i = 0; i < RIPPLES * span * span / (canvas->size * canvas->size); i++)
    {
      double east = (double) mm_random_below (&random, span) - beyond + 0.39;
      double north = (double) mm_random_below (&random, span) - beyond + 0.55;
      graphene_point_t at = pirates_shift (canvas, canvas->origin, east, -north);

      for (int crest = 0; crest < 2; crest++)
        {
          cairo_new_sub_path (cr);
          cairo_arc (cr, at.x + crest * 1.9 * radius, at.y, radius, 0.1 * G_PI, 0.9 * G_PI);
        }
    }
  pirates_set_ink (cr, INK_FOAM, palette->ornaments * 0.9);
  cairo_set_line_width (cr, MAX (canvas->cell * 0.03, 1));
  cairo_stroke (cr);
}

/* Land lies only beyond the grid, where it cannot be taken for an obstacle. */
static void
paint_islands (const PiratesCanvas *canvas, cairo_t *cr, const Palette *palette)
{
  static const struct
  {
    const char *art;
    gboolean far_side;
    double along;
  } islands[] = { { "pirates/isle-palms", FALSE, 0.24 },
                  { "pirates/isle-peak", TRUE, 0.74 },
                  { "pirates/isle-peak", FALSE, 0.8 },
                  { "pirates/isle-palms", TRUE, 0.2 } };
  gboolean wide = canvas->width > canvas->height;
  double spare = ABS (canvas->width - canvas->height) / 2.0;
  double size = MIN (spare / canvas->cell, 4);

  for (guint i = 0; i < G_N_ELEMENTS (islands) && size >= 1.2; i++)
    {
      double out = canvas->frame + spare / 2;
      graphene_point_t at = across_grid (canvas, islands[i].along, islands[i].along);

      if (wide)
        at.x = islands[i].far_side ? canvas->width - out : out;
      else
        at.y = islands[i].far_side ? canvas->height - out : out;
      cairo_save (cr);
      cairo_translate (cr, roundf (at.x), roundf (at.y));
      cairo_scale (cr, islands[i].far_side ? -1 : 1, 1);
      pirates_paint_art (canvas, cr, islands[i].art, GRAPHENE_POINT_INIT (0, 0),
                         size * (i < 2 ? 0.96 : 0.6), MIN (palette->ornaments * 2.8, 1));
      cairo_restore (cr);
    }
}

static void
paint_ornaments (const PiratesCanvas *canvas, cairo_t *cr, const Palette *palette)
{
  graphene_point_t rose = across_grid (canvas, 0.82, 0.18);
  double reach = canvas->width + canvas->height;

  for (int i = 0; i < RHUMB_LINES; i++)
    {
      double angle = 2 * G_PI * (i + 0.5) / RHUMB_LINES;

      cairo_move_to (cr, rose.x, rose.y);
      cairo_rel_line_to (cr, reach * cos (angle), reach * sin (angle));
    }
  pirates_set_ink (cr, INK_PAPER, palette->ornaments * 0.55);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  paint_ripples (canvas, cr, palette);
  pirates_paint_art (canvas, cr, "pirates/compass", rose, canvas->size * 0.29,
                     palette->ornaments * 0.75);
  pirates_paint_art (canvas, cr, "pirates/serpent", across_grid (canvas, 0.18, 0.885),
                     canvas->size * 0.22, palette->ornaments * 0.8);
  paint_islands (canvas, cr, palette);
}

static void
paint_grid (const PiratesCanvas *canvas, cairo_t *cr, const Palette *palette)
{
  int last = canvas->size - 1;
  gboolean plain = palette->ornaments == 0;

  for (int i = 0; i <= last; i++)
    {
      graphene_point_t low = pirates_canvas_locate (canvas, pirates_point (0, 0));
      graphene_point_t high = pirates_canvas_locate (canvas, pirates_point (last, last));
      graphene_point_t at = pirates_canvas_locate (canvas, pirates_point (i, i));

      cairo_move_to (cr, at.x, low.y);
      cairo_line_to (cr, at.x, high.y);
      cairo_move_to (cr, low.x, at.y);
      cairo_line_to (cr, high.x, at.y);
    }
  pirates_set_ink (cr, palette->grid, plain ? 0.55 : 0.22);
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);

  pirates_set_ink (cr, palette->grid, plain ? 1 : 0.62);
  for (int i = 0; i < canvas->size * canvas->size; i++)
    {
      graphene_point_t at =
          pirates_canvas_locate (canvas, pirates_point (i % canvas->size, i / canvas->size));

      cairo_arc (cr, at.x, at.y, MAX (canvas->cell * 0.055, 1.5), 0, 2 * G_PI);
      cairo_fill (cr);
    }
}

static void
paint_frame (const PiratesCanvas *canvas, cairo_t *cr, const Palette *palette)
{
  double frame = canvas->frame;
  double band = MAX (round (frame * 0.16), 2);
  double width = canvas->width - 2 * frame;
  double height = canvas->height - 2 * frame;
  double dash = canvas->cell / 2;

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_rectangle (cr, 0, 0, canvas->width, canvas->height);
  cairo_rectangle (cr, frame, frame, width, height);
  pirates_set_ink (cr, palette->paper, 1);
  cairo_fill (cr);

  /* The chequered neatline of an old chart. */
  cairo_rectangle (cr, frame + band / 2, frame + band / 2, width - band, height - band);
  cairo_set_line_width (cr, band + 2);
  pirates_set_ink (cr, INK_OUTLINE, 1);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_set_line_width (cr, band);
  pirates_set_ink (cr, 0xe8c877, 1);
  cairo_stroke (cr);
}

/* In the font of the pirates' names, scaled, as every size of chart would otherwise load a font. */
static void
paint_coordinates (const PiratesCanvas *canvas, cairo_t *cr, const Palette *palette)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (canvas->widget, NULL);
  /* GTK gives a widget its font in pixels. */
  double font_size = pango_units_to_double (pango_font_description_get_size (
      pango_context_get_font_description (pango_layout_get_context (layout))));
  double scale = MAX (round (canvas->frame * 0.52), LEAST_LETTERING) / font_size;
  double near = canvas->frame / 2 - 0.5;

  pirates_set_ink (cr, palette->lettering, 1);
  for (int i = 0; i < canvas->size; i++)
    {
      graphene_point_t at = pirates_canvas_locate (canvas, pirates_point (i, i));
      g_autofree char *number = g_strdup_printf ("%d", i + 1);
      char letter[] = { (char) ('a' + i), '\0' };
      graphene_point_t places[] = { { at.x, near - 1 },
                                    { at.x, canvas->height - near - 1 },
                                    { near, at.y },
                                    { canvas->width - near, at.y } };

      for (guint side = 0; side < G_N_ELEMENTS (places); side++)
        {
          pango_layout_set_text (layout, side < 2 ? letter : number, -1);
          cairo_save (cr);
          cairo_translate (cr, places[side].x, places[side].y);
          cairo_scale (cr, scale, scale);
          pirates_centre_lettering (cr, layout, GRAPHENE_POINT_INIT (0, 0));
          pango_cairo_show_layout (cr, layout);
          cairo_restore (cr);
        }
    }
}

/* GTK replays what is drawn here under everything that moves, so it is handed one flat image. */
static void
draw (GtkDrawingArea *area, cairo_t *target, int width, int height, gpointer user_data)
{
  PiratesChart *self = PIRATES_CHART (area);
  PiratesCanvas canvas = { GTK_WIDGET (area), self->size };
  const Palette *palette = choose_palette ();
  int scale = gtk_widget_get_scale_factor (canvas.widget);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, width * scale, height * scale);
  cairo_t *cr;

  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  pirates_canvas_fit (&canvas, width, height);
  paint_water (&canvas, cr, palette);
  if (palette->ornaments > 0)
    paint_ornaments (&canvas, cr, palette);
  paint_grid (&canvas, cr, palette);
  paint_frame (&canvas, cr, palette);
  paint_coordinates (&canvas, cr, palette);
  cairo_destroy (cr);

  cairo_set_source_surface (target, image, 0, 0);
  cairo_paint (target);
  cairo_surface_destroy (self->image);
  self->image = image;
}

static void
pirates_chart_finalize (GObject *object)
{
  cairo_surface_destroy (PIRATES_CHART (object)->image);

  G_OBJECT_CLASS (pirates_chart_parent_class)->finalize (object);
}

static void
pirates_chart_class_init (PiratesChartClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pirates_chart_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pirates_chart_init (PiratesChart *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
pirates_chart_new (int size)
{
  PiratesChart *self = g_object_new (PIRATES_TYPE_CHART, NULL);

  self->size = size;
  return GTK_WIDGET (self);
}
