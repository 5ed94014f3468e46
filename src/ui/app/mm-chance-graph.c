#include "mm-chance-graph.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "mm-art.h"
#include "mm-game-uis.h"
#include "mm-locale.h"
#include "mm-widgets.h"

#define BADGE_SIZE 22.0

struct _MmChanceGraph
{
  GtkDrawingArea parent_instance;

  MmReview *review;
  MmMatch *match;
  guint position;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (MmChanceGraph, mm_chance_graph, GTK_TYPE_DRAWING_AREA)

static guint
count_positions (MmChanceGraph *self)
{
  return self->review != NULL ? mm_review_get_n_positions (self->review) : 0;
}

static double
x_of (MmChanceGraph *self, guint position)
{
  return 1
         + (gtk_widget_get_width (GTK_WIDGET (self)) - 2.0) * position
               / MAX (count_positions (self) - 1, 1);
}

/* The lower edge of a seat's band; the first seat's is at the bottom. */
static double
y_of (MmChanceGraph *self, guint position, guint seat)
{
  double below = 0;

  for (guint i = 0; i < seat; i++)
    below += mm_review_get_position (self->review, position)->chances[i];
  return gtk_widget_get_height (GTK_WIDGET (self)) * (1 - below);
}

static void
draw_band (MmChanceGraph *self, cairo_t *cr, guint seat, int width, int height)
{
  const MmRecord *record = mm_match_get_record (self->match);
  guint last = count_positions (self) - 1;
  GdkRGBA colour;

  gdk_rgba_parse (&colour,
                  mm_game_get_ui (record->history->game)->colours[record->seats[seat].character]);
  cairo_move_to (cr, -2, height + 2);
  cairo_line_to (cr, -2, y_of (self, 0, seat + 1));
  for (guint position = 0; position <= last; position++)
    cairo_line_to (cr, x_of (self, position), y_of (self, position, seat + 1));
  cairo_line_to (cr, width + 2, y_of (self, last, seat + 1));
  cairo_line_to (cr, width + 2, height + 2);
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, 0.97, 0.93, 0.82);
  cairo_stroke (cr);
}

/* Where its band is first wide enough, so that no band is known by its colour alone. */
static void
draw_badge (MmChanceGraph *self, cairo_t *cr, guint seat, int width)
{
  const MmRecord *record = mm_match_get_record (self->match);
  g_autofree char *art = mm_game_get_ui (record->history->game)->dup_seat_art (record, seat);

  for (guint position = 0; position < count_positions (self); position++)
    {
      double bottom = y_of (self, position, seat);
      double top = y_of (self, position, seat + 1);

      if (bottom - top >= BADGE_SIZE / 2 && x_of (self, position) > BADGE_SIZE * (1 + 1.5 * seat))
        {
          mm_art_paint (
              GTK_WIDGET (self), cr, art,
              &GRAPHENE_RECT_INIT (MIN (x_of (self, position), width - BADGE_SIZE) - BADGE_SIZE,
                                   (top + bottom - BADGE_SIZE) / 2, 2 * BADGE_SIZE, BADGE_SIZE),
              1);
          return;
        }
    }
}

/* Strokes the path in ink with a pale rim, to show on any band. */
static void
stroke_with_rim (cairo_t *cr)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_set_line_width (cr, 4);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 0.23, 0.15, 0.09);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  MmChanceGraph *self = MM_CHANCE_GRAPH (area);
  const MmMistake *mistake;
  guint n_seats;

  if (count_positions (self) == 0)
    return;

  n_seats = mm_match_get_record (self->match)->history->setup.n_seats;
  cairo_set_line_width (cr, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint seat = n_seats; seat-- > 0;)
    draw_band (self, cr, seat, width, height);
  for (guint seat = 0; seat < n_seats; seat++)
    draw_badge (self, cr, seat, width);

  for (guint rank = 0; (mistake = mm_review_get_mistake (self->review, rank)) != NULL; rank++)
    {
      cairo_move_to (cr, x_of (self, mistake->position) - 5, 2);
      cairo_rel_line_to (cr, 10, 0);
      cairo_rel_line_to (cr, -5, 8);
      cairo_close_path (cr);
    }
  cairo_move_to (cr, round (x_of (self, self->position)), 0);
  cairo_rel_line_to (cr, 0, height);
  stroke_with_rim (cr);
}

static void
on_drag (GtkGestureDrag *drag, double ignored_x, double ignored_y, MmChanceGraph *self)
{
  double x;
  guint position;

  if (count_positions (self) == 0
      || !gtk_gesture_get_point (
          GTK_GESTURE (drag), gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)),
          &x, NULL))
    return;

  position = (guint) round (CLAMP (x / gtk_widget_get_width (GTK_WIDGET (self)), 0, 1)
                            * (count_positions (self) - 1));
  if (position != self->position)
    g_signal_emit (self, picked_signal, 0, position);
}

static void
mm_chance_graph_class_init (MmChanceGraphClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  picked_signal = g_signal_new ("picked", MM_TYPE_CHANCE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
mm_chance_graph_init (MmChanceGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_object_set (mm_styled (self, "chart"), "focusable", TRUE, "overflow", GTK_OVERFLOW_HIDDEN,
                NULL);
  mm_set_spoken_name (self, _ ("Chances of winning"));
}

void
mm_chance_graph_set_review (MmChanceGraph *self, MmReview *review, MmMatch *match)
{
  self->review = review;
  self->match = match;
}

void
mm_chance_graph_set_position (MmChanceGraph *self, guint position)
{
  g_autoptr (GString) text = g_string_new (_ ("Chances of winning"));

  for (guint seat = 0; seat < mm_match_get_record (self->match)->history->setup.n_seats; seat++)
    {
      g_autofree char *chance =
          mm_format_percent (mm_review_get_position (self->review, position)->chances[seat]);

      g_string_append_c (text, '\n');
      /* Translators: a player, and their chance of winning. */
      g_string_append_printf (text, C_ ("chance", "%s: %s"), mm_match_get_names (self->match)[seat],
                              chance);
    }

  self->position = position;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), text->str);
  mm_set_spoken_name (self, text->str);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
