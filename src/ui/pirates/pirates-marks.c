#include "pirates-marks.h"

#include <math.h>

#include "mm-widgets.h"
#include "pirates-lookout.h"

/* A drawing between two points. */
typedef struct
{
  const PiratesCanvas *canvas;
  cairo_t *cr;
  graphene_point_t from;
  graphene_point_t to;
  double angle;
} Pen;

static void
pen_clear (Pen *pen)
{
  cairo_destroy (pen->cr);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pen, pen_clear)

static Pen
take_pen (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesPoint from, PiratesPoint to,
          double margin)
{
  graphene_point_t a = pirates_canvas_locate (canvas, from != PIRATES_NOWHERE ? from : to);
  graphene_point_t b = pirates_canvas_locate (canvas, to);

  return (Pen){ canvas, pirates_layer_add (layer, pirates_canvas_span (canvas, a, b, margin)), a, b,
                atan2f (b.y - a.y, b.x - a.x) };
}

static graphene_point_t
toward (const Pen *pen, graphene_point_t place, double angle, double cells)
{
  return pirates_shift (pen->canvas, place, cells * cos (angle), cells * sin (angle));
}

static void
trace_line (const Pen *pen, graphene_point_t a, graphene_point_t b)
{
  cairo_move_to (pen->cr, a.x, a.y);
  cairo_line_to (pen->cr, b.x, b.y);
}

static void
trace_ring (const Pen *pen, graphene_point_t centre, double radius)
{
  cairo_new_sub_path (pen->cr);
  cairo_arc (pen->cr, centre.x, centre.y, radius * pen->canvas->cell, 0, 2 * G_PI);
}

static void
trace_arrowhead (const Pen *pen, graphene_point_t tip)
{
  trace_line (pen, tip, toward (pen, tip, pen->angle + 0.78 * G_PI, 0.2));
  trace_line (pen, tip, toward (pen, tip, pen->angle - 0.78 * G_PI, 0.2));
}

static void
set_dashes (const Pen *pen, double on, double off)
{
  cairo_set_dash (pen->cr, (double[]){ on * pen->canvas->cell, off * pen->canvas->cell }, 2, 0);
}

static void
draw_last_move (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesLine move)
{
  g_auto (Pen) pen = take_pen (canvas, layer, move.from, move.to, 0.8);

  trace_ring (&pen, pen.to, 0.6);
  pirates_set_ink (pen.cr, INK_FOAM, 0.4);
  cairo_fill_preserve (pen.cr);
  pirates_set_ink (pen.cr, INK_FOAM, 0.9);
  cairo_set_line_width (pen.cr, MAX (canvas->cell * 0.04, 1));
  cairo_stroke (pen.cr);
  if (move.from == PIRATES_NOWHERE || move.from == move.to)
    return;

  trace_line (&pen, pen.from, toward (&pen, pen.to, pen.angle, -0.6));
  set_dashes (&pen, 0, 0.22);
  pirates_stroke_rimmed (canvas, pen.cr, INK_FOAM, 0.08);
}

static void
draw_destination (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesPoint at)
{
  g_auto (Pen) pen = take_pen (canvas, layer, at, at, 0.5);

  trace_ring (&pen, pen.to, 0.2);
  pirates_set_ink (pen.cr, INK_PAPER, 0.55);
  cairo_fill_preserve (pen.cr);
  pirates_stroke_rimmed (canvas, pen.cr, INK_PAPER, 0.05);
}

static void
draw_hint (const PiratesMarks *marks, const PiratesCanvas *canvas, PiratesLayer *layer)
{
  g_auto (Pen) pen = take_pen (canvas, layer, marks->hint.from, marks->hint.to, 1.1);

  if (marks->hint.from != marks->hint.to)
    pirates_paint_art (canvas, pen.cr, marks->livery->ships[marks->hint_kind], pen.to, 0.95, 0.8);
  trace_ring (&pen, pen.to, 0.62);
  for (int ray = 0; ray < 12; ray++)
    trace_line (&pen, toward (&pen, pen.to, ray * G_PI / 6, 0.78),
                toward (&pen, pen.to, ray * G_PI / 6, 0.94));
  if (marks->hint.from != PIRATES_NOWHERE && marks->hint.from != marks->hint.to)
    {
      trace_line (&pen, pen.from, toward (&pen, pen.to, pen.angle, -0.4));
      trace_arrowhead (&pen, toward (&pen, pen.to, pen.angle, -0.4));
    }
  pirates_stroke_rimmed (canvas, pen.cr, INK_GOLD, 0.08);
}

