/* A game as its list of steps, with a cursor for undo and redo, and the state at that cursor. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

typedef struct
{
  MmStep step;
  MmActor actor;
} MmEntry;

/* The fields are for reading only. */
typedef struct
{
  const MmGame *game;
  MmSetup setup;
  guint32 seed;
  GArray *entries; /* MmEntry */
  guint cursor;    /* entries from here on can be redone */
  gpointer state;
} MmHistory;

/* Told of each step just after it is applied. */
typedef void (*MmStepFunc) (const MmHistory *history, MmEntry entry, const MmEvents *events,
                            gpointer user_data);

MmHistory *mm_history_new (const MmGame *game, const MmSetup *setup, guint32 seed);
MmHistory *mm_history_copy (const MmHistory *self);
void mm_history_free (MmHistory *self);

static inline MmEntry
mm_history_get_entry (const MmHistory *self, guint index)
{
  return g_array_index (self->entries, MmEntry, index);
}

MmActor mm_history_get_actor (const MmHistory *self);
MmStanding mm_history_get_standing (const MmHistory *self);
/* The budget for the seat to move: full effort, on every core. */
MmThinking mm_history_get_thinking (const MmHistory *self);
gpointer mm_history_dup_view (const MmHistory *self, guint seat);
/* Where the seat to move began its turn. */
guint mm_history_find_turn_start (const MmHistory *self);

/* Checks one step and takes it, in place of whatever could be redone. `func` is nullable. */
gboolean mm_history_push (MmHistory *self, MmStep step, MmStepFunc func, gpointer user_data,
                          GError **error);
/* Takes the chance steps up to the next decision: recorded ones if there are any, else rolled. */
void mm_history_settle (MmHistory *self, MmStepFunc func, gpointer user_data);
/* A player's step and the chance steps after it. */
gboolean mm_history_play (MmHistory *self, MmStep step, MmStepFunc func, gpointer user_data,
                          GError **error);

/* Moves the cursor. Going back replays from the start; `func` hears of each step replayed. */
void mm_history_seek (MmHistory *self, guint cursor, MmStepFunc func, gpointer user_data);
/* Drops the steps that could be redone. */
void mm_history_truncate (MmHistory *self);
/* Finds the last step before the cursor that was taken by one of `seats`, a bit for each. */
gboolean mm_history_find_previous (const MmHistory *self, guint seats, guint *index);
/* Where the first step after the cursor's by one of `seats` is, or else the end. */
guint mm_history_find_next (const MmHistory *self, guint seats);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmHistory, mm_history_free)

G_END_DECLS
