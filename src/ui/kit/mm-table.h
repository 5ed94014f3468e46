/* What the two games' tables share: the queue of moves to show, skipping, the log, the status line,
 * hints and tips. A subclass draws views and stages moves; it never changes the game by itself.
 *
 * Signals:
 *   said (text, MmTone)  the status line should change
 *   tip (text)           a tip should be shown
 *   settled              every move has been shown, and the table shows the present
 */
#pragma once

#include <adwaita.h>

#include "mm-dialog.h"
#include "mm-log.h"
#include "mm-timeline.h"

G_BEGIN_DECLS

typedef enum
{
  MM_TONE_PLAIN,
  MM_TONE_REFUSAL,
  MM_TONE_HINT,
} MmTone;

#define MM_TYPE_TABLE (mm_table_get_type ())
G_DECLARE_DERIVABLE_TYPE (MmTable, mm_table, MM, TABLE, AdwBin)

struct _MmTableClass
{
  AdwBinClass parent_class;

  const MmLogStyle *log_style;

  /* Makes the widgets, once the match is known. The log is among them. */
  void (*build) (MmTable *self);
  /* Shows a view at once, and says whose turn it is. Called at first, after each move, and after
   * a jump, which may cut an animation short: no trace of one may stay. */
  void (*show_view) (MmTable *self, gconstpointer view);
  /* Fills the timeline with a move. The move lives until the timeline ends or is cleared. */
  void (*stage_move) (MmTable *self, const MmMove *move, MmTimeline *timeline);
  /* Marks a turn on the table, or with NULL takes the mark away. */
  void (*show_hint) (MmTable *self, const MmTurn *turn);
  /* A key with neither Ctrl nor Alt, wherever in the window the focus is, before the focused widget
   * gets it. Letters are lower case and Latin. Not called while a key would skip. */
  gboolean (*handle_key) (MmTable *self, guint keyval);
  /* How the game stands, in words for a screen reader: what one sees at a glance. */
  char *(*describe_view) (MmTable *self, gconstpointer view);
  /* Nullable. A click or a key is about to cut the animation short. */
  void (*skipping) (MmTable *self);
  /* Nullable. Whether the mover's secrets are under cover. Lifting it must emit "settled". */
  gboolean (*is_covered) (MmTable *self);
};

MmTable *mm_table_new (GType type, MmMatch *match);

/* For subclasses */

MmMatch *mm_table_get_match (MmTable *self);
MmTimeline *mm_table_get_timeline (MmTable *self);
GtkWidget *mm_table_get_log (MmTable *self);
/* The latest move that was shown or led to this position, for marking it. Nullable. */
const MmMove *mm_table_get_last_move (MmTable *self);
/* A human is to move, with nothing left to animate and no cover to lift. */
gboolean mm_table_can_act (MmTable *self);

/* Logs and announces the staged move up to this beat at that time. The rest is told at its end. */
void mm_table_tell_beat (MmTable *self, double time, guint beat);
void mm_table_set_status (MmTable *self, const char *text);
/* Says why not, with a sound, until the next status. */
void mm_table_refuse (MmTable *self, const char *reason, const char *sound);
/* Shows a tip if tips are on and this one, such as "pirates-gun", has never been shown.
 * Returns whether it did. */
gboolean mm_table_offer_tip (MmTable *self, const char *id, const char *text);
/* A dialog during which the computers wait. */
void mm_table_present_dialog (MmTable *self, MmDialog *dialog, int width);
/* A click during an animation skips it and does nothing else, except inside such a widget. */
void mm_table_let_clicks_through (GtkWidget *widget);

/* For the window */

void mm_table_show_present (MmTable *self);
/* Stops the match and lets go of it, so that another table can take it up. */
void mm_table_leave (MmTable *self);
gboolean mm_table_is_busy (MmTable *self);
gboolean mm_table_press_key (MmTable *self, guint keyval);

G_END_DECLS
