#include "interstate-gauges.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "interstate-paint.h"
#include "interstate-phrases.h"
#include "mm-widgets.h"

#define ODOMETER_DIGITS 5

typedef enum
{
  PART_CAR,
  PART_NAME,
  PART_SCORE,
  PART_ODOMETER,
  PART_200, /* the first of two */
  PART_GAIN,
  PART_STATUS,
  PART_LIMIT,
  PART_LAMP,
  PART_SAFETY, /* the first of four */
  N_PARTS,
} Part;

struct _InterstateGauges
{
  GtkWidget parent_instance;

  const InterstateScene *scene;
  guint seat;
  char *name;
  GtkWidget *face;
  GtkWidget *odometer; /* apart, so that the face is not repainted as it rolls */
};

G_DEFINE_FINAL_TYPE (InterstateGauges, interstate_gauges, GTK_TYPE_WIDGET)

static gboolean
is_wide (InterstateGauges *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) > gtk_widget_get_height (GTK_WIDGET (self));
}

static float
get_unit (InterstateGauges *self)
{
  return gtk_widget_get_width (GTK_WIDGET (self))
         / (is_wide (self) ? INTERSTATE_WIDE_PANEL : INTERSTATE_TALL_PANEL).width;
}

static graphene_rect_t
locate_part (InterstateGauges *self, Part part, int index)
{
  /* Wide, then tall. */
  static const graphene_rect_t parts[N_PARTS][2] = {
    [PART_CAR] = { { { 12, 11 }, { 53, 22 } }, { { 6, 7 }, { 26, 11 } } },
    [PART_NAME] = { { { 68, 10 }, { 146, 24 } }, { { 33, 5 }, { 78, 15 } } },
    [PART_SCORE] = { { { 218, 10 }, { 70, 24 } }, { { 6, 49 }, { 48, 14 } } },
    [PART_ODOMETER] = { { { 12, 40 }, { 152, 44 } }, { { 6, 21 }, { 104, 26 } } },
    [PART_200] = { { { 12, 89 }, { 35, 18 } }, { { 58, 50 }, { 24, 12 } } },
    [PART_GAIN] = { { { 108, 87 }, { 56, 22 } }, { { 72, 66 }, { 38, 15 } } },
    [PART_STATUS] = { { { 172, 40 }, { 56, 78 } }, { { 6, 66 }, { 31, 43 } } },
    [PART_LIMIT] = { { { 233, 40 }, { 56, 78 } }, { { 40, 66 }, { 31, 43 } } },
    [PART_LAMP] = { { { 172, 126 }, { 117, 35 } }, { { 73, 83 }, { 38, 26 } } },
    [PART_SAFETY] = { { { 12, 112 }, { 35, 49 } }, { { 6, 112 }, { 24, 34 } } },
  };
  graphene_rect_t box = parts[part][!is_wide (self)];

  box.origin.x += index * box.size.width * 1.113F;
  return interstate_part_of (*graphene_rect_zero (), get_unit (self), box);
}

graphene_rect_t
interstate_gauges_locate (InterstateGauges *self, InterstateSpot spot)
{
  static const Part parts[] = {
    [SPOT_DRIVER] = PART_NAME, [SPOT_ODOMETER] = PART_ODOMETER, [SPOT_STATUS] = PART_STATUS,
    [SPOT_LIMIT] = PART_LIMIT, [SPOT_SAFETY] = PART_SAFETY,
  };

  return locate_part (self, parts[spot.kind], spot.index);
}

/* A drum turns only while all those to its right pass from 9 to 0. */
static double
read_drum (double miles, int power)
{
  double step = pow (10, power);

  return fmod (floor (miles / step), 10) + MAX (0, fmod (miles, step) - (step - 1));
}

static void
draw_odometer (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  InterstateGauges *self = data;
  float rim = roundf (height / 11.0F);
  float pitch = (width - 2 * rim + 1) / ODOMETER_DIGITS;

  interstate_paint_plate (cr, GRAPHENE_RECT_INIT (0, 0, width, height), 2 * rim, rim / 3,
                          COLOR_CHROME);
  cairo_rectangle (cr, rim, rim, width - 2 * rim, height - 2 * rim);
  cairo_clip (cr);
  for (int i = 0; i < ODOMETER_DIGITS; i++)
    {
      gboolean last = i == ODOMETER_DIGITS - 1;
      double turned = read_drum (self->scene->miles[self->seat], ODOMETER_DIGITS - 1 - i);
      graphene_rect_t drum =
          GRAPHENE_RECT_INIT (roundf (rim + i * pitch), rim, roundf (pitch - 1), height - 2 * rim);

      interstate_fill_box (cr, drum, rim / 2, last ? COLOR_BRICK : COLOR_INK);
      for (int digit = (int) floor (turned); digit <= (int) ceil (turned); digit++)
        {
          drum.origin.y = rim + (digit - turned) * drum.size.height;
          interstate_paint_number (GTK_WIDGET (area), cr, digit % 10, drum, COLOR_WHITE);
        }
    }
  cairo_rectangle (cr, 0, height * 0.2, width, height * 0.16);
  interstate_set_color (cr, COLOR_WHITE, 0.1);
  cairo_fill (cr);
}

