#include "mm-art.h"

#include <librsvg/rsvg.h>
#include <math.h>

#define RESOURCE_PREFIX "/io/github/miles_and_masts/MilesAndMasts/art/"
#define GENERATION_BYTES ((gsize) 24 * 1024 * 1024)

/* Two faces of the same pixels. */
typedef struct
{
  cairo_surface_t *surface;
  GdkTexture *texture;
} Rendering;

static GHashTable *handles;
/* When the young generation fills up, the old one goes, with the sizes that are no longer used. */
static GHashTable *young;
static GHashTable *old;
static gsize young_bytes;

static void
rendering_free (gpointer data)
{
  Rendering *rendering = data;

  cairo_surface_destroy (rendering->surface);
  g_object_unref (rendering->texture);
  g_free (rendering);
}

static RsvgHandle *
get_handle (const char *name)
{
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle;

  if (handles == NULL)
    handles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  handle = g_hash_table_lookup (handles, name);
  if (handle != NULL)
    return handle;

  path = g_strconcat (RESOURCE_PREFIX, name, ".svg", NULL);
  bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  if (bytes != NULL)
    handle = rsvg_handle_new_from_data (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                                        &error);
  if (handle == NULL)
    g_error ("The art “%s” is not built in: %s", name, error->message);

  g_hash_table_insert (handles, g_strdup (name), handle);
  return handle;
}

static Rendering *
render (const char *name, int width, int height)
{
  Rendering *rendering = g_new (Rendering, 1);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  gsize stride = cairo_image_surface_get_stride (surface);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;

  rsvg_handle_render_document (get_handle (name), cr, &(RsvgRectangle){ 0, 0, width, height },
                               NULL);
  cairo_destroy (cr);
  cairo_surface_flush (surface);

  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy,
                                       cairo_surface_reference (surface));
  rendering->surface = surface;
  rendering->texture = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
  return rendering;
}

static const Rendering *
get_rendering (const char *name, int width, int height)
{
  g_autofree char *key = g_strdup_printf ("%s %d %d", name, width, height);
  g_autofree gpointer old_key = NULL;
  gpointer rendering = young != NULL ? g_hash_table_lookup (young, key) : NULL;

  if (rendering != NULL)
    return rendering;

  if (old == NULL || !g_hash_table_steal_extended (old, key, &old_key, &rendering))
    rendering = render (name, MAX (width, 1), MAX (height, 1));

  if (young == NULL || young_bytes > GENERATION_BYTES)
    {
      g_clear_pointer (&old, g_hash_table_unref);
      old = young;
      young = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, rendering_free);
      young_bytes = 0;
    }
  young_bytes += (gsize) width * height * 4;
  g_hash_table_insert (young, g_steal_pointer (&key), rendering);
  return rendering;
}

static const Rendering *
get_rendering_for (GtkWidget *widget, const char *name, const graphene_rect_t *box)
{
  float scale = gtk_widget_get_scale_factor (widget);

  return get_rendering (name, (int) roundf (box->size.width * scale),
                        (int) roundf (box->size.height * scale));
}

graphene_size_t
mm_art_get_size (const char *name)
{
  double width = 1;
  double height = 1;

  rsvg_handle_get_intrinsic_size_in_pixels (get_handle (name), &width, &height);
  return GRAPHENE_SIZE_INIT (width, height);
}

GdkTexture *
mm_art_get_texture (const char *name, int width, int height)
{
  return get_rendering (name, width, height)->texture;
}

void
mm_art_paint (GtkWidget *widget, cairo_t *cr, const char *name, const graphene_rect_t *box,
              double alpha)
{
  double scale = gtk_widget_get_scale_factor (widget);

  cairo_save (cr);
  cairo_scale (cr, 1 / scale, 1 / scale);
  /* On whole pixels, so that it stays sharp and is a plain copy. */
  cairo_set_source_surface (cr, get_rendering_for (widget, name, box)->surface,
                            round (box->origin.x * scale), round (box->origin.y * scale));
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

void
mm_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot, const char *name,
                 const graphene_rect_t *box)
{
  GdkTexture *texture = get_rendering_for (widget, name, box)->texture;
  float scale = gtk_widget_get_scale_factor (widget);

  gtk_snapshot_append_texture (snapshot, texture,
                               &GRAPHENE_RECT_INIT (roundf (box->origin.x * scale) / scale,
                                                    roundf (box->origin.y * scale) / scale,
                                                    gdk_texture_get_width (texture) / scale,
                                                    gdk_texture_get_height (texture) / scale));
}
