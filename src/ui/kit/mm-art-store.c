#include "mm-art-store.h"

#include <glib/gstdio.h>

#include "mm-svg.h"

struct _MmArtStore
{
  char *folder;
  guint64 most_bytes;
  guint n_pictures_left;
  guint64 bytes_left;
  GThreadPool *writer;
  gboolean has_room; /* only the writer uses this */
};

typedef struct
{
  char *path;
  GBytes *pixels;
} Picture;

static void
empty_folder (const char *folder)
{
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);

  for (const char *name; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }
}

/* Sizes that the window no longer has, and art of earlier releases, would otherwise pile up. */
static void
make_room (MmArtStore *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);
  guint64 used = 0;

  g_mkdir_with_parents (self->folder, 0700);
  g_file_measure_disk_usage (folder, G_FILE_MEASURE_NONE, NULL, NULL, NULL, &used, NULL, NULL,
                             NULL);
  if (used > self->most_bytes)
    empty_folder (self->folder);
  self->has_room = TRUE;
}

static void
write_in_thread (gpointer data, gpointer store)
{
  MmArtStore *self = store;
  Picture *picture = data;

  if (!self->has_room)
    make_room (self);
  /* Durable, or a power cut could leave a blank picture of the right length. */
  g_file_set_contents_full (picture->path, g_bytes_get_data (picture->pixels, NULL),
                            (gssize) g_bytes_get_size (picture->pixels),
                            G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600,
                            NULL);
  g_bytes_unref (picture->pixels);
  g_free (picture->path);
  g_free (picture);
}

MmArtStore *
mm_art_store_new (const char *folder, guint n_pictures, guint64 most_bytes)
{
  MmArtStore *self = g_new0 (MmArtStore, 1);

  self->folder = g_strdup (folder);
  self->most_bytes = most_bytes;
  self->n_pictures_left = n_pictures;
  self->bytes_left = most_bytes / 2;
  self->writer = g_thread_pool_new (write_in_thread, self, 1, FALSE, NULL);
  return self;
}

void
mm_art_store_free (MmArtStore *self)
{
  g_thread_pool_free (self->writer, FALSE, TRUE);
  g_free (self->folder);
  g_free (self);
}

static char *
build_path (MmArtStore *self, const char *name, int width, int height)
{
  g_autofree char *file =
      g_strdup_printf ("%s-%08x-%dx%d", name, mm_svg_hash (name), width, height);

  return g_build_filename (self->folder, g_strdelimit (file, "/", '-'), NULL);
}

GBytes *
mm_art_store_get (MmArtStore *self, const char *name, int width, int height)
{
  g_autofree char *path = NULL;
  g_autoptr (GMappedFile) file = NULL;
  gsize size = (gsize) width * height * 4;
  Picture picture;

  if (self->n_pictures_left == 0 || size > self->bytes_left)
    return mm_svg_render (name, width, height);

  self->n_pictures_left--;
  self->bytes_left -= size;
  path = build_path (self, name, width, height);
  file = g_mapped_file_new (path, FALSE, NULL);
  if (file != NULL && g_mapped_file_get_length (file) == size)
    return g_mapped_file_get_bytes (file);

  picture = (Picture){ g_steal_pointer (&path), mm_svg_render (name, width, height) };
  g_bytes_ref (picture.pixels);
  g_thread_pool_push (self->writer, g_memdup2 (&picture, sizeof picture), NULL);
  return picture.pixels;
}
