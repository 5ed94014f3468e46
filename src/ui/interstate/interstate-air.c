#include "interstate-air.h"

#include <math.h>

#include "interstate-paint.h"

#define BANNER_LANE INTERSTATE_AIR_LANES

typedef struct
{
  GskRenderNode *node; /* nullable; centred on the origin */
  graphene_size_t size;
  InterstatePose pose;
} Lane;

struct _InterstateAir
{
  GtkWidget parent_instance;

  Lane lanes[INTERSTATE_AIR_LANES + 1];
};

G_DEFINE_FINAL_TYPE (InterstateAir, interstate_air, GTK_TYPE_WIDGET)

static cairo_t *
begin_drawing (Lane *lane, float width, float height, graphene_rect_t *box)
{
  graphene_rect_t reach;

  lane->size = GRAPHENE_SIZE_INIT (roundf (width), roundf (height));
  *box = (graphene_rect_t){ { roundf (-width / 2), roundf (-height / 2) }, lane->size };
  reach = interstate_inset (*box, -ceilf (width / 50));
  lane->node = gsk_cairo_node_new (&reach);
  return gsk_cairo_node_get_draw_context (lane->node);
}

void
interstate_air_set_card (InterstateAir *self, guint lane, const InterstatePose *pose)
{
  Lane *held = &self->lanes[lane];

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (pose == NULL || pose->card != held->pose.card || pose->full_width != held->pose.full_width)
    g_clear_pointer (&held->node, gsk_render_node_unref);
  if (pose == NULL || pose->full_width < 1)
    return;

  held->pose = *pose;
  if (held->node == NULL)
    {
      graphene_rect_t box;
      cairo_t *cr =
          begin_drawing (held, pose->full_width, pose->full_width * INTERSTATE_CARD_ASPECT, &box);

      interstate_paint_card (GTK_WIDGET (self), cr, pose->card, box);
      cairo_destroy (cr);
    }
}

void
interstate_air_set_banner (InterstateAir *self, const char *text, graphene_rect_t area, float scale)
{
  Lane *lane = &self->lanes[BANNER_LANE];
  float height = MIN (area.size.height * 0.4F, area.size.width / 11);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (scale <= 0 || height < 1)
    {
      g_clear_pointer (&lane->node, gsk_render_node_unref);
      return;
    }

  if (lane->node == NULL)
    {
      graphene_rect_t box;
      cairo_t *cr = begin_drawing (lane, height * 5.4F, height, &box);

      interstate_paint_plate (cr, box, height / 2, height / 26, COLOR_MUSTARD);
      interstate_paint_plate (cr, interstate_inset (box, height / 9), height / 2, height / 36,
                              COLOR_BRICK);
      graphene_rect_inset (&box, height / 2.5F, height / 6);
      interstate_paint_text (GTK_WIDGET (self), cr, text, box, height / 2.1, COLOR_WHITE);
      cairo_destroy (cr);
    }
  graphene_rect_inset (&area, (area.size.width - lane->size.width * scale) / 2,
                       (area.size.height - lane->size.height * scale) / 2);
  lane->pose.box = area;
}

void
interstate_air_clear (InterstateAir *self)
{
  for (guint lane = 0; lane <= BANNER_LANE; lane++)
    g_clear_pointer (&self->lanes[lane].node, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

InterstateCards
interstate_air_get_cards (InterstateAir *self)
{
  InterstateCards cards = 0;

  for (guint lane = 0; lane < INTERSTATE_AIR_LANES; lane++)
    if (self->lanes[lane].node != NULL)
      cards |= MM_BIT (self->lanes[lane].pose.card);
  return cards;
}

static void
interstate_air_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (guint i = 0; i <= BANNER_LANE; i++)
    {
      const Lane *lane = &INTERSTATE_AIR (widget)->lanes[i];
      graphene_size_t size = lane->pose.box.size;
      graphene_point_t middle;

      if (lane->node == NULL || size.width < 2 || size.height < 2)
        continue;

      graphene_rect_get_center (&lane->pose.box, &middle);
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot,
                              &GRAPHENE_POINT_INIT (roundf (middle.x), roundf (middle.y)));
      gtk_snapshot_rotate (snapshot, lane->pose.angle);
      gtk_snapshot_scale (snapshot, size.width / lane->size.width, size.height / lane->size.height);
      gtk_snapshot_append_node (snapshot, lane->node);
      gtk_snapshot_restore (snapshot);
    }
}

static void
interstate_air_dispose (GObject *object)
{
  interstate_air_clear (INTERSTATE_AIR (object));

  G_OBJECT_CLASS (interstate_air_parent_class)->dispose (object);
}

static void
interstate_air_class_init (InterstateAirClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = interstate_air_dispose;
  widget_class->snapshot = interstate_air_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
interstate_air_init (InterstateAir *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}
