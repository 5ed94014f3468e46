/* The latest part of the game, in plain sentences. */
#pragma once

#include <adwaita.h>

#include "mm-match.h"

G_BEGIN_DECLS

#define MM_TYPE_LOG (mm_log_get_type ())
G_DECLARE_FINAL_TYPE (MmLog, mm_log, MM, LOG, AdwBin)

GtkWidget *mm_log_new (MmMatch *match);
void mm_log_clear (MmLog *self);
/* Writes a step down, and announces it. */
void mm_log_tell (MmLog *self, const MmBeat *beat);
/* An MmStepFunc whose user data is the log, which writes a step down in silence. */
void mm_log_retell (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer log);

G_END_DECLS
