/* Does work on the disk off the main thread, one job at a time and in order.
 *
 * Signal: done (GFile *, const GError *), after each job; the error is NULL on success. */
#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

typedef gboolean (*MmScribeFunc) (gconstpointer data, GFile *file, GError **error);

typedef enum
{
  MM_SCRIBE_DROP_FAILED,
  /* A job that fails holds up those behind it, which may count on it, until it is tried again
   * when the next one is added. */
  MM_SCRIBE_RETRY_FAILED,
} MmScribePolicy;

#define MM_TYPE_SCRIBE (mm_scribe_get_type ())
G_DECLARE_FINAL_TYPE (MmScribe, mm_scribe, MM, SCRIBE, GObject)

MmScribe *mm_scribe_new (MmScribePolicy policy);
/* Takes `data`. `destroy` is nullable. */
void mm_scribe_add (MmScribe *self, MmScribeFunc func, GFile *file, gpointer data,
                    GDestroyNotify destroy);
/* The same, but in place of the last job if that still waits and has this function and file. */
void mm_scribe_update (MmScribe *self, MmScribeFunc func, GFile *file, gpointer data,
                       GDestroyNotify destroy);
gboolean mm_scribe_is_busy (MmScribe *self);
/* Runs the main loop until all is done, or a job has failed once more. */
void mm_scribe_flush (MmScribe *self);

G_END_DECLS
