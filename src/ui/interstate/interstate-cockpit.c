#include "interstate-cockpit.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "interstate-cover.h"
#include "interstate-gauges.h"
#include "interstate-layout.h"
#include "interstate-paint.h"
#include "interstate-phrases.h"
#include "interstate-piles.h"
#include "interstate-scorecard.h"
#include "interstate-windshield.h"
#include "mm-widgets.h"

#define COVER_WIDTH 340
#define CARRIED_SCALE 0.75F

struct _InterstateCockpit
{
  GtkWidget parent_instance;

  InterstateScene scene;
  InterstateLayout layout;
  graphene_point_t pointer;
  graphene_point_t jolt;

  GtkWidget *parts[N_AREAS];
  GtkWidget *piles;
  GtkWidget *scorecard;
  GtkWidget *cover;
  InterstateAir *air;
};

G_DEFINE_FINAL_TYPE (InterstateCockpit, interstate_cockpit, GTK_TYPE_WIDGET)

static InterstateGauges *
gauges_of (InterstateCockpit *self, guint seat)
{
  return INTERSTATE_GAUGES (self->parts[AREA_FIRST_DRIVER + seat]);
}

static void
draw_dash (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  float line = MAX (1, roundf (height / 150.0F));

  interstate_set_color (cr, COLOR_DASH, 1);
  cairo_paint (cr);
  interstate_paint_plate (cr, GRAPHENE_RECT_INIT (-line, 0, width + 2 * line, 4 * line), 0, line,
                          COLOR_CHROME);
  interstate_fill_box (cr, GRAPHENE_RECT_INIT (0, height - line, width, line), 0, COLOR_INK);
}

static void
allocate_cover (InterstateCockpit *self)
{
  graphene_rect_t box = self->layout.areas[AREA_WINDSHIELD];
  float width = MIN (COVER_WIDTH, box.size.width - 16);
  int height;

  gtk_widget_measure (self->cover, GTK_ORIENTATION_VERTICAL, (int) width, NULL, &height, NULL,
                      NULL);
  interstate_allocate (self->cover,
                       GRAPHENE_RECT_INIT (box.origin.x + (box.size.width - width) / 2,
                                           MAX (4, (box.size.height - height) / 2), width, height));
}

static void
interstate_cockpit_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  InterstateCockpit *self = INTERSTATE_COCKPIT (widget);
  graphene_rect_t *areas = self->layout.areas;
  graphene_rect_t log;
  int scorecard = 0;
  int side_width;

  gtk_widget_measure (self->scorecard, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &side_width, NULL,
                      NULL);
  self->layout =
      interstate_layout_compute (width, height, side_width, gtk_widget_get_direction (widget));
  for (InterstateArea area = 0; area < AREA_SIDE; area++)
    {
      graphene_rect_offset (&areas[area], self->jolt.x, self->jolt.y);
      interstate_allocate (self->parts[area], areas[area]);
    }

  /* The log comes first: the scorecard is there only if both have room. */
  log = areas[AREA_SIDE];
  if (self->layout.side_is_beside)
    gtk_widget_measure (self->scorecard, GTK_ORIENTATION_VERTICAL, -1, &scorecard, NULL, NULL,
                        NULL);
  if (scorecard > height * 0.7)
    scorecard = 0;
  gtk_widget_set_child_visible (self->scorecard, scorecard > 0);
  if (scorecard > 0)
    interstate_allocate (self->scorecard,
                         GRAPHENE_RECT_INIT (log.origin.x, 0, log.size.width, scorecard));
  log.origin.y += scorecard;
  log.size.height -= scorecard;
  interstate_allocate (self->parts[AREA_SIDE], log);

  if (gtk_widget_get_visible (self->cover))
    allocate_cover (self);
  interstate_allocate (GTK_WIDGET (self->air), GRAPHENE_RECT_INIT (0, 0, width, height));
}

static gboolean
interstate_cockpit_grab_focus (GtkWidget *widget)
{
  InterstateCockpit *self = INTERSTATE_COCKPIT (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->cover)
                                    ? interstate_cover_get_button (self->cover)
                                    : self->parts[AREA_HAND]);
}

static void
interstate_cockpit_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (interstate_cockpit_parent_class)->dispose (object);
}

static void
interstate_cockpit_class_init (InterstateCockpitClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = interstate_cockpit_dispose;
  widget_class->size_allocate = interstate_cockpit_size_allocate;
  widget_class->grab_focus = interstate_cockpit_grab_focus;
  widget_class->focus = mm_focus_children;
}

