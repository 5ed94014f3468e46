/* All that a save holds: the history of a game, and who plays it. */
#pragma once

#include "mm-history.h"

G_BEGIN_DECLS

#define MM_MAX_NAME_LENGTH 200

typedef struct
{
  MmPlayer player;
  guint character; /* an index into the game's characters, if it has any */
  char *name;      /* NULL for the default, which follows the language */
} MmSeat;

typedef struct
{
  MmHistory *history;
  MmSeat seats[MM_MAX_SEATS];
  char *id;          /* nullable; lets the statistics count a game once */
  gboolean assisted; /* undo or a hint was used */
} MmRecord;

/* Every seat starts as a human, and the first chance steps are still to be taken. */
MmRecord *mm_record_new (const MmGame *game, const MmSetup *setup, guint32 seed);
/* A new game with the same players and options. */
MmRecord *mm_record_new_rematch (const MmRecord *self, guint32 seed);
MmRecord *mm_record_copy (const MmRecord *self);
void mm_record_free (MmRecord *self);

/* A bit for each seat that a human plays. */
guint mm_record_get_humans (const MmRecord *self);
/* MM_MAX_SEATS names, with empty ones for the seats that are not in use. */
GStrv mm_record_dup_names (const MmRecord *self);
/* One sentence on how the game stands or how it ended. */
char *mm_record_summarize (const MmRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MmRecord, mm_record_free)

G_END_DECLS
