#include "interstate-hand-row.h"

#include <glib/gi18n-lib.h>

#include "interstate-face.h"
#include "interstate-paint.h"
#include "interstate-phrases.h"
#include "interstate-seat.h"
#include "mm-widgets.h"

#define LONG_PRESS_FACTOR 1.4

struct _InterstateHandRow
{
  GtkWidget parent_instance;

  const InterstateScene *scene;
  GtkWidget *buttons[INTERSTATE_HAND_SIZE];
  GtkWidget *seat;
  guint raised; /* a bit for each place */
  gboolean discarding;
  guint hinted;
  guint lifted;
  guint last_focused;
  GtkGesture *drag; /* while a card is on its way */
  guint slide_from;
  guint slide_to;
  double slide;
};

enum
{
  PICKED,
  THROWN,
  DRAGGED,
  DROPPED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (InterstateHandRow, interstate_hand_row, GTK_TYPE_WIDGET)

graphene_rect_t
interstate_hand_row_locate (InterstateHandRow *self, guint place)
{
  return interstate_seat_locate (self->seat, place);
}

static void
interstate_hand_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  InterstateHandRow *self = INTERSTATE_HAND_ROW (widget);

  interstate_allocate (self->seat, GRAPHENE_RECT_INIT (0, 0, width, height));
  for (guint place = 0; place < INTERSTATE_HAND_SIZE; place++)
    {
      graphene_rect_t box = interstate_hand_row_locate (self, place);

      if (place != self->slide_to && place >= MIN (self->slide_from, self->slide_to)
          && place <= MAX (self->slide_from, self->slide_to))
        {
          graphene_rect_t before =
              interstate_hand_row_locate (self, place < self->slide_to ? place + 1 : place - 1);

          graphene_rect_interpolate (&before, &box, self->slide, &box);
        }
      if (self->raised & MM_BIT (place))
        box.origin.y -= box.size.width * INTERSTATE_CARD_RISE;
      interstate_allocate (self->buttons[place], box);
    }
}

static void
refresh_card (InterstateHandRow *self, guint place)
{
  const InterstateView *view = &self->scene->view;
  GtkWidget *button = self->buttons[place];
  InterstateCard card = self->scene->places.cards[place];
  InterstateFaceFlags flags = card == CARD_NONE || place == self->lifted ? FACE_ABSENT : 0;
  g_autofree char *name = NULL;
  g_autofree char *tooltip = NULL;

  if (card == CARD_NONE || self->scene->concealed)
    {
      name = g_strdup (card == CARD_NONE ? _ ("No card") : _ ("Face-down card"));
      card = CARD_NONE;
    }
  else
    {
      g_autofree char *prospect = interstate_phrase_prospect (view, card);

      tooltip = g_strjoin ("\n", interstate_card_get_name (card), prospect, NULL);
      name = g_strdup_printf ("%u\n%s", place + 1, tooltip);
      if (self->discarding
          || interstate_cards_have (interstate_playable (&view->table, view->seat), card))
        self->raised |= flags & FACE_ABSENT ? 0 : MM_BIT (place);
      else if (place != self->hinted)
        flags |= FACE_DIMMED;
      if (interstate_cards_have (interstate_bonus_safeties (&view->table.cars[view->seat]), card))
        flags |= FACE_BONUS;
      if (place == self->hinted)
        flags |= FACE_RINGED;
    }

  interstate_face_set (INTERSTATE_FACE (gtk_button_get_child (GTK_BUTTON (button))), card, flags);
  mm_set_tooltip (button, tooltip);
  mm_set_spoken_name (button, name);
}

