#include "mm-history.h"

#include <glib/gi18n-lib.h>

MmHistory *
mm_history_new (const MmGame *game, const MmSetup *setup, guint32 seed)
{
  MmHistory *self = g_new0 (MmHistory, 1);

  self->game = game;
  self->setup = *setup;
  self->seed = seed;
  self->entries = g_array_new (FALSE, FALSE, sizeof (MmEntry));
  self->state = g_malloc0 (game->state_size);
  game->start (self->state, setup);
  return self;
}

MmHistory *
mm_history_copy (const MmHistory *self)
{
  MmHistory *copy = g_memdup2 (self, sizeof *self);

  copy->entries = g_array_copy (self->entries);
  copy->state = g_memdup2 (self->state, self->game->state_size);
  return copy;
}

void
mm_history_free (MmHistory *self)
{
  g_array_unref (self->entries);
  g_free (self->state);
  g_free (self);
}

MmActor
mm_history_get_actor (const MmHistory *self)
{
  return self->game->actor (self->state);
}

MmStanding
mm_history_get_standing (const MmHistory *self)
{
  MmStanding standing = { 0 };

  self->game->standing (self->state, &standing);
  return standing;
}

static void
advance (MmHistory *self, MmStepFunc func, gpointer user_data)
{
  MmEntry entry = mm_history_get_entry (self, self->cursor++);
  MmEvents events;

  events.len = 0;
  self->game->apply (self->state, entry.step, func != NULL ? &events : NULL);
  if (func != NULL)
    func (self, entry, &events, user_data);
}

static void
append (MmHistory *self, MmStep step)
{
  MmEntry entry = { step, mm_history_get_actor (self) };

  g_array_append_val (self->entries, entry);
}

gboolean
mm_history_push (MmHistory *self, MmStep step, MmStepFunc func, gpointer user_data, GError **error)
{
  if (mm_history_get_actor (self) == MM_ACTOR_NOBODY)
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("The game is over"));
  if (!self->game->check (self->state, step, error))
    return FALSE;

  mm_history_truncate (self);
  append (self, step);
  advance (self, func, user_data);
  return TRUE;
}

void
mm_history_settle (MmHistory *self, MmStepFunc func, gpointer user_data)
{
  while (mm_history_get_actor (self) == MM_ACTOR_CHANCE)
    {
      if (self->cursor == self->entries->len)
        append (self, self->game->roll (self->state, self->seed));
      advance (self, func, user_data);
    }
}

gboolean
mm_history_play (MmHistory *self, MmStep step, MmStepFunc func, gpointer user_data, GError **error)
{
  /* A move that is repeated meets the luck on record, whatever generator rolled it. */
  if (self->cursor < self->entries->len
      && mm_history_get_entry (self, self->cursor).step.bits == step.bits)
    advance (self, func, user_data);
  else if (!mm_history_push (self, step, func, user_data, error))
    return FALSE;

  mm_history_settle (self, func, user_data);
  mm_history_truncate (self);
  return TRUE;
}

void
mm_history_seek (MmHistory *self, guint cursor, MmStepFunc func, gpointer user_data)
{
  g_return_if_fail (cursor <= self->entries->len);

  if (cursor < self->cursor)
    {
      self->game->start (self->state, &self->setup);
      self->cursor = 0;
    }
  while (self->cursor < cursor)
    advance (self, func, user_data);
}

void
mm_history_truncate (MmHistory *self)
{
  g_array_set_size (self->entries, self->cursor);
}

static gboolean
is_taken_by (const MmHistory *self, guint index, guint seats)
{
  MmActor actor = mm_history_get_entry (self, index).actor;

  return actor >= 0 && (seats & MM_BIT (actor)) != 0;
}

gboolean
mm_history_find_previous (const MmHistory *self, guint seats, guint *index)
{
  for (guint i = self->cursor; i-- > 0;)
    if (is_taken_by (self, i, seats))
      {
        *index = i;
        return TRUE;
      }
  return FALSE;
}

guint
mm_history_find_next (const MmHistory *self, guint seats)
{
  for (guint i = self->cursor + 1; i < self->entries->len; i++)
    if (is_taken_by (self, i, seats))
      return i;
  return self->entries->len;
}

gpointer
mm_history_dup_view (const MmHistory *self, guint seat)
{
  gpointer view = g_malloc0 (self->game->view_size);

  self->game->view (self->state, seat, view);
  return view;
}

guint
mm_history_find_turn_start (const MmHistory *self)
{
  MmActor actor = mm_history_get_actor (self);
  guint cursor = self->cursor;

  while (cursor > 0 && mm_history_get_entry (self, cursor - 1).actor == actor)
    cursor--;
  return cursor;
}

MmThinking
mm_history_get_thinking (const MmHistory *self)
{
  return (MmThinking){ mm_thinking_seed (self->seed, mm_history_get_standing (self).turns),
                       MM_FULL_EFFORT, g_get_num_processors () };
}
