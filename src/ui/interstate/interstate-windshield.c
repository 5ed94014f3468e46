#include "interstate-windshield.h"

#include <math.h>
#include <stdlib.h>

#include "interstate-phrases.h"
#include "interstate-road.h"

#define DEPTH_PER_MILE 0.04
/* Where the light, the limit sign and a rival who is level stand. */
#define CURB_DEPTH 1.5
#define PASSED_DEPTH 0.55
#define PASSING_MILES 25
#define PROP_SPACING 1.2
#define MAX_SIGHTS 32

typedef enum
{
  SIGHT_PLAIN,
  SIGHT_LIMIT_SIGN,
  SIGHT_RIVAL,
} SightKind;

/* Something that stands on the ground. They are painted from far to near. */
typedef struct
{
  double depth;
  double across;
  double height;
  char art[32];
  SightKind kind;
} Sight;

typedef struct
{
  guint len;
  Sight items[MAX_SIGHTS];
} Sights;

static const char *const trouble_art[] = {
  [STATUS_NAIL] = ART ("flat-tire"), [STATUS_SYPHON] = ART ("empty-gauge"),
  [STATUS_FENDER] = ART ("smoke"),   [STATUS_STOP] = ART ("signal-red"),
  [STATUS_WAITING] = NULL,           [STATUS_ROLLING] = NULL,
};

static void
add_sight (Sights *sights, SightKind kind, const char *art, double across, double depth,
           double height)
{
  Sight *sight = &sights->items[sights->len];

  if (depth < PASSED_DEPTH || depth > INTERSTATE_ROAD_FAR)
    return;

  *sight = (Sight){ depth, across, height, .kind = kind };
  g_strlcpy (sight->art, art, sizeof sight->art);
  sights->len++;
}

static void
add_props (Sights *sights, guint round, double travelled)
{
  static const double heights[INTERSTATE_ROUNDS][3] = {
    { 1.05, 1, 1.2 }, { 1, 1.15, 0.55 }, { 1.25, 1.2, 0.55 }, { 0.9, 1.1, 1 }, { 1.35, 1.25, 0.9 },
  };
  int first = (int) (travelled / PROP_SPACING);

  for (int i = first; (i - first) * PROP_SPACING < INTERSTATE_ROAD_FAR; i++)
    {
      guint kind = (i + i / 4) % 3;
      double spread = mm_random_scale (mm_random_derive (round, i), 100) / 100.0;
      g_autofree char *art = g_strdup_printf (ART ("prop-%u-%u"), round, kind + 1);

      /* The right verge is kept clear for the signs. */
      add_sight (sights, SIGHT_PLAIN, art, i % 2 == 0 ? -1.9 - 1.3 * spread : 2.5 + 1.3 * spread,
                 i * PROP_SPACING - travelled, heights[round - 1][kind]);
    }
}

static void
add_signs (Sights *sights, const InterstateCar *car, double miles_ahead)
{
  double depth = CURB_DEPTH + miles_ahead * DEPTH_PER_MILE;

  if (car->status >= STATUS_STOP)
    add_sight (sights, SIGHT_PLAIN,
               car->status == STATUS_ROLLING ? ART ("signal-green") : ART ("signal-red"), 1.24,
               depth, 0.74);
  if (car->limited)
    add_sight (sights, SIGHT_LIMIT_SIGN, ART ("sign-limit"), -1.28, depth, 0.8);
}

/* However far off, the rival stays big enough to see what troubles them. */
static double
depth_of_gap (double miles)
{
  if (miles < 0)
    return CURB_DEPTH + miles / PASSING_MILES;
  return CURB_DEPTH + 2.8 * miles / (miles + 300);
}

static int
compare_depths (const void *a, const void *b)
{
  double difference = ((const Sight *) b)->depth - ((const Sight *) a)->depth;

  return (difference > 0) - (difference < 0);
}

static void
paint_rival_trouble (const InterstateRoad *road, const InterstateCar *car, graphene_rect_t box)
{
  float size = box.size.height * 0.8F;
  graphene_rect_t badge = GRAPHENE_RECT_INIT (box.origin.x + box.size.width - size * 0.55,
                                              box.origin.y + box.size.height - size, size, size);

  if (car->status == STATUS_FENDER)
    graphene_rect_offset (&badge, -size * 0.7F, -size * 0.6F);
  if (trouble_art[car->status] != NULL)
    interstate_road_paint_sprite (road, trouble_art[car->status], badge, 1);
  if (car->limited)
    interstate_road_paint_sprite (
        road, ART ("emblem-limit"),
        GRAPHENE_RECT_INIT (box.origin.x - size * 0.25, box.origin.y, size * 0.6, size * 0.6), 1);
}