void
interstate_hand_row_refresh (InterstateHandRow *self)
{
  self->raised = 0;
  for (guint place = 0; place < INTERSTATE_HAND_SIZE; place++)
    refresh_card (self, place);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static guint
find_place (InterstateHandRow *self, GtkWidget *button)
{
  guint place = 0;

  while (place < INTERSTATE_HAND_SIZE && self->buttons[place] != button)
    place++;
  return place;
}

static guint
place_of_gesture (InterstateHandRow *self, gpointer gesture)
{
  return find_place (self, gtk_event_controller_get_widget (gesture));
}

static void
on_clicked (InterstateHandRow *self, GtkWidget *button)
{
  g_signal_emit (self, signals[PICKED], 0, find_place (self, button));
}

static void
on_thrown (InterstateHandRow *self, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  g_signal_emit (self, signals[THROWN], 0, place_of_gesture (self, gesture));
}

static void
on_right_pressed (GtkGesture *gesture, int n_press, double x, double y, InterstateHandRow *self)
{
  on_thrown (self, gesture);
}

static void
on_held (GtkGesture *gesture, double x, double y, InterstateHandRow *self)
{
  on_thrown (self, gesture);
}

static void
emit_drag (InterstateHandRow *self, GtkGesture *gesture, guint signal)
{
  guint place = place_of_gesture (self, gesture);
  graphene_point_t point = { -G_MAXINT16, -G_MAXINT16 };
  double x;
  double y;

  if (gtk_gesture_get_point (gesture, gtk_gesture_get_last_updated_sequence (gesture), &x, &y)
      && !gtk_widget_compute_point (self->buttons[place], GTK_WIDGET (self),
                                    &GRAPHENE_POINT_INIT (x, y), &point))
    return;
  g_signal_emit (self, signal, 0, place, (double) point.x, (double) point.y);
}

static void
on_drag_update (GtkGesture *gesture, double dx, double dy, InterstateHandRow *self)
{
  if (self->drag == NULL && !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    return;

  self->drag = gesture;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  emit_drag (self, gesture, signals[DRAGGED]);
}

static void
on_drag_end (GtkGesture *gesture, double dx, double dy, InterstateHandRow *self)
{
  if (self->drag == NULL)
    return;

  self->drag = NULL;
  emit_drag (self, gesture, signals[DROPPED]);
}

static void
on_drag_cancel (GtkGesture *gesture, GdkEventSequence *sequence, InterstateHandRow *self)
{
  if (self->drag == NULL)
    return;

  self->drag = NULL;
  g_signal_emit (self, signals[DROPPED], 0, place_of_gesture (self, gesture), (double) G_MININT16,
                 (double) G_MININT16);
}

static GtkWidget *
create_button (InterstateHandRow *self)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child",
                                    interstate_face_new (CARD_NONE, FACE_ABSENT, 0), NULL);
  GtkEventController *right =
      g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  GtkEventController *hold =
      g_object_new (GTK_TYPE_GESTURE_LONG_PRESS, "delay-factor", LONG_PRESS_FACTOR,
                    "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *drag =
      g_object_new (GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  g_signal_connect (right, "pressed", G_CALLBACK (on_right_pressed), self);
  g_signal_connect (hold, "pressed", G_CALLBACK (on_held), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect (drag, "cancel", G_CALLBACK (on_drag_cancel), self);
  gtk_widget_add_controller (button, right);
  gtk_widget_add_controller (button, hold);
  gtk_widget_add_controller (button, drag);
  gtk_widget_set_parent (mm_styled (button, "interstate-card"), GTK_WIDGET (self));
  return button;
}

static void
interstate_hand_row_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  InterstateHandRow *self = INTERSTATE_HAND_ROW (widget);

  if (child != NULL)
    self->last_focused = find_place (self, child);
  GTK_WIDGET_CLASS (interstate_hand_row_parent_class)->set_focus_child (widget, child);
}

static gboolean
interstate_hand_row_grab_focus (GtkWidget *widget)
{
  InterstateHandRow *self = INTERSTATE_HAND_ROW (widget);

  return gtk_widget_grab_focus (self->buttons[self->last_focused]);
}

static void
interstate_hand_row_dispose (GObject *object)
{
  InterstateHandRow *self = INTERSTATE_HAND_ROW (object);

  self->drag = NULL;
  mm_unparent_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (interstate_hand_row_parent_class)->dispose (object);
}

static guint
new_signal (const char *name, guint n_params)
{
  return g_signal_new (name, INTERSTATE_TYPE_HAND_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, n_params, G_TYPE_UINT, G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void
interstate_hand_row_class_init (InterstateHandRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = interstate_hand_row_dispose;
  widget_class->size_allocate = interstate_hand_row_size_allocate;
  widget_class->set_focus_child = interstate_hand_row_set_focus_child;
  widget_class->grab_focus = interstate_hand_row_grab_focus;
  widget_class->focus = mm_focus_children;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[PICKED] = new_signal ("picked", 1);
  signals[THROWN] = new_signal ("thrown", 1);
  signals[DRAGGED] = new_signal ("dragged", 3);
  signals[DROPPED] = new_signal ("dropped", 3);
}

static void
interstate_hand_row_init (InterstateHandRow *self)
{
  self->hinted = self->lifted = INTERSTATE_NO_PLACE;
  self->seat = interstate_seat_new ();
  gtk_widget_set_parent (self->seat, GTK_WIDGET (self));
  for (guint place = 0; place < INTERSTATE_HAND_SIZE; place++)
    self->buttons[place] = create_button (self);
  /* Translators: the cards that a player holds. */
  mm_set_spoken_name (self, _ ("Hand"));
}

InterstateHandRow *
interstate_hand_row_new (const InterstateScene *scene)
{
  InterstateHandRow *self = g_object_new (INTERSTATE_TYPE_HAND_ROW, NULL);

  self->scene = scene;
  return self;
}

void
interstate_hand_row_set_discarding (InterstateHandRow *self, gboolean discarding)
{
  if (self->discarding == discarding)
    return;

  self->discarding = discarding;
  interstate_hand_row_refresh (self);
}

void
interstate_hand_row_set_hinted (InterstateHandRow *self, guint place)
{
  if (self->hinted == place)
    return;

  self->hinted = place;
  interstate_hand_row_refresh (self);
}

void
interstate_hand_row_set_lifted (InterstateHandRow *self, guint place)
{
  if (self->lifted == place)
    return;

  self->lifted = place;
  interstate_hand_row_refresh (self);
}

guint
interstate_hand_row_get_focused (InterstateHandRow *self)
{
  return find_place (self, gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self))));
}

void
interstate_hand_row_call_off_drag (InterstateHandRow *self)
{
  if (self->drag != NULL)
    gtk_event_controller_reset (GTK_EVENT_CONTROLLER (self->drag));
}

void
interstate_hand_row_focus (InterstateHandRow *self, guint place)
{
  gtk_widget_grab_focus (self->buttons[place]);
}

void
interstate_hand_row_slide (InterstateHandRow *self, guint from, guint to, double progress)
{
  self->slide_from = from;
  self->slide_to = to;
  self->slide = progress;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
