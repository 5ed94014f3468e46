/* The save file. */
#pragma once

#include <gio/gio.h>

#include "mm-record.h"

G_BEGIN_DECLS

#define MM_SAVE_SUFFIX ".mmsave"
#define MM_SAVE_MIME_TYPE "application/x-miles-and-masts"

GBytes *mm_save_print (const MmRecord *record);
/* Checks every field, and replays every step through the rules. */
MmRecord *mm_save_parse (GBytes *bytes, GError **error);

gboolean mm_save_write (const MmRecord *record, GFile *file, GError **error);
MmRecord *mm_save_read (GFile *file, GError **error);

/* The same, on another thread. */
void mm_save_read_async (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback,
                         gpointer user_data);
MmRecord *mm_save_read_finish (GFile *file, GAsyncResult *result, GError **error);

G_END_DECLS
