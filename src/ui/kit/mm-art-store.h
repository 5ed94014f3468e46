/* Keeps the first pictures of a run in the cache folder, so that the next run starts without
 * drawing them. A file that is missing, or cannot be written, costs only the time to draw it. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _MmArtStore MmArtStore;

/* A run keeps up to `n_pictures` and half of `most_bytes`, and empties the folder if it finds more
 * than `most_bytes` there. */
MmArtStore *mm_art_store_new (const char *folder, guint n_pictures, guint64 most_bytes);
/* Waits for what is being written. */
void mm_art_store_free (MmArtStore *self);

/* As mm_svg_render (). */
GBytes *mm_art_store_get (MmArtStore *self, const char *name, int width, int height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmArtStore, mm_art_store_free)

G_END_DECLS