static void
paint_sights (const InterstateRoad *road, const InterstateScene *scene)
{
  guint seat = scene->view.seat;
  guint rival = interstate_rival (seat);
  const InterstateCar *cars = scene->view.table.cars;
  double miles = scene->miles[seat];
  const char *rival_art = interstate_car_art[rival].rear;
  Sights sights = { 0 };

  add_props (&sights, scene->view.table.round, miles * DEPTH_PER_MILE);
  /* A drive leads from one light to the next. */
  if (cars[seat].miles < INTERSTATE_TRIP_MILES)
    add_signs (&sights, &cars[seat], cars[seat].miles - miles);
  if (scene->set_off[seat] != cars[seat].miles)
    add_signs (&sights, &cars[seat], scene->set_off[seat] - miles);
  add_sight (&sights, SIGHT_PLAIN, ART ("finish"), 0,
             CURB_DEPTH + 0.1 + (INTERSTATE_TRIP_MILES - miles) * DEPTH_PER_MILE, 1.3);
  add_sight (&sights, SIGHT_RIVAL, rival_art, -0.5, depth_of_gap (scene->miles[rival] - miles),
             0.48);
  qsort (sights.items, sights.len, sizeof (Sight), compare_depths);

  for (guint i = 0; i < sights.len; i++)
    {
      const Sight *sight = &sights.items[i];
      graphene_rect_t box =
          interstate_road_stand (road, sight->art, sight->across, sight->depth, sight->height);

      if (sight->kind == SIGHT_RIVAL)
        paint_rival_trouble (road, &cars[rival], box);
      else if (sight->kind == SIGHT_LIMIT_SIGN && box.size.width > 14)
        interstate_paint_number (
            road->widget, road->cr, INTERSTATE_LIMIT_MILES,
            interstate_part_of (box, box.size.width / 100, GRAPHENE_RECT_INIT (16, 28, 68, 62)),
            COLOR_INK);
    }
}

static void
paint_crack (cairo_t *cr, double x, double y, double size)
{
  for (int ray = 0; ray < 9; ray++)
    {
      double angle = ray * 0.7 + ray % 3 * 0.12;
      double length = size * (0.55 + ray * 5 % 4 * 0.2);

      cairo_move_to (cr, x, y);
      cairo_line_to (cr, x + cos (angle + 0.14) * length / 2, y + sin (angle + 0.14) * length / 2);
      cairo_line_to (cr, x + cos (angle) * length, y + sin (angle) * length);
      cairo_move_to (cr, x + cos (angle + 0.14) * size / 4, y + sin (angle + 0.14) * size / 4);
      cairo_line_to (cr, x + cos (angle + 0.8) * size / 3, y + sin (angle + 0.8) * size / 3);
    }
  interstate_set_color (cr, COLOR_INK, 0.35);
  cairo_set_line_width (cr, size / 22);
  cairo_stroke_preserve (cr);
  interstate_set_color (cr, COLOR_WHITE, 1);
  cairo_set_line_width (cr, size / 45);
  cairo_stroke (cr);
}

static void
paint_own_car (const InterstateRoad *road, const InterstateScene *scene)
{
  guint seat = scene->view.seat;
  InterstateStatus status = scene->view.table.cars[seat].status;
  const char *hood = interstate_car_art[seat].hood;
  graphene_rect_t foot =
      GRAPHENE_RECT_INIT (road->vanishing.x, road->vanishing.y + road->drop, 0, 0);
  double bounce = 0.008 * fabs (sin (scene->miles[seat] * G_PI / 25));

  cairo_save (road->cr);
  if (status == STATUS_NAIL)
    {
      cairo_translate (road->cr, foot.origin.x - road->unit, foot.origin.y);
      cairo_rotate (road->cr, 0.04);
      cairo_translate (road->cr, road->unit - foot.origin.x, -foot.origin.y);
    }
  interstate_paint_art (
      road->widget, road->cr, hood,
      interstate_part_of (foot, road->unit, GRAPHENE_RECT_INIT (-1, bounce - 0.215, 2, 0.225)));
  cairo_restore (road->cr);

  if (status < STATUS_STOP)
    interstate_paint_art (
        road->widget, road->cr, trouble_art[status],
        interstate_part_of (foot, road->unit, GRAPHENE_RECT_INIT (0.26, -0.5, 0.44, 0.44)));
  if (status == STATUS_FENDER)
    paint_crack (road->cr, foot.origin.x - road->unit * 0.8, foot.origin.y - road->unit * 0.42,
                 road->unit * 0.27);
}

static void
paint_mirror (const InterstateRoad *ahead, const InterstateScene *scene, int width)
{
  guint rival = interstate_rival (scene->view.seat);
  double lead = scene->miles[scene->view.seat] - scene->miles[rival];
  float unit = MAX (ahead->unit / 300, 0.42F);
  graphene_rect_t frame = interstate_part_of (GRAPHENE_RECT_INIT (width, 0, 0, 0), unit,
                                              GRAPHENE_RECT_INIT (-290, 0, 260, 100));
  graphene_rect_t glass = interstate_part_of (frame, unit, GRAPHENE_RECT_INIT (12, 22, 236, 70));
  const char *art = interstate_car_art[rival].front;
  InterstateRoad road;

  cairo_save (ahead->cr);
  interstate_trace_box (ahead->cr, glass, 18 * unit);
  cairo_clip (ahead->cr);
  road = interstate_road_paint_land (ahead->widget, ahead->cr, scene->view.table.round, glass);
  interstate_road_paint (&road,
                         (INTERSTATE_TRIP_MILES - scene->miles[scene->view.seat]) * DEPTH_PER_MILE);
  if (lead > 0)
    paint_rival_trouble (&road, &scene->view.table.cars[rival],
                         interstate_road_stand (&road, art,
                                                -0.25 - 2.5 * MAX (0, 1 - lead / PASSING_MILES),
                                                0.55 + depth_of_gap (lead) / 3, 0.88));
  cairo_restore (ahead->cr);
  interstate_paint_art (ahead->widget, ahead->cr, ART ("mirror"), frame);
}

