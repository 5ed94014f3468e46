#include "mm-recent-list.h"

#include <glib/gi18n-lib.h>

#include "mm-game-uis.h"
#include "mm-games.h"
#include "mm-picture.h"
#include "mm-save.h"
#include "mm-widgets.h"

#define FIRST_ROWS 4
#define MORE_ROWS 20
#define LIST_WIDTH 640

struct _MmRecentList
{
  AdwBin parent_instance;

  GFile *folder;
  GCancellable *cancellable;
  GPtrArray *files; /* GFileInfo, newest first */
  guint n_rows;
  GtkWidget *list;
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (MmRecentList, mm_recent_list, ADW_TYPE_BIN)

static int
newest_first (gconstpointer a, gconstpointer b)
{
  g_autoptr (GDateTime) first = g_file_info_get_modification_date_time (*(GFileInfo *const *) a);
  g_autoptr (GDateTime) second = g_file_info_get_modification_date_time (*(GFileInfo *const *) b);

  return g_date_time_compare (second, first);
}

static void
list_in_thread (GTask *task, gpointer folder, gpointer data, GCancellable *cancellable)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
      folder, "standard::name,time::*", G_FILE_QUERY_INFO_NONE, cancellable, NULL);
  GPtrArray *files = g_ptr_array_new_with_free_func (g_object_unref);
  GFileInfo *info;

  while (children != NULL && g_file_enumerator_iterate (children, &info, NULL, cancellable, NULL)
         && info != NULL)
    if (g_str_has_suffix (g_file_info_get_name (info), MM_SAVE_SUFFIX)
        && g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_TIME_MODIFIED))
      g_ptr_array_add (files, g_object_ref (info));
  g_ptr_array_sort (files, newest_first);
  g_task_return_pointer (task, files, (GDestroyNotify) g_ptr_array_unref);
}

static void
on_row_read (GObject *file, GAsyncResult *result, gpointer data)
{
  g_autoptr (AdwActionRow) row = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (MmRecord) record = mm_save_read_finish (G_FILE (file), result, &error);
  g_autofree char *summary =
      record != NULL ? mm_record_summarize (record) : g_strdup (error->message);
  GtkWidget *thumbnail;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), summary);
  if (record == NULL)
    return;

  thumbnail = mm_styled (mm_picture_new (mm_game_get_ui (record->history->game)->tile_art, 64, 40),
                         "thumbnail");
  g_object_set (thumbnail, "valign", GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  adw_action_row_add_prefix (row, thumbnail);
  adw_action_row_add_suffix (
      row, mm_styled (gtk_label_new (mm_history_get_actor (record->history) == MM_ACTOR_NOBODY
                                         ? _ ("Review")
                                         : _ ("Resume")),
                      "dim-label"));
  mm_set_spoken_description (row, mm_game_get_title (record->history->game));
}

static void
add_row (MmRecentList *self, GFileInfo *info)
{
  g_autoptr (GFile) file = g_file_get_child (self->folder, g_file_info_get_name (info));
  g_autoptr (GDateTime) saved = g_file_info_get_modification_date_time (info);
  g_autoptr (GDateTime) local = g_date_time_to_local (saved);
  /* Translators: the date and time of a saved game, as for g_date_time_format(). */
  /* xgettext:no-c-format */
  g_autofree char *when = g_date_time_format (local, _ ("%-d %B %Y, %H:%M"));
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", "…",
                                 "title-lines", 2, "subtitle", when, "activatable", TRUE, NULL);

  gtk_list_box_append (GTK_LIST_BOX (self->list),
                       mm_with_action (row, "win.open-recent",
                                       g_variant_new_bytestring (g_file_info_get_name (info))));
  mm_save_read_async (file, self->cancellable, on_row_read, g_object_ref (row));
}

static void
add_rows (MmRecentList *self, guint count)
{
  for (; count > 0 && self->n_rows < self->files->len; count--)
    add_row (self, self->files->pdata[self->n_rows++]);
  gtk_widget_set_visible (self->more, self->n_rows < self->files->len);
}

static void
on_more (MmRecentList *self)
{
  add_rows (self, MORE_ROWS);
}

static void
on_listed (GObject *folder, GAsyncResult *result, gpointer data)
{
  GPtrArray *files = g_task_propagate_pointer (G_TASK (result), NULL);
  MmRecentList *self = data;
  GtkWidget *column;

  if (files == NULL)
    return;

  g_clear_pointer (&self->files, g_ptr_array_unref);
  self->files = files;
  self->n_rows = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), files->len > 0);
  if (files->len == 0)
    return;

  self->list = mm_list_new ();
  self->more = mm_styled (mm_with_mnemonic (gtk_button_new (), _ ("Show _More")), "flat");
  g_signal_connect_swapped (self->more, "clicked", G_CALLBACK (on_more), self);
  column = mm_box_new (GTK_ORIENTATION_VERTICAL, 10, mm_line_new (_ ("Recent Games"), "heading"),
                       self->list, self->more, NULL);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (ADW_TYPE_CLAMP, "child", column, "maximum-size", LIST_WIDTH,
                                   "tightening-threshold", LIST_WIDTH, NULL));
  add_rows (self, FIRST_ROWS);
}

static void
refresh (MmRecentList *self)
{
  g_autoptr (GTask) task = g_task_new (self->folder, self->cancellable, on_listed, self);

  g_task_run_in_thread (task, list_in_thread);
}

static void
mm_recent_list_finalize (GObject *object)
{
  MmRecentList *self = MM_RECENT_LIST (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_object_unref (self->folder);
  g_clear_pointer (&self->files, g_ptr_array_unref);

  G_OBJECT_CLASS (mm_recent_list_parent_class)->finalize (object);
}

static void
mm_recent_list_class_init (MmRecentListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_recent_list_finalize;
}

static void
mm_recent_list_init (MmRecentList *self)
{
  self->cancellable = g_cancellable_new ();
  mm_help_set_topic (GTK_WIDGET (self), MM_HELP_FILES);
}

GtkWidget *
mm_recent_list_new (MmLibrary *library)
{
  MmRecentList *self = g_object_new (MM_TYPE_RECENT_LIST, "visible", FALSE, NULL);

  self->folder = g_object_ref (mm_library_get_recent_folder (library));
  g_signal_connect_object (library, "recent-changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
