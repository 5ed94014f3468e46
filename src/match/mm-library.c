#include "mm-library.h"

#include <glib/gi18n-lib.h>

#include "mm-games.h"
#include "mm-json.h"
#include "mm-save.h"
#include "mm-scribe.h"
#include "mm-statistics.h"

typedef struct
{
  GFile *autosave;
  MmMatch *match;
  gboolean looked; /* whether the autosave has been read */
  gboolean held; /* the computers wait for the disk, so that it is never more than a move behind */
} Slot;

struct _MmLibrary
{
  GObject parent_instance;

  Slot slots[MM_N_GAMES];
  GFile *recent_folder;
  GFile *statistics_file;
  GArray *statistics; /* NULL until read */
  MmScribe *keeper;
  MmScribe *exporter;
  gboolean in_trouble;
};

enum
{
  TROUBLE,
  SET_ASIDE,
  EXPORTED,
  RECENT_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmLibrary, mm_library, G_TYPE_OBJECT)

/* Jobs, which run on the scribes' thread */

static gboolean
write_bytes (gconstpointer bytes, GFile *file, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);

  /* If this fails then so does the write, which says why. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  return mm_json_write_file (file, (GBytes *) bytes, error);
}

static gboolean
write_autosave (gconstpointer record, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = mm_save_print (record);

  return write_bytes (bytes, file, error);
}

static gboolean
write_export (gconstpointer record, GFile *file, GError **error)
{
  return mm_save_write (record, file, error);
}

/* Named by its content, so that it can replace only a copy of itself. */
static gboolean
write_recent (gconstpointer data, GFile *folder, GError **error)
{
  const MmRecord *record = data;
  g_autoptr (GBytes) bytes = mm_save_print (record);
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);
  g_autofree char *name =
      g_strdup_printf ("%s-%.20s" MM_SAVE_SUFFIX, record->history->game->id, checksum);
  g_autoptr (GFile) file = g_file_get_child (folder, name);

  return write_bytes (bytes, file, error);
}

static gboolean
remove_recent (gconstpointer file, GFile *folder, GError **error)
{
  /* A copy too many is no reason to hold up the autosaves. */
  g_file_delete (G_FILE (file), NULL, NULL);
  return TRUE;
}

static gboolean
move_aside (gconstpointer target, GFile *file, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (g_file_move (file, G_FILE (target), G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL,
                   &cause)
      || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

/* Reading */

static void
set_aside (MmLibrary *self, GFile *file, const GError *error)
{
  g_autofree char *path = NULL;
  g_autofree char *shown = NULL;
  g_autofree char *message = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND)
      || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return;

  path = g_strdup_printf ("%s.unreadable-%" G_GINT64_FORMAT, g_file_peek_path (file),
                          g_get_real_time ());
  shown = g_filename_display_name (path);
  /* Translators: the reason why a file cannot be read, then its new name. */
  message = g_strdup_printf (_ ("%s\n\nThe file is kept as %s"), error->message, shown);
  mm_scribe_add (self->keeper, move_aside, file, g_file_new_for_path (path), g_object_unref);
  g_signal_emit (self, signals[SET_ASIDE], 0, message);
}

const GArray *
mm_library_get_statistics (MmLibrary *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (self->statistics != NULL)
    return self->statistics;

  bytes = mm_json_read_file (self->statistics_file, &error);
  self->statistics = bytes != NULL ? mm_statistics_parse (bytes, &error) : NULL;
  if (self->statistics == NULL)
    {
      self->statistics = mm_statistics_new ();
      set_aside (self, self->statistics_file, error);
    }
  return self->statistics;
}

/* Keeping */

static void
archive (MmLibrary *self, MmMatch *match)
{
  const MmRecord *record = mm_match_get_record (match);

  /* A deal that nobody has touched is not yet a game. */
  if (mm_history_find_previous (record->history, G_MAXUINT, &(guint){ 0 })
      || mm_match_can_redo (match))
    mm_scribe_add (self->keeper, write_recent, self->recent_folder, mm_record_copy (record),
                   (GDestroyNotify) mm_record_free);
}

static void
autosave (MmLibrary *self, MmMatch *match)
{
  Slot *slot = &self->slots[mm_games_index (mm_match_get_game (match))];

  if (!slot->held)
    mm_match_hold (match);
  slot->held = TRUE;

  mm_scribe_update (self->keeper, write_autosave, slot->autosave,
                    mm_record_copy (mm_match_get_record (match)), (GDestroyNotify) mm_record_free);
}

/* The result is written before the autosave that follows, so a crash cannot lose it. */
static void
on_played (MmLibrary *self, MmMove *move, MmMatch *match)
{
  if (!mm_match_is_over (match))
    return;

  mm_library_get_statistics (self);
  if (mm_statistics_add (self->statistics, mm_match_get_record (match)))
    mm_scribe_add (self->keeper, write_bytes, self->statistics_file,
                   mm_statistics_print (self->statistics), (GDestroyNotify) g_bytes_unref);
  archive (self, match);
}

static void
fill_slot (MmLibrary *self, Slot *slot, MmRecord *record)
{
  if (record->id == NULL)
    record->id = g_uuid_string_random ();
  slot->match = mm_match_new (record);
  slot->held = FALSE;
  g_signal_connect_object (slot->match, "played", G_CALLBACK (on_played), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (slot->match, "changed", G_CALLBACK (autosave), self, G_CONNECT_SWAPPED);
}

MmMatch *
mm_library_get_running (MmLibrary *self, const MmGame *game)
{
  Slot *slot = &self->slots[mm_games_index (game)];
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) record = NULL;

  if (slot->looked)
    return slot->match;

  slot->looked = TRUE;
  record = mm_save_read (slot->autosave, &error);
  if (record != NULL && record->history->game != game)
    mm_fail (&error, MM_ERROR_MALFORMED, _ ("The file holds another game"));

  if (error != NULL)
    set_aside (self, slot->autosave, error);
  else
    fill_slot (self, slot, g_steal_pointer (&record));
  return slot->match;
}

static gint64
get_save_time (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "time::*", G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL)
    return 0;
  return (gint64) g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED)
             * G_USEC_PER_SEC
         + g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC);
}

