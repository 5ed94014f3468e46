/* A computer's thinking, off the main thread. It is given a view, and never the state. */
#pragma once

#include <gio/gio.h>

#include "mm-history.h"

G_BEGIN_DECLS

/* Thinks for the seat to move. Cancelling returns at once, and the search winds down by itself. */
void mm_think_async (const MmHistory *history, MmPlayer level, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data);
/* NULL if it was cancelled. */
MmTurn *mm_think_finish (GAsyncResult *result);

/* As g_task_run_in_thread(), for work that fills the cores: it gives way to the window. */
void mm_think_run_task (GTask *task, GTaskThreadFunc func);

G_END_DECLS
