#include "interstate-boxes.h"

#include <glib/gi18n-lib.h>

#include "interstate-paint.h"
#include "mm-widgets.h"

/* Less wide than this for its height, it stacks the boxes. */
#define SIDE_BY_SIDE_ASPECT 2.4

struct _InterstateBoxes
{
  GtkWidget parent_instance;

  GtkWidget *buttons[N_BOXES];
  InterstateBox chosen;
};

static guint pressed_signal;

G_DEFINE_FINAL_TYPE (InterstateBoxes, interstate_boxes, GTK_TYPE_WIDGET)

static const char *
get_word (InterstateBox box)
{
  /* Translators: the two boxes on the dashboard, for playing a card and for throwing one away. */
  return box == BOX_PLAY ? C_ ("box", "PLAY") : C_ ("box", "DISCARD");
}

static InterstateBox
box_of (InterstateBoxes *self, GtkWidget *button)
{
  return button == self->buttons[BOX_PLAY] ? BOX_PLAY : BOX_DISCARD;
}

static graphene_rect_t
locate (InterstateBoxes *self, InterstateBox box)
{
  float width = gtk_widget_get_width (GTK_WIDGET (self));
  float height = gtk_widget_get_height (GTK_WIDGET (self));
  gboolean rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (width < height * SIDE_BY_SIDE_ASPECT)
    return GRAPHENE_RECT_INIT (0, box * height * 0.53, width, height * 0.47);
  return GRAPHENE_RECT_INIT ((box == BOX_PLAY) == rtl ? width * 0.52 : 0, 0, width * 0.48, height);
}

static void
draw_word (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  InterstateBoxes *self = data;
  InterstateBox box = box_of (self, gtk_widget_get_parent (GTK_WIDGET (area)));

  interstate_paint_text (
      GTK_WIDGET (area), cr, get_word (box), GRAPHENE_RECT_INIT (2, 0, width - 4, height),
      MIN (height * 0.62, width * 0.2), self->chosen == box ? COLOR_INK : COLOR_WHITE);
}

static void
on_clicked (InterstateBoxes *self, GtkWidget *button)
{
  /* The button has toggled itself, which is not for it to decide. */
  interstate_boxes_choose (self, self->chosen);
  g_signal_emit (self, pressed_signal, 0, box_of (self, button));
}

static void
interstate_boxes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  InterstateBoxes *self = INTERSTATE_BOXES (widget);

  for (InterstateBox box = 0; box < N_BOXES; box++)
    interstate_allocate (self->buttons[box], locate (self, box));
}

static void
interstate_boxes_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (interstate_boxes_parent_class)->dispose (object);
}

static void
interstate_boxes_class_init (InterstateBoxesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = interstate_boxes_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = interstate_boxes_size_allocate;

  pressed_signal = g_signal_new ("pressed", INTERSTATE_TYPE_BOXES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
interstate_boxes_init (InterstateBoxes *self)
{
  self->chosen = BOX_NONE;
  for (InterstateBox box = 0; box < N_BOXES; box++)
    {
      GtkWidget *word =
          interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw_word, self, NULL);
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", word, "focus-on-click", FALSE, NULL);

      self->buttons[box] =
          mm_styled (button, box == BOX_PLAY ? "interstate-box interstate-play" : "interstate-box");
      mm_set_spoken_name (button, get_word (box));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
      gtk_widget_set_parent (button, GTK_WIDGET (self));
    }
}

void
interstate_boxes_choose (InterstateBoxes *self, InterstateBox box)
{
  self->chosen = box;
  for (InterstateBox each = 0; each < N_BOXES; each++)
    {
      GtkWidget *word = gtk_button_get_child (GTK_BUTTON (self->buttons[each]));
      gboolean vanished = box != BOX_NONE && box != each;

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->buttons[each]), each == box);
      mm_set_style (self->buttons[each], "interstate-vanished", vanished);
      gtk_widget_set_child_visible (word, !vanished);
      gtk_widget_queue_allocate (self->buttons[each]);
      gtk_widget_queue_draw (word);
    }
}

InterstateBox
interstate_boxes_get_chosen (InterstateBoxes *self)
{
  return self->chosen;
}

void
interstate_boxes_ring (InterstateBoxes *self, InterstateBox box)
{
  for (InterstateBox each = 0; each < N_BOXES; each++)
    mm_set_style (self->buttons[each], "interstate-ringed", each == box);
}

InterstateBox
interstate_boxes_find (InterstateBoxes *self, graphene_point_t point)
{
  for (InterstateBox box = 0; box < N_BOXES; box++)
    {
      graphene_rect_t area = interstate_inset (locate (self, box), -4);

      if (graphene_rect_contains_point (&area, &point))
        return box;
    }
  return BOX_NONE;
}