static void
draw_pin (const PiratesCanvas *canvas, PiratesLayer *layer, guint piece, PiratesPoint at)
{
  g_auto (Pen) pen = take_pen (canvas, layer, at, at, 3.2);
  graphene_point_t middle =
      pirates_canvas_locate (canvas, pirates_point (canvas->size / 2, canvas->size / 2));
  double inward = atan2f (middle.y - pen.to.y, middle.x - pen.to.x);
  graphene_point_t head = toward (&pen, pen.to, inward, 2);

  trace_ring (&pen, pen.to, 0.5);
  trace_line (&pen, toward (&pen, pen.to, inward, 0.5), head);
  pirates_stroke_rimmed (canvas, pen.cr, INK_DANGER, 0.14);
  pirates_paint_art (canvas, pen.cr, pirates_piece_art (piece), head, 1.9, 1);
}

static void
draw_cursor (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesPoint at)
{
  g_auto (Pen) pen = take_pen (canvas, layer, at, at, 0.7);

  for (int corner = 0; corner < 4; corner++)
    {
      double across = corner & 1 ? 0.54 : -0.54;
      double down = corner & 2 ? 0.54 : -0.54;
      graphene_point_t tip = pirates_shift (canvas, pen.to, across, down);

      trace_line (&pen, tip, pirates_shift (canvas, tip, -across * 0.45, 0));
      trace_line (&pen, tip, pirates_shift (canvas, tip, 0, -down * 0.45));
    }
  pirates_stroke_rimmed (canvas, pen.cr, INK_FOAM, 0.07);
}

/* A wash over the water that the ship's weapon covers. */
static void
draw_range (const PiratesCanvas *canvas, PiratesLayer *layer, const PiratesShip *ship)
{
  int reach = ship->kind == ITEM_SLOOP ? canvas->size : PIRATES_GUN_RANGE;
  int last = canvas->size - 1;
  int column = pirates_column (ship->at);
  int row = pirates_row (ship->at);
  g_auto (Pen) pen =
      take_pen (canvas, layer, pirates_point (MAX (column - reach, 0), MIN (row + reach, last)),
                pirates_point (MIN (column + reach, last), MAX (row - reach, 0)), 0.5);
  graphene_point_t centre = pirates_canvas_locate (canvas, ship->at);

  pirates_set_ink (pen.cr, INK_FOAM, 0.2);
  cairo_set_line_cap (pen.cr, CAIRO_LINE_CAP_ROUND);
  if (ship->kind == ITEM_SCHOONER)
    {
      double radius = canvas->cell * 0.42;

      cairo_arc (pen.cr, pen.to.x, pen.to.y, radius, 0, G_PI_2);
      cairo_arc (pen.cr, pen.from.x, pen.to.y, radius, G_PI_2, G_PI);
      cairo_arc (pen.cr, pen.from.x, pen.from.y, radius, G_PI, 3 * G_PI_2);
      cairo_arc (pen.cr, pen.to.x, pen.from.y, radius, 3 * G_PI_2, 2 * G_PI);
      cairo_fill (pen.cr);
      return;
    }

  for (guint direction = 0; direction < N_DIRECTIONS; direction++)
    {
      PiratesPoint end = ship->at;

      while (pirates_on_chart (pirates_advance (end, direction, 1), canvas->size))
        end = pirates_advance (end, direction, 1);
      trace_line (&pen, centre, pirates_canvas_locate (canvas, end));
    }
  cairo_set_line_width (pen.cr, canvas->cell * 0.3);
  cairo_stroke (pen.cr);
}

static void
draw_target (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesPoint at)
{
  g_auto (Pen) pen = take_pen (canvas, layer, at, at, 0.7);

  trace_ring (&pen, pen.to, 0.44);
  for (int tick = 0; tick < 4; tick++)
    trace_line (&pen, toward (&pen, pen.to, tick * G_PI_2, 0.32),
                toward (&pen, pen.to, tick * G_PI_2, 0.56));
  pirates_stroke_rimmed (canvas, pen.cr, INK_GOLD, 0.05);
}

