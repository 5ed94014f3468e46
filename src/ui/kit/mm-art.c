#include "mm-art.h"

#include <math.h>

#include "mm-art-store.h"

#define STORED_PICTURES 64
#define STORED_BYTES ((guint64) 32 * 1024 * 1024)
#define GENERATION_BYTES ((gsize) 24 * 1024 * 1024)

/* Two faces of the same pixels. */
typedef struct
{
  cairo_surface_t *surface;
  GdkTexture *texture;
} Rendering;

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

static MmArtStore *
get_store (void)
{
  static MmArtStore *store;

  if (store == NULL)
    {
      g_autofree char *folder =
          g_build_filename (g_get_user_cache_dir (), "miles-and-masts", "art", NULL);

      store = mm_art_store_new (folder, STORED_PICTURES, STORED_BYTES);
    }
  return store;
}

static Rendering *
render (const char *name, int width, int height)
{
  static const cairo_user_data_key_t pixels_key;
  Rendering *rendering = g_new (Rendering, 1);
  GBytes *pixels = mm_art_store_get (get_store (), name, width, height);
  int stride = width * 4;

  rendering->texture = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
  rendering->surface = cairo_image_surface_create_for_data (
      (guchar *) g_bytes_get_data (pixels, NULL), CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_surface_set_user_data (rendering->surface, &pixels_key, pixels,
                               (cairo_destroy_func_t) g_bytes_unref);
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