MmMatch *
mm_library_get_latest (MmLibrary *self)
{
  const MmGame *latest = mm_games[0];
  gint64 latest_time = 0;
  MmMatch *match;

  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      gint64 time = get_save_time (self->slots[i].autosave);

      if (time > latest_time)
        {
          latest = mm_games[i];
          latest_time = time;
        }
    }

  match = mm_library_get_running (self, latest);
  return match != NULL && !mm_match_is_over (match) ? match : NULL;
}

MmMatch *
mm_library_adopt (MmLibrary *self, MmRecord *record, GFile *recent)
{
  Slot *slot = &self->slots[mm_games_index (record->history->game)];
  g_autoptr (MmMatch) before = mm_library_get_running (self, record->history->game);

  if (before != NULL)
    {
      mm_match_stop (before);
      g_signal_handlers_disconnect_by_data (before, self);
      archive (self, before);
    }

  fill_slot (self, slot, record);
  autosave (self, slot->match);
  if (recent != NULL)
    mm_scribe_add (self->keeper, remove_recent, self->recent_folder, g_object_ref (recent),
                   g_object_unref);
  return slot->match;
}

GFile *
mm_library_get_recent_folder (MmLibrary *self)
{
  return self->recent_folder;
}

void
mm_library_export (MmLibrary *self, const MmRecord *record, GFile *file)
{
  mm_scribe_add (self->exporter, write_export, file, mm_record_copy (record),
                 (GDestroyNotify) mm_record_free);
}

void
mm_library_flush (MmLibrary *self)
{
  mm_scribe_flush (self->exporter);
  mm_scribe_flush (self->keeper);
}

static void
on_kept (MmLibrary *self, GFile *file, const GError *error)
{
  if (error != NULL || self->in_trouble)
    g_signal_emit (self, signals[TROUBLE], 0, error != NULL ? error->message : NULL);
  self->in_trouble = error != NULL;
  if (file == self->recent_folder)
    g_signal_emit (self, signals[RECENT_CHANGED], 0);

  for (Slot *slot = self->slots; slot < self->slots + MM_N_GAMES; slot++)
    if (slot->held && !mm_scribe_is_busy (self->keeper))
      {
        slot->held = FALSE;
        mm_match_release (slot->match);
      }
}

static void
on_exported (MmLibrary *self, GFile *file, const GError *error)
{
  g_signal_emit (self, signals[EXPORTED], 0, file, error);
}

static void
mm_library_finalize (GObject *object)
{
  MmLibrary *self = MM_LIBRARY (object);

  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      g_clear_object (&self->slots[i].match);
      g_object_unref (self->slots[i].autosave);
    }
  g_clear_pointer (&self->statistics, g_array_unref);
  g_object_unref (self->recent_folder);
  g_object_unref (self->statistics_file);
  g_object_unref (self->keeper);
  g_object_unref (self->exporter);

  G_OBJECT_CLASS (mm_library_parent_class)->finalize (object);
}

static void
mm_library_class_init (MmLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_library_finalize;

  signals[TROUBLE] = g_signal_new ("trouble", MM_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SET_ASIDE] = g_signal_new ("set-aside", MM_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[EXPORTED] = g_signal_new ("exported", MM_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_FILE, G_TYPE_ERROR);
  signals[RECENT_CHANGED] = g_signal_new ("recent-changed", MM_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_library_init (MmLibrary *self)
{
  self->keeper = mm_scribe_new (MM_SCRIBE_RETRY_FAILED);
  self->exporter = mm_scribe_new (MM_SCRIBE_DROP_FAILED);
  g_signal_connect_object (self->keeper, "done", G_CALLBACK (on_kept), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->exporter, "done", G_CALLBACK (on_exported), self,
                           G_CONNECT_SWAPPED);
}

MmLibrary *
mm_library_new (GFile *folder)
{
  MmLibrary *self = g_object_new (MM_TYPE_LIBRARY, NULL);

  self->recent_folder = g_file_get_child (folder, "recent");
  self->statistics_file = g_file_get_child (folder, "statistics.json");
  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      g_autofree char *path = g_strconcat ("autosave/", mm_games[i]->id, MM_SAVE_SUFFIX, NULL);

      self->slots[i].autosave = g_file_resolve_relative_path (folder, path);
    }
  return self;
}
