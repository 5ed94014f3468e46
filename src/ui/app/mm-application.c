#include "mm-application.h"

#include <stdio.h>
#include <stdlib.h>

#include "config.h"
#include "mm-global-keys.h"
#include "mm-help.h"
#include "mm-launch.h"
#include "mm-preferences.h"
#include "mm-settings.h"
#include "mm-statistics-dialog.h"
#include "mm-toolkit.h"
#include "mm-window.h"

#define CARRY_ON (-1)

struct _MmApplication
{
  AdwApplication parent_instance;

  MmLibrary *library;
};

G_DEFINE_FINAL_TYPE (MmApplication, mm_application, ADW_TYPE_APPLICATION)

static GtkWindow *
find_dialog_over (GtkWindow *parent)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i-- > 0;)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (gtk_window_get_transient_for (window) == parent
          && gtk_widget_get_visible (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

GtkWindow *
mm_application_get_front_window (MmApplication *self)
{
  GtkWindow *front = gtk_application_get_active_window (GTK_APPLICATION (self));

  for (GtkWindow *over; front != NULL && (over = find_dialog_over (front)) != NULL;)
    front = over;
  return front;
}

static void
on_help (GSimpleAction *action, GVariant *topic, gpointer self)
{
  GtkWindow *front = mm_application_get_front_window (self);

  mm_help_show (front, topic != NULL ? MIN (g_variant_get_uint32 (topic), MM_N_HELP_TOPICS - 1)
                                     : mm_help_find_topic (front));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_shortcuts_show (mm_application_get_front_window (self));
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_about_show (mm_application_get_front_window (self));
}

static void
on_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_preferences_show (mm_application_get_front_window (self));
}

static void
on_statistics (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const GArray *results = mm_library_get_statistics (MM_APPLICATION (self)->library);

  mm_statistics_show (mm_application_get_front_window (self), results);
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_application_quit (self);
}

static void
add_actions (MmApplication *self)
{
  static const GActionEntry actions[] = {
    { "about", on_about },
    { "help", on_help },
    { "help-topic", on_help, "u" },
    { "preferences", on_preferences },
    { "quit", on_quit },
    { "shortcuts", on_shortcuts },
    { "statistics", on_statistics },
  };
  static const struct
  {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "app.help", { "F1" } },
    { "app.preferences", { "<Control>comma" } },
    { "app.quit", { "F10", "<Control>q" } },
    { "app.shortcuts", { "<Control>question" } },
    { "win.home", { "<Alt>Home" } },
    { "win.menu", { "F9" } },
    { "win.new-game", { "<Control>n" } },
    { "win.open", { "<Control>o" } },
    { "win.redo", { "<Control><Shift>z", "<Control>y" } },
    { "win.restart", { "<Control>r" } },
    { "win.review", { "<Control>e" } },
    { "win.save", { "<Control>s" } },
    { "win.save-as", { "<Control><Shift>s" } },
    { "win.undo", { "<Control>z" } },
  };
  g_autoptr (GAction) sound = g_settings_create_action (mm_settings (), "sound");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  g_action_map_add_action (G_ACTION_MAP (self), sound);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
}

static void
mm_application_startup (GApplication *application)
{
  MmApplication *self = MM_APPLICATION (application);
  g_autoptr (GFile) folder =
      g_file_new_build_filename (g_get_user_data_dir (), "miles-and-masts", NULL);

  mm_toolkit_start (application, G_APPLICATION_CLASS (mm_application_parent_class)->startup);
  mm_global_keys_install ();
  add_actions (self);
  self->library = mm_library_new (folder);
}

static void
mm_application_shutdown (GApplication *application)
{
  MmApplication *self = MM_APPLICATION (application);
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  if (window != NULL)
    {
      mm_window_leave (MM_WINDOW (window));
      gtk_window_destroy (window);
    }
  mm_library_flush (self->library);
  g_clear_object (&self->library);
  /* The settings outlive the application, and would go on waking this action. */
  g_action_map_remove_action (G_ACTION_MAP (self), "sound");

  G_APPLICATION_CLASS (mm_application_parent_class)->shutdown (application);
}

static void
launch_window (MmApplication *self, MmRecord *record, GFile *file)
{
  GtkWindow *existing = gtk_application_get_active_window (GTK_APPLICATION (self));
  MmWindow *window = existing != NULL ? MM_WINDOW (existing)
                                      : mm_window_new (GTK_APPLICATION (self), self->library);

  if (record != NULL)
    mm_window_play (window, record);
  else if (existing == NULL)
    mm_window_resume (window);
  gtk_window_present (GTK_WINDOW (window));
  if (file != NULL)
    mm_window_open (window, file);
}

static void
mm_application_activate (GApplication *application)
{
  launch_window (MM_APPLICATION (application), NULL, NULL);
}

/* Runs in the process that was started, before it needs a display or hands over. */
static int
mm_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  g_autoptr (GError) error = NULL;
  MmLaunch launch;

  if (g_variant_dict_contains (options, "version"))
    {
      puts ("miles-and-masts " MM_VERSION);
      return EXIT_SUCCESS;
    }
  if (mm_launch_parse (&launch, options, &error))
    return CARRY_ON;

  fprintf (stderr, "miles-and-masts: %s\n", error->message);
  return EXIT_FAILURE;
}

static int
mm_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_autoptr (GFile) file = NULL;
  MmLaunch launch;

  if (!mm_launch_parse (&launch, g_application_command_line_get_options_dict (command_line), NULL))
    return EXIT_FAILURE;

  if (launch.path != NULL)
    file = g_application_command_line_create_file_for_arg (command_line, launch.path);
  launch_window (MM_APPLICATION (application),
                 launch.game != NULL ? mm_launch_create_record (&launch) : NULL, file);
  return EXIT_SUCCESS;
}

static void
mm_application_class_init (MmApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = mm_application_startup;
  application_class->shutdown = mm_application_shutdown;
  application_class->activate = mm_application_activate;
  application_class->handle_local_options = mm_application_handle_local_options;
  application_class->command_line = mm_application_command_line;
}

static void
mm_application_init (MmApplication *self)
{
  mm_launch_add_options (G_APPLICATION (self));
}

MmApplication *
mm_application_new (void)
{
  return g_object_new (MM_TYPE_APPLICATION, "application-id", MM_APP_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

MmLibrary *
mm_application_get_library (MmApplication *self)
{
  return self->library;
}