static void
interstate_cockpit_init (InterstateCockpit *self)
{
  self->scene.view.table.round = 1;
  gtk_widget_set_overflow (mm_styled (self, "interstate-cockpit"), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_size_request (GTK_WIDGET (self), 320, 220);
}

InterstateCockpit *
interstate_cockpit_new (const char *const *names, GtkWidget *log)
{
  InterstateCockpit *self = g_object_new (INTERSTATE_TYPE_COCKPIT, NULL);
  GtkWidget **parts = self->parts;

  self->piles = interstate_piles_new (&self->scene);
  parts[AREA_DASH] =
      interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw_dash, NULL, NULL);
  parts[AREA_WINDSHIELD] = mm_styled (interstate_windshield_new (&self->scene), "interstate-panel");
  parts[AREA_ROUTE] = interstate_route_new (&self->scene);
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    parts[AREA_FIRST_DRIVER + seat] =
        GTK_WIDGET (interstate_gauges_new (&self->scene, seat, names[seat]));
  parts[AREA_PILES] = mm_styled (g_object_new (GTK_TYPE_BUTTON, "child", self->piles, "action-name",
                                               "table.tracker", "focus-on-click", FALSE, NULL),
                                 "interstate-piles");
  parts[AREA_BOXES] = g_object_new (INTERSTATE_TYPE_BOXES, NULL);
  parts[AREA_HAND] = GTK_WIDGET (interstate_hand_row_new (&self->scene));
  parts[AREA_SIDE] = mm_styled (log, "interstate-log");
  self->scorecard = mm_styled (g_object_new (GTK_TYPE_BUTTON, "child", interstate_scorecard_new (),
                                             "action-name", "table.score-sheet", "tooltip-text",
                                             _ ("Score Sheet"), "focus-on-click", FALSE, NULL),
                               "interstate-side");
  mm_set_spoken_name (self->scorecard, _ ("Score Sheet"));
  self->cover = interstate_cover_new ();
  self->air = g_object_new (INTERSTATE_TYPE_AIR, NULL);

  gtk_widget_set_focusable (parts[AREA_WINDSHIELD], TRUE);
  gtk_widget_set_visible (self->cover, FALSE);
  for (InterstateArea area = 0; area < N_AREAS; area++)
    gtk_widget_set_parent (parts[area], GTK_WIDGET (self));
  gtk_widget_set_parent (self->scorecard, GTK_WIDGET (self));
  gtk_widget_set_parent (self->cover, GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->air), GTK_WIDGET (self));
  return self;
}

const InterstateScene *
interstate_cockpit_get_scene (InterstateCockpit *self)
{
  return &self->scene;
}

InterstateHandRow *
interstate_cockpit_get_hand (InterstateCockpit *self)
{
  return INTERSTATE_HAND_ROW (self->parts[AREA_HAND]);
}

InterstateBoxes *
interstate_cockpit_get_boxes (InterstateCockpit *self)
{
  return INTERSTATE_BOXES (self->parts[AREA_BOXES]);
}

InterstateAir *
interstate_cockpit_get_air (InterstateCockpit *self)
{
  return self->air;
}

static gboolean
roads_differ (const InterstateScene *a, const InterstateScene *b)
{
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      const InterstateCar *car = &a->view.table.cars[seat];
      const InterstateCar *other = &b->view.table.cars[seat];

      if (car->status != other->status || car->limited != other->limited
          || car->miles != other->miles || a->miles[seat] != b->miles[seat])
        return TRUE;
    }
  return a->view.seat != b->view.seat || a->view.table.round != b->view.table.round;
}

static void
redraw_road (InterstateCockpit *self)
{
  gtk_widget_queue_draw (self->parts[AREA_WINDSHIELD]);
  gtk_widget_queue_draw (self->parts[AREA_ROUTE]);
}

void
interstate_cockpit_show (InterstateCockpit *self, const InterstateScene *scene)
{
  g_autofree char *road = interstate_phrase_road (&scene->view);
  g_autofree char *piles = interstate_phrase_piles (&scene->view.table);
  g_autofree char *tracker = g_strjoin ("\n", _ ("Card Tracker"), piles, NULL);

  if (roads_differ (&self->scene, scene))
    redraw_road (self);
  self->scene = *scene;

  mm_set_spoken_name (self->parts[AREA_WINDSHIELD], road);
  mm_set_spoken_name (self->parts[AREA_PILES], tracker);
  mm_set_tooltip (self->parts[AREA_PILES], tracker);
  gtk_widget_queue_draw (self->piles);
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    interstate_gauges_refresh (gauges_of (self, seat));
  interstate_hand_row_refresh (interstate_cockpit_get_hand (self));
  interstate_scorecard_show (gtk_button_get_child (GTK_BUTTON (self->scorecard)),
                             &scene->view.table);
}

