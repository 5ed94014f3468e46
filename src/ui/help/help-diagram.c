#include "help-diagram.h"

#include <math.h>

#include "mm-art.h"
#include "pirates-table.h"

#define LEAST_WIDTH 120
#define HEIGHT 175
#define RANGE_POINTS 7
#define CAPTURE_POINTS 4

/* A square chart, centred in its widget. */
typedef struct
{
  GtkWidget *widget;
  cairo_t *cr;
  int points;
  double cell;
  graphene_point_t origin;
} Chart;

static const GdkRGBA sea = { 0.24F, 0.60F, 0.64F, 1 };
static const GdkRGBA grid = { 0.97F, 0.93F, 0.82F, 0.35F };
static const GdkRGBA paper = { 0.97F, 0.93F, 0.82F, 1 };
static const GdkRGBA ink = { 0.23F, 0.15F, 0.09F, 1 };
static const GdkRGBA fire = { 1, 0.72F, 0.16F, 1 };

static graphene_point_t
locate (const Chart *chart, double column, double row)
{
  return GRAPHENE_POINT_INIT (chart->origin.x + (column + 0.5) * chart->cell,
                              chart->origin.y + (row + 0.5) * chart->cell);
}

static void
trace_line (const Chart *chart, graphene_point_t from, graphene_point_t to)
{
  cairo_move_to (chart->cr, from.x, from.y);
  cairo_line_to (chart->cr, to.x, to.y);
}

static void
trace_circle (const Chart *chart, int column, int row, double radius)
{
  graphene_point_t at = locate (chart, column, row);

  cairo_new_sub_path (chart->cr);
  cairo_arc (chart->cr, at.x, at.y, radius * chart->cell, 0, 2 * G_PI);
}

static void
draw_sea (const Chart *chart)
{
  double side = chart->points * chart->cell;
  double end = chart->points - 0.5;

  cairo_rectangle (chart->cr, chart->origin.x + 1, chart->origin.y + 1, side - 2, side - 2);
  gdk_cairo_set_source_rgba (chart->cr, &sea);
  cairo_fill_preserve (chart->cr);
  gdk_cairo_set_source_rgba (chart->cr, &ink);
  cairo_set_line_join (chart->cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (chart->cr);

  for (int i = 0; i < chart->points; i++)
    {
      trace_line (chart, locate (chart, i, -0.4), locate (chart, i, end - 0.1));
      trace_line (chart, locate (chart, -0.4, i), locate (chart, end - 0.1, i));
    }
  gdk_cairo_set_source_rgba (chart->cr, &grid);
  cairo_set_line_width (chart->cr, 1);
  cairo_stroke (chart->cr);
}

static void
draw_mark (const Chart *chart, int column, int row, double radius, const GdkRGBA *colour)
{
  trace_circle (chart, column, row, radius);
  gdk_cairo_set_source_rgba (chart->cr, colour);
  cairo_fill_preserve (chart->cr);
  gdk_cairo_set_source_rgba (chart->cr, &ink);
  cairo_stroke (chart->cr);
}

static void
draw_art (const Chart *chart, int column, int row, const char *art)
{
  graphene_point_t at = locate (chart, column, row);
  double size = round (MIN (chart->cell * 1.25, chart->points * chart->cell / 4.5));

  mm_art_paint (chart->widget, chart->cr, art,
                &GRAPHENE_RECT_INIT (at.x - size / 2, at.y - size / 2, size, size), 1);
}

/* Marks the points that the rules let a ship in the centre hit, or sail to. */
static void
draw_reach (const Chart *chart, PiratesItem kind, gboolean firing)
{
  int middle = chart->points / 2;
  PiratesPoint centre = pirates_point (middle, middle);

  for (int row = 0; row < chart->points; row++)
    for (int column = 0; column < chart->points; column++)
      {
        PiratesPoint point = pirates_point (column, row);

        if (point != centre
            && (firing ? pirates_in_range (kind, centre, point)
                       : pirates_distance (centre, point) <= pirates_reach (kind)))
          draw_mark (chart, column, row, 0.2, firing ? &fire : &paper);
      }
  draw_art (chart, middle, middle,
            kind == ITEM_SLOOP ? "pirates/sloop-roberts" : "pirates/schooner-roberts");
}

/* Marks where a computer launches. Hard prefers the points that the cannon cannot hit. */
static void
draw_siege (const Chart *chart, gboolean hard)
{
  int middle = chart->points / 2;
  int radius = hard ? HELP_HARD_RADIUS : HELP_EASY_RADIUS;
  PiratesPoint sloop = pirates_point (middle, middle);

  for (int row = middle - radius; row <= middle + radius; row++)
    for (int column = middle - radius; column <= middle + radius; column++)
      if (hard && !pirates_on_ray (sloop, pirates_point (column, row))
          && pirates_point (column, row) != sloop)
        draw_art (chart, column, row, "pirates/schooner-read");
      else
        draw_mark (chart, column, row, 0.2, &paper);
  draw_art (chart, middle, middle, "pirates/sloop-roberts");
}

static void
draw_capture (const Chart *chart, gboolean done)
{
  const char *between = done ? "pirates/coins" : "pirates/schooner-read";

  draw_mark (chart, 3, 0, done ? 0.45 : 0.2, &paper);
  draw_art (chart, 0, 3, "pirates/schooner-roberts");
  draw_art (chart, 1, 2, between);
  draw_art (chart, 2, 1, between);
  if (done)
    draw_art (chart, 3, 0, "pirates/schooner-roberts");
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  HelpDiagram diagram = GPOINTER_TO_UINT (user_data);
  int side = MIN (width, height);
  int points = diagram >= HELP_DIAGRAM_BEFORE_CAPTURE ? CAPTURE_POINTS : RANGE_POINTS;
  Chart chart = { GTK_WIDGET (area), cr, points, (double) side / points,
                  GRAPHENE_POINT_INIT ((width - side) / 2.0, height - side) };

  draw_sea (&chart);
  switch (diagram)
    {
    case HELP_DIAGRAM_CANNON:
    case HELP_DIAGRAM_SLOOP_MOVES:
      draw_reach (&chart, ITEM_SLOOP, diagram == HELP_DIAGRAM_CANNON);
      break;
    case HELP_DIAGRAM_GUN:
    case HELP_DIAGRAM_SCHOONER_MOVES:
      draw_reach (&chart, ITEM_SCHOONER, diagram == HELP_DIAGRAM_GUN);
      break;
    case HELP_DIAGRAM_EASY:
    case HELP_DIAGRAM_HARD:
      draw_siege (&chart, diagram == HELP_DIAGRAM_HARD);
      break;
    default:
      draw_capture (&chart, diagram == HELP_DIAGRAM_AFTER_CAPTURE);
    }
}

static GtkWidget *
diagram_new (HelpDiagram diagram, const char *caption)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", LEAST_WIDTH, "content-height", HEIGHT,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, GUINT_TO_POINTER (diagram), NULL);
  return help_figure_new (area, caption);
}

void
help_diagrams (HelpPage *page, HelpDiagram first, const char *first_caption, HelpDiagram second,
               const char *second_caption)
{
  GtkBox *pair = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL);
  g_autofree char *spoken = g_strjoin ("\n", first_caption, second_caption, NULL);

  gtk_box_append (pair, diagram_new (first, first_caption));
  gtk_box_append (pair, diagram_new (second, second_caption));
  help_block (page, GTK_WIDGET (pair), spoken, NULL);
}
