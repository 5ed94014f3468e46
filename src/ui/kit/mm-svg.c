#include "mm-svg.h"

#include <gmodule.h>
#include <librsvg/rsvg.h>

#define RESOURCE_PREFIX "/io/github/miles_and_masts/MilesAndMasts/art/"
#define RSVG_LIBRARY "librsvg-2.so.2"
#define RSVG_FUNCTION(name) ((__typeof__ (name) *) find_in_rsvg (#name))

/* librsvg is opened on first use and not linked: with libxml2 and ICU it takes 3 ms to load, and a
 * start that finds its pictures stored has no need of it. */
static gpointer
find_in_rsvg (const char *function)
{
  static GModule *library;
  gpointer address = NULL;

  if (library == NULL)
    library = g_module_open (RSVG_LIBRARY, G_MODULE_BIND_LAZY | G_MODULE_BIND_LOCAL);
  if (library == NULL || !g_module_symbol (library, function, &address))
    g_error ("The art cannot be drawn: %s", g_module_error ());
  return address;
}

static GBytes *
get_source (const char *name)
{
  g_autofree char *path = g_strconcat (RESOURCE_PREFIX, name, ".svg", NULL);
  GBytes *source = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  if (source == NULL)
    g_error ("The art “%s” is not built in", name);
  return source;
}

static RsvgHandle *
get_handle (const char *name)
{
  static GHashTable *handles;
  g_autoptr (GBytes) source = NULL;
  g_autoptr (GError) error = NULL;
  RsvgHandle *handle;

  if (handles == NULL)
    handles = g_hash_table_new (g_str_hash, g_str_equal);
  handle = g_hash_table_lookup (handles, name);
  if (handle != NULL)
    return handle;

  source = get_source (name);
  handle = RSVG_FUNCTION (rsvg_handle_new_from_data) (g_bytes_get_data (source, NULL),
                                                      g_bytes_get_size (source), &error);
  if (handle == NULL)
    g_error ("The art “%s” is damaged: %s", name, error->message);

  g_hash_table_insert (handles, g_strdup (name), handle);
  return handle;
}

static double
read_first (const char *source, const char *attribute)
{
  return g_ascii_strtod (strstr (source, attribute) + strlen (attribute), NULL);
}

/* Every file opens with its size in pixels, which spares parsing it. */
graphene_size_t
mm_svg_get_size (const char *name)
{
  g_autoptr (GBytes) source = get_source (name);
  const char *text = g_bytes_get_data (source, NULL);

  return GRAPHENE_SIZE_INIT (read_first (text, " width=\""), read_first (text, " height=\""));
}

guint
mm_svg_hash (const char *name)
{
  g_autoptr (GBytes) source = get_source (name);

  return g_bytes_hash (source);
}

GBytes *
mm_svg_render (const char *name, int width, int height)
{
  gsize size = (gsize) width * height * 4;
  guchar *pixels = g_malloc0 (size);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, width * 4);
  cairo_t *cr = cairo_create (surface);

  RSVG_FUNCTION (rsvg_handle_render_document)
  (get_handle (name), cr, &(RsvgRectangle){ 0, 0, width, height }, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return g_bytes_new_take (pixels, size);
}
