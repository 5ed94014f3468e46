#include "mm-scribe.h"

typedef struct
{
  MmScribeFunc func;
  GFile *file;
  gpointer data;
  GDestroyNotify destroy;
} Job;

struct _MmScribe
{
  GObject parent_instance;

  MmScribePolicy policy;
  GQueue waiting;
  Job *running;
};

static guint done_signal;

G_DEFINE_FINAL_TYPE (MmScribe, mm_scribe, G_TYPE_OBJECT)

static void start_next (MmScribe *self);

static void
job_free (gpointer data)
{
  Job *job = data;

  if (job->destroy != NULL)
    job->destroy (job->data);
  g_object_unref (job->file);
  g_free (job);
}

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Job *job = data;
  GError *error = NULL;

  if (job->func (job->data, job->file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_job_done (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MmScribe *self = MM_SCRIBE (source);
  Job *job = g_steal_pointer (&self->running);
  g_autoptr (GFile) file = g_object_ref (job->file);
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error) || self->policy == MM_SCRIBE_DROP_FAILED)
    {
      job_free (job);
      start_next (self);
    }
  else
    g_queue_push_head (&self->waiting, job);
  g_signal_emit (self, done_signal, 0, file, error);
}

static void
start_next (MmScribe *self)
{
  g_autoptr (GTask) task = NULL;

  if (self->running != NULL || g_queue_is_empty (&self->waiting))
    return;

  self->running = g_queue_pop_head (&self->waiting);
  task = g_task_new (self, NULL, on_job_done, NULL);
  g_task_set_task_data (task, self->running, NULL);
  g_task_run_in_thread (task, run_in_thread);
}

static void
mm_scribe_finalize (GObject *object)
{
  g_queue_clear_full (&MM_SCRIBE (object)->waiting, job_free);

  G_OBJECT_CLASS (mm_scribe_parent_class)->finalize (object);
}

static void
mm_scribe_class_init (MmScribeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_scribe_finalize;

  done_signal = g_signal_new ("done", MM_TYPE_SCRIBE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_ERROR);
}

static void
mm_scribe_init (MmScribe *self)
{
}

MmScribe *
mm_scribe_new (MmScribePolicy policy)
{
  MmScribe *self = g_object_new (MM_TYPE_SCRIBE, NULL);

  self->policy = policy;
  return self;
}

void
mm_scribe_add (MmScribe *self, MmScribeFunc func, GFile *file, gpointer data,
               GDestroyNotify destroy)
{
  Job job = { func, g_object_ref (file), data, destroy };

  g_queue_push_tail (&self->waiting, g_memdup2 (&job, sizeof job));
  start_next (self);
}

void
mm_scribe_update (MmScribe *self, MmScribeFunc func, GFile *file, gpointer data,
                  GDestroyNotify destroy)
{
  const Job *last = g_queue_peek_tail (&self->waiting);

  if (last != NULL && last->func == func && g_file_equal (last->file, file))
    job_free (g_queue_pop_tail (&self->waiting));
  mm_scribe_add (self, func, file, data, destroy);
}

void
mm_scribe_flush (MmScribe *self)
{
  start_next (self);
  while (self->running != NULL)
    g_main_context_iteration (NULL, TRUE);
}

gboolean
mm_scribe_is_busy (MmScribe *self)
{
  return self->running != NULL;
}
