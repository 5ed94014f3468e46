/* The latest part of the game, in plain sentences.
 *
 * "resized" follows a change in the length of the text, or in the room for it. */
#pragma once

#include <adwaita.h>

#include "mm-match.h"

G_BEGIN_DECLS

typedef enum
{
  MM_LOG_PLAIN,
  MM_LOG_NEWS,   /* bold */
  MM_LOG_ASIDE,  /* indented */
  MM_LOG_SUMMED, /* an aside that is written together with its like, when they come in a run */
} MmLogWeight;

/* How a game's events are set out. Each is spoken singly all the same. */
typedef struct
{
  MmLogWeight (*weigh) (MmEvent event);
  /* Nullable, if nothing is summed. It may return several lines. */
  char *(*sum_up) (const MmEvent *run, guint length, const char *const *names);
} MmLogStyle;

#define MM_TYPE_LOG (mm_log_get_type ())
G_DECLARE_FINAL_TYPE (MmLog, mm_log, MM, LOG, AdwBin)

GtkWidget *mm_log_new (MmMatch *match, const MmLogStyle *style);
/* Shows a widget under the text. `note` is nullable. */
void mm_log_pin (MmLog *self, GtkWidget *note);
void mm_log_clear (MmLog *self);
/* Writes a step down, and announces it. */
void mm_log_tell (MmLog *self, const MmBeat *beat);
/* An MmStepFunc whose user data is the log, which writes a step down in silence. */
void mm_log_retell (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer log);

G_END_DECLS
