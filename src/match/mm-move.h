/* What a player did and all that followed, step by step, as one seat saw it. */
#pragma once

#include "mm-history.h"

G_BEGIN_DECLS

typedef struct
{
  MmEntry entry;
  MmEvent *events;
  guint n_events;
  gpointer view; /* just after the step */
} MmBeat;

typedef struct
{
  guint viewer;
  gpointer view_before;
  GArray *beats; /* MmBeat */
} MmMove;

MmMove *mm_move_new (const MmHistory *history, guint viewer);
MmMove *mm_move_ref (MmMove *self);
void mm_move_unref (MmMove *self);

/* An MmStepFunc whose user data is the move. */
void mm_move_add_beat (const MmHistory *history, MmEntry entry, const MmEvents *events,
                       gpointer move);

/* Replays a history once. Calls `func` for the last `n_steps` before its cursor, and returns the
 * latest move before the turn that is under way, or NULL if nobody has moved. */
MmMove *mm_move_recall (const MmHistory *history, guint viewer, guint n_steps, MmStepFunc func,
                        gpointer user_data);

static inline const MmBeat *
mm_move_get_beat (const MmMove *self, guint index)
{
  return &g_array_index (self->beats, MmBeat, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmMove, mm_move_unref)

G_END_DECLS
