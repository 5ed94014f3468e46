/* GtkFileChooserNative is the one chooser that GTK 4.8 has. Its successor belongs in this file. */
#include "mm-file-chooser.h"

#include <glib/gi18n-lib.h>

#include "mm-application.h"
#include "mm-save.h"

#define CHOOSER_KEY "mm-file-chooser"

static void
on_response (GtkNativeDialog *chooser, int response, MmFileChosenFunc chosen)
{
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  g_object_set_data (G_OBJECT (window), CHOOSER_KEY, NULL);

  if (file != NULL)
    chosen (window, file);
}

static void
add_filter (GtkFileChooserNative *chooser, const char *name, const char *pattern)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, name);
  gtk_file_filter_add_pattern (filter, pattern);
  gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
}

void
mm_file_chooser_show (GtkWindow *window, const char *name, MmFileChosenFunc chosen)
{
  GtkWindow *front =
      mm_application_get_front_window (MM_APPLICATION (g_application_get_default ()));
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      name != NULL ? _ ("Save Game") : _ ("Load Game"), front,
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  add_filter (chooser, _ ("Saved Games"), "*" MM_SAVE_SUFFIX);
  add_filter (chooser, _ ("All Files"), "*");
  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_object_set_data_full (G_OBJECT (window), CHOOSER_KEY, chooser, g_object_unref);
  g_signal_connect (chooser, "response", G_CALLBACK (on_response), (gpointer) chosen);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}
