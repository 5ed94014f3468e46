/* A game being played: the one door for moves, and the driver of the computers' turns.
 *
 * Signals:
 *   played (MmMove *)  steps were taken; the state has already moved on
 *   jumped             the position changed with nothing to animate: undo, redo, a seek
 *   changed            after either of those, or when anything else worth saving changed
 *   hint-changed
 */
#pragma once

#include <gio/gio.h>

#include "mm-move.h"
#include "mm-record.h"

G_BEGIN_DECLS

#define MM_TYPE_MATCH (mm_match_get_type ())
G_DECLARE_FINAL_TYPE (MmMatch, mm_match, MM, MATCH, GObject)

/* Both take the record. Nothing happens until mm_match_start(). */
MmMatch *mm_match_new (MmRecord *record);
/* A match to look through: it takes no moves, and its computers never think. */
MmMatch *mm_match_new_for_review (MmRecord *record);

/* Takes any chance steps that are due, such as the deal, and lets the computers play. */
void mm_match_start (MmMatch *self);
/* Stops the computers, and any search, until it is started again. */
void mm_match_stop (MmMatch *self);
/* While held, a computer may think but its move waits. Holds nest. */
void mm_match_hold (MmMatch *self);
void mm_match_release (MmMatch *self);
gboolean mm_match_is_held (MmMatch *self);

/* A table must show only the view, and never look into the record's state. */
const MmRecord *mm_match_get_record (MmMatch *self);
const MmGame *mm_match_get_game (MmMatch *self);
const char *const *mm_match_get_names (MmMatch *self);
gboolean mm_match_is_review (MmMatch *self);
gboolean mm_match_is_over (MmMatch *self);
gboolean mm_match_awaits_human (MmMatch *self);
/* Who is looking: the human to move, else the last human who moved, else the first seat. */
guint mm_match_get_viewer (MmMatch *self);
/* The viewer's present view; valid until the match changes. */
gconstpointer mm_match_get_view (MmMatch *self);

/* A human's step, or several as one: either all are taken or none. */
gboolean mm_match_submit (MmMatch *self, MmStep step, GError **error);
gboolean mm_match_submit_turn (MmMatch *self, const MmTurn *turn, GError **error);
/* A step that does not end the turn and may come on anyone's, such as a change of option. */
gboolean mm_match_amend (MmMatch *self, MmStep step, GError **error);
/* How often the seat to move has taken this step in this turn. */
guint mm_match_count_in_turn (MmMatch *self, MmStep step);
/* Takes one of those back. It is not an undo, since no luck has been seen. */
void mm_match_withdraw (MmMatch *self, MmStep step);
void mm_match_set_level (MmMatch *self, guint seat, MmPlayer level);

/* From one decision of a human to the next. */
gboolean mm_match_can_undo (MmMatch *self);
gboolean mm_match_can_redo (MmMatch *self);
void mm_match_undo (MmMatch *self);
void mm_match_redo (MmMatch *self);
/* Jumps to a cursor, or replays up to one as a move. */
void mm_match_seek (MmMatch *self, guint cursor);
void mm_match_replay_to (MmMatch *self, guint cursor);

/* Asks Expert, and marks the game as assisted. The hint lasts until the position changes. */
void mm_match_request_hint (MmMatch *self);
void mm_match_set_hint (MmMatch *self, const MmTurn *turn);
const MmTurn *mm_match_get_hint (MmMatch *self);
void mm_match_mark_assisted (MmMatch *self);

G_END_DECLS