/* An empty slot shows the emblem of what belongs there. */
static void
paint_slot (InterstateGauges *self, cairo_t *cr, InterstateSpot spot, InterstateCard card,
            const char *emblem, const char *caption)
{
  GtkWidget *widget = GTK_WIDGET (self);
  InterstateSpot marked = self->scene->mark.spot;
  graphene_rect_t box = interstate_gauges_locate (self, spot);
  float unit = box.size.width / 100;
  gboolean captioned = caption != NULL && is_wide (self);
  graphene_rect_t ghost =
      interstate_part_of (box, unit, GRAPHENE_RECT_INIT (19, captioned ? 22 : 39, 62, 62));

  if (marked.kind == spot.kind && marked.seat == self->seat && marked.index == spot.index)
    interstate_paint_ring (cr, box, MAX (3, 4 * get_unit (self)));
  /* A safety's slot is too small for its picture. */
  if (card != CARD_NONE && spot.kind == SPOT_SAFETY)
    {
      interstate_paint_plate (cr, box, 9 * unit, 3 * unit, COLOR_MUSTARD);
      interstate_paint_plate (cr, interstate_inset (box, roundf (10 * unit)), 5 * unit, 1,
                              COLOR_WHITE);
      interstate_paint_art (widget, cr, emblem, interstate_inset (ghost, -roundf (6 * unit)));
      return;
    }
  if (card != CARD_NONE)
    {
      interstate_paint_card (widget, cr, card, box);
      return;
    }

  interstate_fill_box (cr, box, 9 * unit, COLOR_WELL);
  mm_art_paint (widget, cr, emblem, &ghost, 0.3);
  if (captioned)
    interstate_paint_text (widget, cr, caption,
                           interstate_part_of (box, unit, GRAPHENE_RECT_INIT (3, 92, 94, 40)),
                           21 * unit, COLOR_FAINT_TEXT);
}

static void
paint_slots (InterstateGauges *self, cairo_t *cr, const InterstateCar *car)
{
  static const char *const emblems[] = { ART ("emblem-tire"), ART ("emblem-fuel"),
                                         ART ("emblem-crash"), ART ("emblem-light") };
  InterstateCard status = car->status == STATUS_ROLLING   ? CARD_ROLL
                          : car->status == STATUS_WAITING ? CARD_NONE
                                                          : (InterstateCard) car->status;

  /* Translators: the slot on the dashboard for a car's Roll or hazard. Keep it short. */
  paint_slot (self, cr, (InterstateSpot){ SPOT_STATUS }, status, ART ("emblem-light"),
              _ ("Status"));
  paint_slot (self, cr, (InterstateSpot){ SPOT_LIMIT }, car->limited ? CARD_LIMIT : CARD_NONE,
              /* Translators: the slot on the dashboard for a Speed Limit. Keep it short. */
              ART ("emblem-limit"), _ ("Limit"));
  for (int i = 0; i < (int) G_N_ELEMENTS (emblems); i++)
    paint_slot (self, cr, (InterstateSpot){ SPOT_SAFETY, .index = i },
                interstate_cards_have (car->safeties, CARD_STEEL_TIRE + i) ? CARD_STEEL_TIRE + i
                                                                           : CARD_NONE,
                emblems[i], NULL);
}

