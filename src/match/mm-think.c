#include "mm-think.h"

#include <sys/resource.h>

/* Enough to leave the window most of a core, without starving on a busy machine. */
#define NICENESS 5

typedef struct
{
  GTask *task;
  GTaskThreadFunc func;
} Errand;

typedef struct
{
  const MmGame *game;
  gpointer view;
  MmPlayer level;
  MmThinking thinking;
  int cancelled;
} Question;

static gpointer
run_errand (gpointer data)
{
  g_autofree Errand *errand = data;
  g_autoptr (GTask) task = errand->task;

  /* On Linux this is the thread's own priority, which the threads that it starts inherit. It cannot
   * be raised again, so GLib's shared threads will not do. */
  setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + NICENESS);
  errand->func (task, g_task_get_source_object (task), g_task_get_task_data (task),
                g_task_get_cancellable (task));
  return NULL;
}

void
mm_think_run_task (GTask *task, GTaskThreadFunc func)
{
  Errand errand = { g_object_ref (task), func };

  g_thread_unref (g_thread_new ("think", run_errand, g_memdup2 (&errand, sizeof errand)));
}

static void
question_free (gpointer data)
{
  Question *question = data;

  g_free (question->view);
  g_free (question);
}

static void
raise_flag (GCancellable *cancellable, gpointer flag)
{
  g_atomic_int_set ((int *) flag, TRUE);
}

static void
think_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Question *question = data;
  gulong handler =
      g_cancellable_connect (cancellable, G_CALLBACK (raise_flag), &question->cancelled, NULL);
  MmTurn *turn = g_new0 (MmTurn, 1);

  question->thinking.cancelled = &question->cancelled;
  question->game->choose (question->view, question->level, &question->thinking, turn);
  g_cancellable_disconnect (cancellable, handler);
  g_task_return_pointer (task, turn, g_free);
}

void
mm_think_async (const MmHistory *history, MmPlayer level, GCancellable *cancellable,
                GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Question question = {
    .game = history->game,
    .view = mm_history_dup_view (history, mm_history_get_actor (history)),
    .level = level,
    .thinking = mm_history_get_thinking (history),
  };

  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  mm_think_run_task (task, think_in_thread);
}

MmTurn *
mm_think_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
