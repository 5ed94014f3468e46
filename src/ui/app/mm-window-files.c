/* Loading and saving from the window, and telling the player how they went. */
#include "mm-window-private.h"

#include <glib/gi18n-lib.h>

#include "mm-file-chooser.h"
#include "mm-save.h"
#include "mm-widgets.h"

/* On a match: the file that it was loaded from or last saved to. */
#define FILE_KEY "mm-file"

static void
remember_file (MmMatch *match, GFile *file)
{
  g_object_set_data_full (G_OBJECT (match), FILE_KEY, g_object_ref (file), g_object_unref);
}

static char *
dup_shown_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}

static void
tell_of_failure (MmWindow *self, const char *title, GFile *file, const GError *error)
{
  g_autofree char *name = dup_shown_name (file);
  g_autofree char *cause = g_utf8_make_valid (error->message, -1);
  g_autofree char *message = g_strdup_printf ("%s\n\n%s", name, cause);

  mm_dialog_tell (GTK_WIDGET (self), title, MM_HELP_FILES, message);
}

static MmRecord *
finish_loading (GObject *file, GAsyncResult *result, MmWindow *self)
{
  g_autoptr (GError) error = NULL;
  MmRecord *record = mm_save_read_finish (G_FILE (file), result, &error);

  if (record == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    tell_of_failure (self, _ ("Cannot Load the Game"), G_FILE (file), error);
  return record;
}

static void
on_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  MmWindow *self = data;
  MmRecord *record = finish_loading (file, result, self);

  if (record == NULL)
    return;

  mm_window_play (self, record);
  remember_file (self->match, G_FILE (file));
}

static void
on_recent_loaded (GObject *file, GAsyncResult *result, gpointer data)
{
  MmWindow *self = data;
  MmRecord *record = finish_loading (file, result, self);

  if (record == NULL)
    return;

  if (mm_history_get_actor (record->history) == MM_ACTOR_NOBODY)
    mm_window_show_review (self, record);
  else
    mm_window_show_table (self, mm_library_adopt (self->library, record, G_FILE (file)));
}

static void
load (MmWindow *self, GFile *file, GAsyncReadyCallback callback)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  self->loading = g_cancellable_new ();
  mm_save_read_async (file, self->loading, callback, self);
}

void
mm_window_open (MmWindow *self, GFile *file)
{
  load (self, file, on_loaded);
}

void
mm_window_open_recent (MmWindow *self, GFile *file)
{
  load (self, file, on_recent_loaded);
}

static void
open_chosen (GtkWindow *window, GFile *file)
{
  mm_window_open (MM_WINDOW (window), file);
}

void
mm_window_choose_and_open (MmWindow *self)
{
  mm_file_chooser_show (GTK_WINDOW (self), NULL, open_chosen);
}

static void
save_to (GtkWindow *window, GFile *file)
{
  MmWindow *self = MM_WINDOW (window);

  if (self->match == NULL)
    return;

  mm_library_export (self->library, mm_match_get_record (self->match), file);
  remember_file (self->match, file);
}

void
mm_window_save_as (MmWindow *self)
{
  const MmHistory *history = mm_match_get_record (self->match)->history;
  g_autofree char *name =
      g_strdup_printf ("%s-%u" MM_SAVE_SUFFIX, history->game->id, history->seed);

  mm_file_chooser_show (GTK_WINDOW (self), name, save_to);
}

void
mm_window_save (MmWindow *self)
{
  GFile *file = g_object_get_data (G_OBJECT (self->match), FILE_KEY);

  if (file != NULL)
    save_to (GTK_WINDOW (self), file);
  else
    mm_window_save_as (self);
}

static void
on_exported (MmWindow *self, GFile *file, const GError *error)
{
  g_autofree char *name = dup_shown_name (file);
  g_autofree char *text = g_strdup_printf (_ ("Saved as “%s”"), name);
  AdwToast *toast;

  if (self->page == MM_PAGE_NONE)
    return;

  if (error != NULL)
    {
      /* So that the next Save asks where. */
      if (self->match != NULL)
        g_object_set_data (G_OBJECT (self->match), FILE_KEY, NULL);
      tell_of_failure (self, _ ("Cannot Save the Game"), file, error);
      return;
    }

  toast = adw_toast_new ("");
  adw_toast_set_custom_title (toast, mm_line_new (text, "heading"));
  adw_toast_set_timeout (toast, 2);
  adw_toast_overlay_add_toast (self->toasts, toast);
  mm_announce (text);
}

static void
on_trouble (MmWindow *self, const char *cause)
{
  g_autofree char *text = NULL;

  if (self->page == MM_PAGE_NONE)
    return;

  if (cause != NULL)
    {
      /* Translators: %s is the system's reason, such as a full disk. */
      text = g_strdup_printf (_ ("The game is not being saved. %s"), cause);
      gtk_label_set_text (self->trouble_label, text);
      gtk_widget_set_tooltip_text (self->trouble_bar, text);
      if (!gtk_widget_get_visible (self->trouble_bar))
        mm_announce (text);
    }
  gtk_widget_set_visible (self->trouble_bar, cause != NULL);
}

typedef struct
{
  MmWindow *window;
  char *message;
} Notice;

static void
tell_of_set_aside (gpointer data)
{
  g_autofree Notice *notice = data;

  if (notice->window->page != MM_PAGE_NONE)
    mm_dialog_tell (GTK_WIDGET (notice->window), _ ("A Stored File Cannot Be Read"), MM_HELP_FILES,
                    notice->message);
  g_object_unref (notice->window);
  g_free (notice->message);
}

/* Later, as this can come before the window is on the screen. */
static void
on_set_aside (MmWindow *self, const char *message)
{
  Notice notice = { g_object_ref (self), g_strdup (message) };

  g_idle_add_once (tell_of_set_aside, g_memdup2 (&notice, sizeof notice));
}

static gboolean
on_drop (MmWindow *self, const GValue *value)
{
  mm_window_open (self, g_value_get_object (value));
  return TRUE;
}

void
mm_window_watch_files (MmWindow *self)
{
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_FILE, GDK_ACTION_COPY);

  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
  g_signal_connect_object (self->library, "exported", G_CALLBACK (on_exported), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "trouble", G_CALLBACK (on_trouble), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "set-aside", G_CALLBACK (on_set_aside), self,
                           G_CONNECT_SWAPPED);
}