static void
paint_lamps (InterstateGauges *self, cairo_t *cr, const InterstateCar *car)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float unit = get_unit (self);
  graphene_rect_t lamp = locate_part (self, PART_LAMP, 0);
  gboolean waiting = car->status == STATUS_WAITING;
  InterstateMark mark = self->scene->mark;

  interstate_paint_plate (cr, lamp, lamp.size.height / 4, 1.4 * unit,
                          car->status == STATUS_ROLLING ? COLOR_GREEN
                          : waiting                     ? COLOR_MUSTARD
                                                        : COLOR_BRICK);
  interstate_paint_text (widget, cr, interstate_status_get_name (car->status),
                         interstate_inset (lamp, lamp.size.height / 12),
                         (is_wide (self) ? 16 : 9) * unit, waiting ? COLOR_INK : COLOR_WHITE);

  for (int i = 0; i < INTERSTATE_MAX_200S; i++)
    {
      graphene_rect_t box = locate_part (self, PART_200, i);
      gboolean used = i < car->two_hundreds;

      interstate_fill_box (cr, box, 4 * unit, used ? COLOR_TEXT : COLOR_WELL);
      interstate_paint_text (widget, cr, interstate_card_ids[CARD_200], box, box.size.height * 0.7,
                             used ? COLOR_PANEL : COLOR_FAINT_TEXT);
    }
  if (mark.spot.kind == SPOT_ODOMETER && mark.spot.seat == self->seat)
    interstate_paint_gain (widget, cr, mark.miles, locate_part (self, PART_GAIN, 0));
}

static void
draw_face (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  InterstateGauges *self = data;
  GtkWidget *widget = data;
  const InterstateTable *table = &self->scene->view.table;
  graphene_rect_t whole = GRAPHENE_RECT_INIT (0, 0, width, height);
  float rim = roundf ((is_wide (self) ? 5 : 3) * get_unit (self));
  gboolean to_move = table->phase == INTERSTATE_PLAYING && table->seat == self->seat;
  graphene_rect_t name = locate_part (self, PART_NAME, 0);
  graphene_rect_t score = locate_part (self, PART_SCORE, 0);

  interstate_paint_plate (cr, whole, 3.4 * rim, rim / 3, to_move ? COLOR_MUSTARD : COLOR_CHROME);
  interstate_paint_plate (cr, interstate_inset (whole, rim - 1), 2.6 * rim, 1, COLOR_PANEL);
  interstate_paint_art (widget, cr, interstate_car_art[self->seat].side,
                        locate_part (self, PART_CAR, 0));
  interstate_paint_text (widget, cr, self->name, name, name.size.height * 0.78, COLOR_TEXT);
  interstate_fill_box (cr, score, score.size.height / 2, COLOR_WELL);
  interstate_paint_number (widget, cr, (int) interstate_standing (table, self->seat),
                           interstate_inset (score, score.size.height / 14), COLOR_TEXT);
  paint_slots (self, cr, &table->cars[self->seat]);
  paint_lamps (self, cr, &table->cars[self->seat]);
}

static void
interstate_gauges_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  InterstateGauges *self = INTERSTATE_GAUGES (widget);

  interstate_allocate (self->face, GRAPHENE_RECT_INIT (0, 0, width, height));
  interstate_allocate (self->odometer, locate_part (self, PART_ODOMETER, 0));
}

static void
interstate_gauges_dispose (GObject *object)
{
  InterstateGauges *self = INTERSTATE_GAUGES (object);

  mm_unparent_children (GTK_WIDGET (self));
  g_clear_pointer (&self->name, g_free);

  G_OBJECT_CLASS (interstate_gauges_parent_class)->dispose (object);
}

static void
interstate_gauges_class_init (InterstateGaugesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = interstate_gauges_dispose;
  widget_class->size_allocate = interstate_gauges_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
interstate_gauges_init (InterstateGauges *self)
{
  self->face = interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw_face, self, NULL);
  gtk_widget_set_parent (self->face, GTK_WIDGET (self));
  self->odometer =
      interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw_odometer, self, NULL);
  gtk_widget_set_parent (self->odometer, GTK_WIDGET (self));
  gtk_widget_set_focusable (mm_styled (self, "interstate-panel"), TRUE);
}

InterstateGauges *
interstate_gauges_new (const InterstateScene *scene, guint seat, const char *name)
{
  InterstateGauges *self = g_object_new (INTERSTATE_TYPE_GAUGES, NULL);

  self->scene = scene;
  self->seat = seat;
  self->name = g_strdup (name);
  return self;
}

void
interstate_gauges_refresh (InterstateGauges *self)
{
  g_autofree char *facts =
      interstate_phrase_driver (&self->scene->view.table, self->seat, self->name);

  mm_set_spoken_name (self, facts);
  mm_set_tooltip (self, facts);
  gtk_widget_queue_draw (self->face);
  interstate_gauges_roll (self);
}

void
interstate_gauges_roll (InterstateGauges *self)
{
  gtk_widget_queue_draw (self->odometer);
}
