#include "mm-move.h"

typedef struct
{
  guint first_told;
  MmStepFunc func;
  gpointer user_data;
  MmMove *move; /* NULL until it begins */
  guint move_end;
} Recall;

static void
clear_beat (gpointer data)
{
  MmBeat *beat = data;

  g_free (beat->events);
  g_free (beat->view);
}

static void
clear_move (gpointer data)
{
  MmMove *self = data;

  g_free (self->view_before);
  g_array_unref (self->beats);
}

MmMove *
mm_move_new (const MmHistory *history, guint viewer)
{
  MmMove *self = g_rc_box_new0 (MmMove);

  self->viewer = viewer;
  self->view_before = mm_history_dup_view (history, viewer);
  self->beats = g_array_new (FALSE, FALSE, sizeof (MmBeat));
  g_array_set_clear_func (self->beats, clear_beat);
  return self;
}

MmMove *
mm_move_ref (MmMove *self)
{
  return g_rc_box_acquire (self);
}

void
mm_move_unref (MmMove *self)
{
  g_rc_box_release_full (self, clear_move);
}

void
mm_move_add_beat (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer move)
{
  MmMove *self = move;
  MmBeat beat = {
    .entry = entry,
    .events = g_memdup2 (events->items, events->len * sizeof (MmEvent)),
    .n_events = events->len,
    .view = mm_history_dup_view (history, self->viewer),
  };

  g_array_append_val (self->beats, beat);
}

static void
recall_step (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer data)
{
  const Recall *recall = data;

  if (history->cursor > recall->first_told)
    recall->func (history, entry, events, recall->user_data);
  if (recall->move != NULL && history->cursor <= recall->move_end)
    mm_move_add_beat (history, entry, events, recall->move);
}

MmMove *
mm_move_recall (const MmHistory *history, guint viewer, guint n_steps, MmStepFunc func,
                gpointer user_data)
{
  g_autoptr (MmHistory) past = mm_history_copy (history);
  Recall recall = { history->cursor - MIN (history->cursor, n_steps), func, user_data, NULL,
                    mm_history_find_turn_start (history) };
  guint after_step = recall.move_end;

  /* A move is a player's step and the chance that followed. */
  while (after_step > 0 && mm_history_get_entry (history, after_step - 1).actor < 0)
    after_step--;

  if (after_step == 0)
    mm_history_seek (past, recall.first_told, NULL, NULL);
  else
    {
      mm_history_seek (past, MIN (recall.first_told, after_step - 1), NULL, NULL);
      mm_history_seek (past, after_step - 1, recall_step, &recall);
      recall.move = mm_move_new (past, viewer);
    }
  mm_history_seek (past, history->cursor, recall_step, &recall);
  return recall.move;
}
