/* Everything that is kept for the player: each game's running match, the recent games and the
 * statistics. Nothing in it is overwritten before it is safe somewhere else.
 *
 * Signals:
 *   trouble (text)            keeping things has failed, or with NULL works again
 *   set-aside (text)          a file could not be read, and is kept under another name
 *   exported (GFile, GError)  a save by mm_library_export() is over; the error is NULL on success
 *   recent-changed
 */
#pragma once

#include "mm-match.h"

G_BEGIN_DECLS

#define MM_TYPE_LIBRARY (mm_library_get_type ())
G_DECLARE_FINAL_TYPE (MmLibrary, mm_library, MM, LIBRARY, GObject)

MmLibrary *mm_library_new (GFile *folder);

/* NULL if that game has no match yet. It may be a finished one. */
MmMatch *mm_library_get_running (MmLibrary *self, const MmGame *game);
/* The match that was played last, if it is unfinished. */
MmMatch *mm_library_get_latest (MmLibrary *self);
/* Makes a record, which it takes, its game's running match, saved after each change. The match
 * before it goes to the recent games. If the record was one of those, name it as `recent`. */
MmMatch *mm_library_adopt (MmLibrary *self, MmRecord *record, GFile *recent);

/* A folder of saves. */
GFile *mm_library_get_recent_folder (MmLibrary *self);
/* An array of MmResult. */
const GArray *mm_library_get_statistics (MmLibrary *self);

void mm_library_export (MmLibrary *self, const MmRecord *record, GFile *file);
/* Waits until all is on the disk. */
void mm_library_flush (MmLibrary *self);

G_END_DECLS
