/* Going back and forth in a match: taking a purchase back, undo, redo, and the review's steps. */
#include "mm-match-private.h"

guint
mm_match_count_in_turn (MmMatch *self, MmStep step)
{
  guint count = 0;

  for (guint i = mm_history_find_turn_start (self->history); i < self->history->cursor; i++)
    count += mm_history_get_entry (self->history, i).step.bits == step.bits;
  return count;
}

void
mm_match_withdraw (MmMatch *self, MmStep step)
{
  g_autoptr (GArray) later = g_array_new (FALSE, FALSE, sizeof (MmStep));
  guint index = self->history->cursor;

  g_return_if_fail (mm_match_awaits_human (self) && mm_match_count_in_turn (self, step) > 0);

  for (MmStep taken;
       (taken = mm_history_get_entry (self->history, --index).step).bits != step.bits;)
    g_array_prepend_val (later, taken);
  mm_history_seek (self->history, index, NULL, NULL);
  mm_history_truncate (self->history);
  for (guint i = 0; i < later->len; i++)
    mm_history_push (self->history, g_array_index (later, MmStep, i), NULL, NULL, NULL);
  mm_match_moved_on (self, NULL);
}

static gboolean
find_undo_point (MmMatch *self, guint *index)
{
  return !self->review
         && mm_history_find_previous (self->history, mm_record_get_humans (self->record), index);
}

gboolean
mm_match_can_undo (MmMatch *self)
{
  return find_undo_point (self, &(guint){ 0 });
}

gboolean
mm_match_can_redo (MmMatch *self)
{
  return !self->review && self->history->cursor < self->history->entries->len;
}

void
mm_match_undo (MmMatch *self)
{
  guint index;

  if (!find_undo_point (self, &index))
    return;

  if (index < mm_history_find_turn_start (self->history))
    self->record->assisted = TRUE;
  mm_match_seek (self, index);
}

void
mm_match_redo (MmMatch *self)
{
  if (mm_match_can_redo (self))
    mm_match_seek (self, mm_history_find_next (self->history, mm_record_get_humans (self->record)));
}

void
mm_match_seek (MmMatch *self, guint cursor)
{
  mm_history_seek (self->history, cursor, NULL, NULL);
  mm_history_settle (self->history, NULL, NULL);
  mm_match_moved_on (self, NULL);
}

void
mm_match_replay_to (MmMatch *self, guint cursor)
{
  g_autoptr (MmMove) move = NULL;

  g_return_if_fail (cursor >= self->history->cursor);

  move = mm_move_new (self->history, mm_match_get_viewer (self));
  mm_history_seek (self->history, cursor, mm_move_add_beat, move);
  mm_history_settle (self->history, mm_move_add_beat, move);
  mm_match_moved_on (self, move);
}
