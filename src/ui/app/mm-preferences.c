#include "mm-preferences.h"

#include <glib/gi18n-lib.h>

#include "mm-dialog.h"
#include "mm-game-uis.h"
#include "mm-games.h"
#include "mm-settings.h"
#include "mm-widgets.h"

#define DIALOG_WIDTH 520

static void
on_tips_switched (GtkSwitch *toggle)
{
  if (gtk_switch_get_active (toggle))
    g_settings_reset (mm_settings (), "tips-seen");
}

static GtkWidget *
create_general_group (void)
{
  const char *const speeds[] = { C_ ("speed", "Slow"), C_ ("speed", "Normal"), C_ ("speed", "Fast"),
                                 C_ ("speed", "Instant"), NULL };
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  GtkWidget *tips = mm_switch_row_new (_ ("Tips"), _ ("Explain each rule when it first matters"),
                                       mm_settings (), "tips");

  g_signal_connect (adw_action_row_get_activatable_widget (ADW_ACTION_ROW (tips)), "notify::active",
                    G_CALLBACK (on_tips_switched), NULL);
  adw_preferences_group_add (group, mm_switch_row_new (_ ("Sound"), NULL, mm_settings (), "sound"));
  adw_preferences_group_add (
      group, mm_choice_row_new (_ ("Animation Speed"), speeds, mm_settings (), "speed"));
  adw_preferences_group_add (group, tips);
  return GTK_WIDGET (group);
}

void
mm_preferences_show (GtkWindow *over)
{
  GtkWidget *body = mm_box_new (GTK_ORIENTATION_VERTICAL, 24, create_general_group (), NULL);

  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      g_autofree char *title = g_markup_escape_text (mm_game_get_title (mm_games[i]), -1);
      GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

      mm_game_get_ui (mm_games[i])->add_preferences (group);
      gtk_box_append (GTK_BOX (body), group);
    }
  mm_dialog_present (mm_dialog_new (_ ("Preferences"), MM_HELP_PREFERENCES, body),
                     GTK_WIDGET (over), DIALOG_WIDTH);
}
