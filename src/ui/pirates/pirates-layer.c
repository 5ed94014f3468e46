#include "pirates-layer.h"

struct _PiratesLayer
{
  GtkWidget parent_instance;

  GPtrArray *nodes; /* NULL in an empty slot */
};

G_DEFINE_FINAL_TYPE (PiratesLayer, pirates_layer, GTK_TYPE_WIDGET)

static void
free_node (gpointer node)
{
  if (node != NULL)
    gsk_render_node_unref (node);
}

static void
pirates_layer_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GPtrArray *nodes = PIRATES_LAYER (widget)->nodes;

  for (guint i = 0; i < nodes->len; i++)
    if (nodes->pdata[i] != NULL)
      gtk_snapshot_append_node (snapshot, nodes->pdata[i]);
}

static void
pirates_layer_finalize (GObject *object)
{
  g_ptr_array_unref (PIRATES_LAYER (object)->nodes);

  G_OBJECT_CLASS (pirates_layer_parent_class)->finalize (object);
}

static void
pirates_layer_class_init (PiratesLayerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pirates_layer_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = pirates_layer_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pirates_layer_init (PiratesLayer *self)
{
  self->nodes = g_ptr_array_new_with_free_func (free_node);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
pirates_layer_erase (PiratesLayer *self, guint slot)
{
  if (slot >= self->nodes->len)
    g_ptr_array_set_size (self->nodes, (int) slot + 1);
  g_clear_pointer (&self->nodes->pdata[slot], gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

cairo_t *
pirates_layer_draw (PiratesLayer *self, guint slot, graphene_rect_t bounds)
{
  pirates_layer_erase (self, slot);
  self->nodes->pdata[slot] = gsk_cairo_node_new (&bounds);
  return gsk_cairo_node_get_draw_context (self->nodes->pdata[slot]);
}

cairo_t *
pirates_layer_add (PiratesLayer *self, graphene_rect_t bounds)
{
  return pirates_layer_draw (self, self->nodes->len, bounds);
}

void
pirates_layer_flatten (PiratesLayer *self, guint slot)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  graphene_rect_t bounds;
  cairo_surface_t *image;
  cairo_t *cr;

  gsk_render_node_get_bounds (self->nodes->pdata[slot], &bounds);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) bounds.size.width * scale,
                                      (int) bounds.size.height * scale);
  cairo_surface_set_device_scale (image, scale, scale);
  cr = cairo_create (image);
  cairo_translate (cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (self->nodes->pdata[slot], cr);
  cairo_destroy (cr);

  cr = pirates_layer_draw (self, slot, bounds);
  cairo_set_source_surface (cr, image, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
}

void
pirates_layer_clear (PiratesLayer *self)
{
  if (self->nodes->len == 0)
    return;

  g_ptr_array_set_size (self->nodes, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
