#include "interstate-face.h"

#include "interstate-paint.h"
#include "interstate-rules.h"

struct _InterstateFace
{
  GtkWidget parent_instance;

  InterstateCard card;
  InterstateFaceFlags flags;
};

G_DEFINE_FINAL_TYPE (InterstateFace, interstate_face, GTK_TYPE_WIDGET)

static void
paint (InterstateFace *self, cairo_t *cr, graphene_rect_t box)
{
  float unit = box.size.width / 100;
  graphene_rect_t shadow = box;

  shadow.origin.y += self->flags & (FACE_ABSENT | FACE_DIMMED) ? 0 : 4 * unit;
  interstate_trace_box (cr, shadow, 9 * unit);
  cairo_set_source_rgba (cr, 0.1, 0.05, 0, self->flags & FACE_ABSENT ? 0.12 : 0.28);
  cairo_fill (cr);
  if (self->flags & FACE_ABSENT)
    return;

  if (self->flags & FACE_RINGED)
    interstate_paint_ring (cr, box, MAX (4, 6 * unit));
  interstate_paint_card (GTK_WIDGET (self), cr, self->card, box);
  if (self->flags & FACE_DIMMED)
    {
      interstate_trace_box (cr, interstate_inset (box, -MAX (1, unit)), 9 * unit);
      interstate_set_color (cr, COLOR_SEAT, 0.36);
      cairo_fill (cr);
    }
  if (self->flags & FACE_BONUS)
    interstate_paint_gain (GTK_WIDGET (self), cr, INTERSTATE_BONUS_POINTS,
                           interstate_part_of (box, unit, GRAPHENE_RECT_INIT (40, 76, 64, 26)));
}

static void
interstate_face_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  graphene_rect_t box = interstate_card_in (
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  graphene_rect_t reach =
      interstate_inset (box, -(float) MAX (5, gtk_widget_get_width (widget) / 14));
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &reach);

  paint (INTERSTATE_FACE (widget), cr, box);
  cairo_destroy (cr);
}

static void
interstate_face_class_init (InterstateFaceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = interstate_face_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
interstate_face_init (InterstateFace *self)
{
  interstate_redraw_with_theme (GTK_WIDGET (self));
}

GtkWidget *
interstate_face_new (InterstateCard card, InterstateFaceFlags flags, int width)
{
  InterstateFace *self =
      g_object_new (INTERSTATE_TYPE_FACE, "width-request", width, "height-request",
                    (int) (width * INTERSTATE_CARD_ASPECT + 1), NULL);

  interstate_face_set (self, card, flags);
  return GTK_WIDGET (self);
}

void
interstate_face_set (InterstateFace *self, InterstateCard card, InterstateFaceFlags flags)
{
  if (self->card == card && self->flags == flags)
    return;

  self->card = card;
  self->flags = flags;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

InterstateCard
interstate_face_get_card (InterstateFace *self)
{
  return self->card;
}
