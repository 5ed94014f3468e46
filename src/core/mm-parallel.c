#include "mm-parallel.h"

#define MAX_THREADS 64

typedef struct
{
  MmParallelFunc func;
  gpointer user_data;
  guint count;
  int next;
} Work;

static gpointer
work_through (gpointer data)
{
  Work *work = data;

  for (guint index; (index = (guint) g_atomic_int_add (&work->next, 1)) < work->count;)
    work->func (index, work->user_data);
  return NULL;
}

void
mm_parallel_for (guint count, guint n_threads, MmParallelFunc func, gpointer user_data)
{
  Work work = { func, user_data, count, 0 };
  GThread *others[MAX_THREADS];
  guint n_others = 0;

  while (n_others + 1 < MIN (n_threads, count) && n_others < MAX_THREADS)
    others[n_others++] = g_thread_new ("parallel", work_through, &work);
  work_through (&work);
  while (n_others > 0)
    g_thread_join (others[--n_others]);
}