void
interstate_cockpit_calm (InterstateCockpit *self)
{
  InterstateHandRow *hand = interstate_cockpit_get_hand (self);

  interstate_air_clear (self->air);
  interstate_cockpit_shake (self, 1);
  interstate_hand_row_slide (hand, 0, 0, 1);
  interstate_hand_row_set_lifted (hand, INTERSTATE_NO_PLACE);
  interstate_boxes_ring (interstate_cockpit_get_boxes (self), BOX_NONE);
}

void
interstate_cockpit_set_cover (InterstateCockpit *self, const char *name)
{
  gboolean covered = name != NULL;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (covered)
    interstate_cover_ask_for (self->cover, name);
  if (gtk_widget_get_visible (self->cover) == covered)
    return;

  gtk_widget_set_visible (self->cover, covered);
  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

gboolean
interstate_cockpit_cover_has_focus (InterstateCockpit *self)
{
  return gtk_widget_is_focus (interstate_cover_get_button (self->cover));
}

void
interstate_cockpit_drive (InterstateCockpit *self, guint seat, guint set_off, double miles)
{
  self->scene.miles[seat] = miles;
  self->scene.set_off[seat] = set_off;
  interstate_gauges_roll (gauges_of (self, seat));
  redraw_road (self);
}

void
interstate_cockpit_smack (InterstateCockpit *self, double progress)
{
  self->scene.smack = progress < 1 ? progress : 0;
  gtk_widget_queue_draw (self->piles);
}

void
interstate_cockpit_shake (InterstateCockpit *self, double progress)
{
  double reach = (1 - progress) * gtk_widget_get_height (GTK_WIDGET (self)) / 45;

  self->jolt = GRAPHENE_POINT_INIT (round (reach * cos (progress * 9 * G_PI)),
                                    round (reach * sin (progress * 13 * G_PI) / 2));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
interstate_cockpit_set_banner (InterstateCockpit *self, const char *text, float scale)
{
  interstate_air_set_banner (self->air, text, self->layout.areas[AREA_WINDSHIELD], scale);
}

static graphene_rect_t
inside (InterstateCockpit *self, InterstateArea area, graphene_rect_t box)
{
  return interstate_part_of (self->layout.areas[area], 1, box);
}

static graphene_rect_t
locate_showcase (InterstateCockpit *self, int index)
{
  graphene_rect_t glass = self->layout.areas[AREA_WINDSHIELD];
  float held = interstate_hand_row_locate (interstate_cockpit_get_hand (self), 0).size.height;
  float height = MAX (held * 1.15F, MIN (glass.size.height * 0.8F, held * 1.4F));

  glass.origin = GRAPHENE_POINT_INIT (glass.origin.x + index * height * 0.45,
                                      MAX (4, (glass.size.height - height) / 2));
  glass.size.height = height;
  return glass;
}

graphene_rect_t
interstate_cockpit_locate (InterstateCockpit *self, InterstateSpot spot)
{
  InterstateHandRow *hand = interstate_cockpit_get_hand (self);
  graphene_rect_t box;

  switch (spot.kind)
    {
    case SPOT_HAND:
      return inside (self, AREA_HAND, interstate_hand_row_locate (hand, spot.index));
    case SPOT_POINTER:
      /* Small, so that the box under it shows. */
      box = interstate_part_of (*graphene_rect_zero (), CARRIED_SCALE,
                                interstate_hand_row_locate (hand, 0));
      box.origin = GRAPHENE_POINT_INIT (self->pointer.x - box.size.width / 2,
                                        self->pointer.y - box.size.height / 8);
      return box;
    case SPOT_DECK:
    case SPOT_PILE:
    case SPOT_CAN:
      return interstate_card_in (
          inside (self, AREA_PILES, interstate_piles_locate (self->piles, spot.kind)));
    case SPOT_NOWHERE:
    case SPOT_SHOWCASE:
      return interstate_card_in (locate_showcase (self, spot.index));
    default:
      return interstate_card_in (
          inside (self, AREA_FIRST_DRIVER + spot.seat,
                  interstate_gauges_locate (gauges_of (self, spot.seat), spot)));
    }
}

InterstateBox
interstate_cockpit_point_at (InterstateCockpit *self, double x, double y)
{
  const graphene_rect_t *areas = self->layout.areas;

  self->pointer =
      GRAPHENE_POINT_INIT (areas[AREA_HAND].origin.x + x, areas[AREA_HAND].origin.y + y);
  if (graphene_rect_contains_point (&areas[AREA_WINDSHIELD], &self->pointer))
    return BOX_PLAY;
  if (graphene_rect_contains_point (&areas[AREA_PILES], &self->pointer))
    return BOX_DISCARD;
  return interstate_boxes_find (interstate_cockpit_get_boxes (self),
                                GRAPHENE_POINT_INIT (self->pointer.x - areas[AREA_BOXES].origin.x,
                                                     self->pointer.y - areas[AREA_BOXES].origin.y));
}