static void
draw_threat (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesPoint from, PiratesPoint to)
{
  g_auto (Pen) pen = take_pen (canvas, layer, from, to, 0.4);
  graphene_point_t tip = toward (&pen, pen.to, pen.angle, -0.46);

  trace_line (&pen, toward (&pen, pen.from, pen.angle, 0.3), tip);
  trace_arrowhead (&pen, tip);
  pirates_stroke_rimmed (canvas, pen.cr, INK_DANGER, 0.055);
}

void
pirates_paint_noose (const PiratesCanvas *canvas, cairo_t *cr, graphene_point_t from,
                     graphene_point_t to, PiratesInk ink)
{
  double angle = atan2f (to.y - from.y, to.x - from.x);
  double radius = canvas->cell * 0.56;

  cairo_new_sub_path (cr);
  cairo_arc (cr, to.x, to.y, radius, angle - G_PI_2, angle + G_PI_2);
  cairo_arc (cr, from.x, from.y, radius, angle + G_PI_2, angle + 3 * G_PI_2);
  cairo_close_path (cr);
  pirates_set_ink (cr, ink, 0.18);
  cairo_fill_preserve (cr);
  pirates_stroke_rimmed (canvas, cr, ink, 0.08);
}

static void
draw_capture (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesLine prizes)
{
  g_auto (Pen) pen = take_pen (canvas, layer, prizes.from, prizes.to, 0.8);
  graphene_point_t middle;

  pirates_paint_noose (canvas, pen.cr, pen.from, pen.to, INK_GOLD);
  graphene_point_interpolate (&pen.from, &pen.to, 0.5, &middle);
  pirates_paint_art (canvas, pen.cr, "pirates/coins", middle, 0.7, 1);
}

static void
draw_risk (const PiratesCanvas *canvas, PiratesLayer *layer, PiratesLine trap)
{
  g_auto (Pen) pen = take_pen (canvas, layer, trap.from, trap.to, 0.8);
  graphene_point_t pair[2];

  graphene_point_interpolate (&pen.from, &pen.to, 1 / 3.0, &pair[0]);
  graphene_point_interpolate (&pen.from, &pen.to, 2 / 3.0, &pair[1]);
  set_dashes (&pen, 0.16, 0.2);
  pirates_paint_noose (canvas, pen.cr, pair[0], pair[1], INK_DANGER);
  pirates_paint_art (canvas, pen.cr, "pirates/jolly-roger", pen.to, 0.85, 1);
}

static gboolean
is_beside (const PiratesPreview *preview, PiratesPoint point, int rows_up)
{
  return pirates_distance (point, preview->at) == 1
         && pirates_row (point) == pirates_row (preview->at) + rows_up;
}

/* How much of the preview a tag in the next row would cover. A capture matters most. */
static guint
weigh_covered (const PiratesPreview *preview, int rows_up)
{
  guint weight = 0;

  for (guint i = 0; i < preview->n_targets; i++)
    weight += is_beside (preview, preview->targets[i], rows_up);
  for (guint i = 0; i < preview->n_captures; i++)
    weight += 4 * is_beside (preview, preview->captures[i].from, rows_up);
  for (guint i = 0; i < preview->n_risks; i++)
    weight += 4 * is_beside (preview, preview->risks[i].to, rows_up);
  return weight;
}

gboolean
pirates_marks_tag_is_below (const PiratesPreview *preview, int size)
{
  int row = pirates_row (preview->at);

  return row == size - 1 || (row > 0 && weigh_covered (preview, -1) <= weigh_covered (preview, 1));
}

