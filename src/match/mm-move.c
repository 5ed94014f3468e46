#include "mm-move.h"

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
