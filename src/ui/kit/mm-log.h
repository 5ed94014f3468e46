/* The latest part of the game, in plain sentences. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define MM_LOG_LINES 300

#define MM_TYPE_LOG (mm_log_get_type ())
G_DECLARE_FINAL_TYPE (MmLog, mm_log, MM, LOG, AdwBin)

GtkWidget *mm_log_new (void);
void mm_log_clear (MmLog *self);
/* A player's own doing `leads`, and stands out from what follows from it. */
void mm_log_append (MmLog *self, const char *sentence, gboolean leads);

G_END_DECLS