/* The weapon's price, or a warning that there will be none. */
static void
draw_tag (const PiratesCanvas *canvas, PiratesLayer *layer, const PiratesPreview *preview,
          const char *text)
{
  double height = MAX (canvas->cell * 0.46, 18) * mm_get_text_scale ();
  g_autoptr (PangoLayout) layout = pirates_create_lettering (canvas, text, height * 0.62);
  graphene_point_t at = pirates_canvas_locate (canvas, preview->at);
  gboolean buys = preview->arming == ARMING_BUYS;
  double icon = buys ? height * 0.8 : 0;
  double half;
  int width;
  cairo_t *cr;

  pango_layout_get_pixel_size (layout, &width, NULL);
  half = (width + icon - height * 0.3) / 2;
  at.x = CLAMP (at.x, half + height, canvas->width - half - height);
  at.y += (pirates_marks_tag_is_below (preview, canvas->size) ? 1 : -1)
          * (canvas->cell * 0.58 + height / 2);
  cr = pirates_layer_add (
      layer, pirates_canvas_span (canvas, GRAPHENE_POINT_INIT (at.x - half, at.y),
                                  GRAPHENE_POINT_INIT (at.x + half, at.y), height / canvas->cell));
  cairo_move_to (cr, at.x - half, at.y);
  cairo_line_to (cr, at.x + half, at.y);
  pirates_stroke_rimmed (canvas, cr, buys ? INK_PAPER : INK_DANGER, height / canvas->cell);
  if (buys)
    pirates_paint_art (canvas, cr, pirates_badge_art (preview->ship.kind),
                       GRAPHENE_POINT_INIT (at.x - half, at.y), icon / canvas->cell, 1);
  pirates_set_ink (cr, buys ? INK_OUTLINE : INK_FOAM, 1);
  pirates_centre_lettering (cr, layout, GRAPHENE_POINT_INIT (at.x + icon / 2, at.y));
  pango_cairo_show_layout (cr, layout);
  cairo_destroy (cr);
}

static void
draw_ghost (const PiratesMarks *marks, const PiratesCanvas *canvas, PiratesLayer *layer)
{
  const PiratesShip *ship = &marks->preview.ship;
  g_auto (Pen) pen = take_pen (canvas, layer, ship->at, ship->at, 0.9);

  cairo_push_group (pen.cr);
  pirates_paint_look (canvas, pen.cr, &(PiratesLook){ marks->livery, ship->kind, ship->armed },
                      pen.to);
  cairo_pop_group_to_source (pen.cr);
  cairo_paint_with_alpha (pen.cr, 0.8);
}

static void
draw_preview (const PiratesMarks *marks, const PiratesCanvas *canvas, PiratesLayer *under,
              PiratesLayer *over)
{
  const PiratesPreview *preview = &marks->preview;
  g_autofree char *tag = pirates_lookout_dup_tag (preview);

  if (preview->ship.armed)
    draw_range (canvas, under, &preview->ship);
  if (preview->acts)
    draw_ghost (marks, canvas, over);
  for (guint i = 0; i < preview->n_targets; i++)
    draw_target (canvas, over, preview->targets[i]);
  for (guint i = 0; i < preview->n_threats; i++)
    draw_threat (canvas, over, preview->threats[i], preview->at);
  for (guint i = 0; i < preview->n_captures; i++)
    draw_capture (canvas, over, preview->captures[i]);
  for (guint i = 0; i < preview->n_risks; i++)
    draw_risk (canvas, over, preview->risks[i]);
  if (tag != NULL)
    draw_tag (canvas, over, preview, tag);
}

void
pirates_marks_init (PiratesMarks *marks)
{
  *marks = (PiratesMarks){
    .hint = { PIRATES_NOWHERE, PIRATES_NOWHERE },
    .pins = { PIRATES_NOWHERE, PIRATES_NOWHERE, PIRATES_NOWHERE },
    .cursor = PIRATES_NOWHERE,
    .held = PIRATES_NOWHERE,
    .preview.at = PIRATES_NOWHERE,
  };
}

void
pirates_marks_draw (const PiratesMarks *marks, const PiratesCanvas *canvas, PiratesLayer *under,
                    PiratesLayer *over)
{
  pirates_layer_clear (under);
  pirates_layer_clear (over);
  for (guint i = 0; i < marks->n_last_moves; i++)
    draw_last_move (canvas, under, marks->last_moves[i]);
  MM_FOR_EACH_BIT (bit, marks->destinations)
    draw_destination (canvas, under, pirates_window_point (marks->held, bit));
  if (marks->hint.to != PIRATES_NOWHERE)
    draw_hint (marks, canvas, over);
  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (marks->pins[i] != PIRATES_NOWHERE)
      draw_pin (canvas, over, i, marks->pins[i]);
  if (marks->cursor != PIRATES_NOWHERE)
    draw_cursor (canvas, over, marks->cursor);
  if (marks->preview.at != PIRATES_NOWHERE)
    draw_preview (marks, canvas, under, over);
}
