#include "pirates-pointer.h"

#include "mm-art.h"

#define POINTER_SIZE 32
/* Points closer than this, in pixels, are too small for a finger to be sure of. */
#define FINGER_SIZE 44

struct _PiratesPointer
{
  GObject parent_instance;

  PiratesBoard *board;
  const char *art;
  GdkCursor *cursor;
  PiratesPoint pointed;
  PiratesPoint pressed;
  gboolean dragging;
};

enum
{
  POINTED,
  DRAGGED,
  PRESSED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (PiratesPointer, pirates_pointer, G_TYPE_OBJECT)

static void
point_at (PiratesPointer *self, PiratesPoint at)
{
  if (self->pointed == at)
    return;

  self->pointed = at;
  gtk_widget_set_cursor (pirates_board_get_chart (self->board),
                         at != PIRATES_NOWHERE ? self->cursor : NULL);
  g_signal_emit (self, signals[POINTED], 0, at);
}

static void
on_motion (PiratesPointer *self, double x, double y)
{
  point_at (self, pirates_canvas_pick (pirates_board_get_canvas (self->board), x, y));
}

static void
on_leave (PiratesPointer *self)
{
  point_at (self, PIRATES_NOWHERE);
}

static PiratesPoint
find_touched_point (PiratesPointer *self, GtkGestureDrag *gesture, double across, double down)
{
  double x = 0;
  double y = 0;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  return pirates_canvas_pick (pirates_board_get_canvas (self->board), x + across, y + down);
}

static void
on_drag_begin (PiratesPointer *self, double x, double y)
{
  self->pressed = pirates_canvas_pick (pirates_board_get_canvas (self->board), x, y);
  self->dragging = FALSE;
  gtk_widget_grab_focus (pirates_board_get_chart (self->board));
}

static void
on_drag_update (PiratesPointer *self, double across, double down, GtkGestureDrag *gesture)
{
  PiratesPoint at = find_touched_point (self, gesture, across, down);

  if (self->pressed == PIRATES_NOWHERE)
    return;

  if (at != self->pressed && !self->dragging)
    {
      self->dragging = TRUE;
      g_signal_emit (self, signals[DRAGGED], 0, self->pressed);
    }
  point_at (self, at);
}

static void
on_drag_cancel (PiratesPointer *self)
{
  self->pressed = PIRATES_NOWHERE;
}

static void
on_drag_end (PiratesPointer *self, double across, double down, GtkGestureDrag *gesture)
{
  PiratesPoint at = find_touched_point (self, gesture, across, down);
  gboolean finger = gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture)) != NULL;
  /* A press that slides away is a change of mind, unless it carries a ship to another point. */
  gboolean counts = self->dragging ? pirates_board_get_marks (self->board)->held == self->pressed
                                         && at != self->pressed
                                   : at == self->pressed;

  if (counts && self->pressed != PIRATES_NOWHERE && at != PIRATES_NOWHERE)
    g_signal_emit (self, signals[PRESSED], 0, at,
                   finger && pirates_board_get_canvas (self->board)->cell < FINGER_SIZE);
}

static void
pirates_pointer_finalize (GObject *object)
{
  g_clear_object (&PIRATES_POINTER (object)->cursor);

  G_OBJECT_CLASS (pirates_pointer_parent_class)->finalize (object);
}

static void
pirates_pointer_class_init (PiratesPointerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pirates_pointer_finalize;

  signals[POINTED] = g_signal_new ("pointed", PIRATES_TYPE_POINTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[DRAGGED] = g_signal_new ("dragged", PIRATES_TYPE_POINTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[PRESSED] = g_signal_new ("pressed", PIRATES_TYPE_POINTER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
}

static void
pirates_pointer_init (PiratesPointer *self)
{
  self->pointed = self->pressed = PIRATES_NOWHERE;
}

static void
listen (PiratesPointer *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);

  g_signal_connect_object (motion, "motion", G_CALLBACK (on_motion), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "leave", G_CALLBACK (on_leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begin), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_drag_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "cancel", G_CALLBACK (on_drag_cancel), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-end", G_CALLBACK (on_drag_end), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (pirates_board_get_chart (self->board), motion);
  gtk_widget_add_controller (pirates_board_get_chart (self->board), drag);
}

PiratesPointer *
pirates_pointer_new (PiratesBoard *board)
{
  PiratesPointer *self = g_object_new (PIRATES_TYPE_POINTER, NULL);

  self->board = board;
  listen (self);
  return self;
}

PiratesPoint
pirates_pointer_get_point (PiratesPointer *self)
{
  return self->pointed;
}

void
pirates_pointer_set_art (PiratesPointer *self, const char *art)
{
  if (self->art == art)
    return;

  self->art = art;
  g_clear_object (&self->cursor);
  if (art != NULL)
    self->cursor =
        gdk_cursor_new_from_texture (mm_art_get_texture (art, POINTER_SIZE, POINTER_SIZE),
                                     POINTER_SIZE / 2, POINTER_SIZE / 2, NULL);
  if (self->pointed != PIRATES_NOWHERE)
    gtk_widget_set_cursor (pirates_board_get_chart (self->board), self->cursor);
}