static void
paint_leg_sign (const InterstateRoad *road, guint round)
{
  float unit = MAX (road->unit / 300, 0.62F);
  graphene_rect_t sign =
      interstate_part_of (*graphene_rect_zero (), unit, GRAPHENE_RECT_INIT (26, 20, 150, 52));
  g_autofree char *title = interstate_phrase_round (round);

  interstate_paint_plate (road->cr, sign, 9 * unit, 1.5 * unit, COLOR_WHITE);
  interstate_fill_box (road->cr, interstate_inset (sign, roundf (4 * unit)), 6 * unit, COLOR_GREEN);
  interstate_paint_text (road->widget, road->cr, title,
                         interstate_part_of (sign, unit, GRAPHENE_RECT_INIT (8, 8, 134, 15)),
                         13 * unit, COLOR_MUSTARD);
  interstate_paint_text (road->widget, road->cr, interstate_leg_get_name (round),
                         interstate_part_of (sign, unit, GRAPHENE_RECT_INIT (8, 24, 134, 20)),
                         17 * unit, COLOR_WHITE);
}

/* The glass is open at the bottom, where the dashboard begins. */
static void
paint_frame (cairo_t *cr, int width, int height)
{
  static const InterstateColor layers[] = { COLOR_INK, COLOR_CHROME, COLOR_INK, COLOR_DASH_SHADE };
  float line = MAX (1, roundf (MIN (height, width / 2.5F) / 170.0F));
  const float insets[] = { 4 * line, 3 * line, line, 0 };
  graphene_rect_t whole = GRAPHENE_RECT_INIT (0, 0, width, height * 2);

  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      cairo_rectangle (cr, 0, 0, width, height * 2);
      interstate_trace_box (cr, interstate_inset (whole, insets[i]), 20 * line - insets[i]);
      interstate_set_color (cr, layers[i], 1);
      cairo_fill (cr);
    }
}

static void
draw_windshield (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const InterstateScene *scene = data;
  InterstateRoad road = interstate_road_paint_land (GTK_WIDGET (area), cr, scene->view.table.round,
                                                    GRAPHENE_RECT_INIT (0, 0, width, height));

  interstate_road_paint (&road, scene->miles[scene->view.seat] * DEPTH_PER_MILE);
  paint_sights (&road, scene);
  paint_own_car (&road, scene);
  paint_leg_sign (&road, scene->view.table.round);
  paint_mirror (&road, scene, width);
  paint_frame (cr, width, height);
}

GtkWidget *
interstate_windshield_new (InterstateScene *scene)
{
  return interstate_canvas_new (GTK_ACCESSIBLE_ROLE_GROUP, draw_windshield, scene, NULL);
}

static void
draw_route (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const InterstateScene *scene = data;
  float car_height = roundf (height * 0.66F);
  float car_width = roundf (car_height * 2.4F);
  float check = height / 4.0F;
  float length = width - car_width - 5 * check;

  interstate_paint_plate (cr, GRAPHENE_RECT_INIT (0, 0, width, height), check * 1.2, height / 22.0,
                          COLOR_ASPHALT);
  for (int dash = 1; dash < INTERSTATE_TRIP_MILES / 50; dash++)
    cairo_rectangle (cr, roundf (check + car_width + length * dash * 50 / INTERSTATE_TRIP_MILES),
                     round (height * 0.47), roundf (-length / 50), MAX (1, round (height / 16.0)));
  interstate_set_color (cr, COLOR_MUSTARD, 1);
  cairo_fill (cr);

  for (int row = 0; row < 4; row++)
    for (int column = 0; column < 2; column++)
      interstate_fill_box (
          cr, GRAPHENE_RECT_INIT (width - (4 - column) * check, row * check, check, check), 0,
          (row + column) % 2 == 0 ? COLOR_WHITE : COLOR_INK);

  for (guint seat = INTERSTATE_SEATS; seat-- > 0;)
    {
      const char *art = interstate_car_art[seat].side;

      interstate_paint_art (
          GTK_WIDGET (area), cr, art,
          GRAPHENE_RECT_INIT (check + length * scene->miles[seat] / INTERSTATE_TRIP_MILES,
                              seat == 0 ? height - car_height - 1 : 0, car_width, car_height));
    }
}

GtkWidget *
interstate_route_new (InterstateScene *scene)
{
  return interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw_route, scene, NULL);
}
