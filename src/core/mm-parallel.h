/* Spreads independent pieces of work over threads. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef void (*MmParallelFunc) (guint index, gpointer user_data);

/* Calls `func` once for each index under `count`, in any order, and waits for all. */
void mm_parallel_for (guint count, guint n_threads, MmParallelFunc func, gpointer user_data);

G_END_DECLS
