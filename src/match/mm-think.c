#include "mm-think.h"

typedef struct
{
  const MmGame *game;
  gpointer view;
  MmPlayer level;
  MmThinking thinking;
  int cancelled;
} Question;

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
  g_task_run_in_thread (task, think_in_thread);
}

MmTurn *
mm_think_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
