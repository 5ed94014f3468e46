#include "pirates-options.h"

#include <glib/gi18n-lib.h>
#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#include "mm-picture.h"
#include "mm-settings.h"
#include "mm-widgets.h"
#include "pirates-art.h"
#include "pirates-game.h"
#include "pirates-notation.h"
#include "pirates-view.h"
#include "pirates-words.h"

#define DIALOG_WIDTH 500
#define PORTRAIT_SIZE 32

static const char *const option_keys[] = {
  "hints", PIRATES_SPEED_KEY, "odds", "level", "size", NULL
};

static GSettings *
defaults (void)
{
  return mm_settings_for (&pirates_game);
}

static void
copy_key (GSettings *from, const char *key, GSettings *to)
{
  g_autoptr (GVariant) value = g_settings_get_value (from, key);
  g_autoptr (GVariant) old = g_settings_get_value (to, key);

  if (!g_variant_equal (value, old))
    g_settings_set_value (to, key, value);
}

static void
copy_options (GSettings *from, GSettings *to)
{
  for (const char *const *key = option_keys; *key != NULL; key++)
    copy_key (from, *key, to);
}

static GSettings *
copy_defaults (void)
{
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  GSettings *draft;

  g_object_get (defaults (), "settings-schema", &schema, NULL);
  draft = g_settings_new_full (schema, memory, NULL);
  copy_options (defaults (), draft);
  return draft;
}

GSettings *
pirates_options_new_draft (void)
{
  GSettings *draft = copy_defaults ();

  g_signal_connect_object (defaults (), "changed", G_CALLBACK (copy_key), draft, 0);
  return draft;
}

static GSettings *
session (void)
{
  static GSettings *draft;

  if (draft == NULL)
    draft = pirates_options_new_draft ();
  return draft;
}

PiratesShotSpeed
pirates_options_get_shot_speed (void)
{
  return g_settings_get_enum (session (), PIRATES_SPEED_KEY);
}

void
pirates_options_set_shot_speed (PiratesShotSpeed speed)
{
  g_settings_set_enum (session (), PIRATES_SPEED_KEY, speed);
}

MmPlayer
pirates_options_get_level (GSettings *options)
{
  g_autofree char *id = g_settings_get_string (options, "level");
  MmPlayer level = MM_PLAYER_HARD;

  mm_parse_player (id, pirates_game.levels, &level, NULL);
  return level;
}

void
pirates_options_get_setup (GSettings *options, MmSetup *setup)
{
  mm_setup_init (setup, &pirates_game);
  for (guint option = 0; option < PIRATES_N_OPTIONS; option++)
    {
      g_autofree char *value = g_settings_get_string (options, pirates_options[option].name);

      mm_setup_set_option (setup, &pirates_game, pirates_options[option].name, value, NULL);
    }
}

static GStrv
dup_level_titles (void)
{
  g_autoptr (GStrvBuilder) titles = g_strv_builder_new ();

  MM_FOR_EACH_BIT (level, pirates_game.levels)
    g_strv_builder_add (titles, mm_player_get_title (level));
  return g_strv_builder_end (titles);
}

GListModel *
pirates_list_levels (void)
{
  g_auto (GStrv) titles = dup_level_titles ();

  return G_LIST_MODEL (gtk_string_list_new ((const char *const *) titles));
}

static void
show_odds (AdwComboRow *row)
{
  guint one_in = pirates_odds_one_in (MIN (adw_combo_row_get_selected (row), ODDS_FREQUENTLY));
  /* Translators: how likely a wave, a whale and a vortex each are, such as 1 in 18. */
  g_autofree char *odds = g_strdup_printf (_ ("1 in %u each, after every turn"), one_in);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), one_in > 0 ? odds : "");
}

static void
add_rows (AdwPreferencesGroup *group, GSettings *options, gboolean with_size)
{
  const char *speeds[] = { C_ ("cannonball speed", "Slow"), C_ ("cannonball speed", "Medium"),
                           C_ ("cannonball speed", "Fast"), NULL };
  const char *odds[] = { pirates_odds_get_name (ODDS_NEVER), pirates_odds_get_name (ODDS_SELDOM),
                         pirates_odds_get_name (ODDS_OCCASIONALLY),
                         pirates_odds_get_name (ODDS_FREQUENTLY), NULL };
  g_auto (GStrv) levels = dup_level_titles ();
  g_auto (GStrv) sizes = g_new0 (char *, CHART_LARGE + 2);
  GtkWidget *sea = mm_choice_row_new (_ ("Waves, Whales and Vortexes"), odds, options, "odds");

  adw_preferences_group_add (group, mm_switch_row_new (_ ("Treasure Map Hints"),
                                                       _ ("Show where the pieces are hidden"),
                                                       options, "hints"));
  adw_preferences_group_add (
      group, mm_choice_row_new (_ ("Cannonball Speed"), speeds, options, PIRATES_SPEED_KEY));
  adw_preferences_group_add (group, sea);
  g_signal_connect (sea, "notify::selected", G_CALLBACK (show_odds), NULL);
  show_odds (ADW_COMBO_ROW (sea));
  adw_preferences_group_add (group,
                             mm_choice_row_new (_ ("Computer Difficulty"),
                                                (const char *const *) levels, options, "level"));
  if (!with_size)
    return;

  for (guint size = 0; size <= CHART_LARGE; size++)
    sizes[size] = g_strdup_printf ("%d × %d", pirates_chart_points_across (size),
                                   pirates_chart_points_across (size));
  adw_preferences_group_add (
      group, mm_choice_row_new (_ ("Chart Size"), (const char *const *) sizes, options, "size"));
}

void
pirates_options_add_preferences (GtkWidget *group)
{
  add_rows (ADW_PREFERENCES_GROUP (group), defaults (), TRUE);
}

static void
offer_saving (GtkWidget *button, const char *key, GSettings *draft)
{
  mm_with_mnemonic (button, _ ("_Save Options"));
}

static void
save_options (GtkWidget *button, GSettings *draft)
{
  copy_options (draft, defaults ());
  /* Translators: what the Save Options button says once it has been pressed. */
  mm_with_mnemonic (button, _ ("Saved"));
  mm_announce (_ ("Saved"));
}

static MmDialog *
create_dialog (GtkBox *body, GSettings *draft, gboolean in_game)
{
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (adw_preferences_group_new ());
  MmDialog *dialog = mm_dialog_new (_ ("Game Options"), MM_HELP_PIRATES_OPTIONS, GTK_WIDGET (body));
  GtkWidget *save = mm_dialog_add_button (dialog, _ ("_Save Options"), FALSE);

  adw_preferences_group_set_description (
      group, in_game ? _ ("Changes take effect at once. Save them to use them in new games too.")
                     : _ ("These are for the game about to start. Save them to keep them."));
  add_rows (group, draft, !in_game);
  gtk_box_prepend (body, GTK_WIDGET (group));
  mm_dialog_add_close_button (dialog, _ ("_Done"), TRUE);
  g_object_set_data_full (G_OBJECT (dialog), "draft", g_object_ref (draft), g_object_unref);
  g_signal_connect (save, "clicked", G_CALLBACK (save_options), draft);
  g_signal_connect_object (draft, "changed", G_CALLBACK (offer_saving), save, G_CONNECT_SWAPPED);
  return dialog;
}

void
pirates_options_open_for_setup (GtkWidget *owner, GSettings *draft)
{
  GtkBox *body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  mm_dialog_present (create_dialog (body, draft, FALSE), owner, DIALOG_WIDTH);
}

static void
amend_game (MmTable *table, const char *key, GSettings *draft)
{
  MmMatch *match = mm_table_get_match (table);
  const PiratesView *view = mm_match_get_view (match);
  MmSetup setup;

  pirates_options_set_shot_speed (g_settings_get_enum (draft, PIRATES_SPEED_KEY));
  pirates_options_get_setup (draft, &setup);
  /* One key changes at a time. A game that is over refuses, which does no harm. */
  if (setup.options[PIRATES_OPTION_ODDS] != view->table.odds)
    mm_match_amend (
        match, pirates_step_option (PIRATES_OPTION_ODDS, setup.options[PIRATES_OPTION_ODDS]), NULL);
  else if (setup.options[PIRATES_OPTION_HINTS] != view->table.hints)
    mm_match_amend (match,
                    pirates_step_option (PIRATES_OPTION_HINTS, setup.options[PIRATES_OPTION_HINTS]),
                    NULL);
}

static void
set_computer_level (AdwComboRow *row, GParamSpec *pspec, MmTable *table)
{
  mm_match_set_level (mm_table_get_match (table),
                      GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "seat")),
                      MM_PLAYER_EASY + adw_combo_row_get_selected (row));
  if (!mm_table_is_busy (table))
    mm_table_show_present (table);
}

static void
follow_difficulty (AdwComboRow *row, const char *key, GSettings *draft)
{
  adw_combo_row_set_selected (row, pirates_options_get_level (draft) - MM_PLAYER_EASY);
}

static GtkWidget *
create_computer_row (MmTable *table, guint seat, GSettings *draft)
{
  MmMatch *match = mm_table_get_match (table);
  const MmRecord *record = mm_match_get_record (match);
  g_autoptr (GListModel) levels = pirates_list_levels ();
  GtkWidget *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "model", levels, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), mm_match_get_names (match)[seat]);
  adw_combo_row_set_selected (ADW_COMBO_ROW (row), record->seats[seat].player - MM_PLAYER_EASY);
  adw_action_row_add_prefix (
      ADW_ACTION_ROW (row),
      mm_picture_new (pirates_seat_livery (record, seat)->portrait, PORTRAIT_SIZE, PORTRAIT_SIZE));
  g_object_set_data (G_OBJECT (row), "seat", GUINT_TO_POINTER (seat));
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (set_computer_level), table, 0);
  g_signal_connect_object (draft, "changed::level", G_CALLBACK (follow_difficulty), row,
                           G_CONNECT_SWAPPED);
  return row;
}

void
pirates_options_open_for_game (GtkWidget *owner, MmTable *table)
{
  MmMatch *match = mm_table_get_match (table);
  const MmRecord *record = mm_match_get_record (match);
  const PiratesTable *now = &((const PiratesView *) mm_match_get_view (match))->table;
  guint computers = (MM_BIT (now->n_seats) - 1) & ~mm_record_get_humans (record);
  g_autoptr (GSettings) draft = copy_defaults ();
  GtkBox *body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkWidget *group = adw_preferences_group_new ();
  MmDialog *dialog;

  g_settings_set_string (draft, "odds", pirates_options[PIRATES_OPTION_ODDS].values[now->odds]);
  g_settings_set_string (draft, "hints", pirates_options[PIRATES_OPTION_HINTS].values[now->hints]);
  g_settings_set_enum (draft, PIRATES_SPEED_KEY, pirates_options_get_shot_speed ());
  if (computers != 0)
    g_settings_set_string (draft, "level",
                           mm_player_get_id (record->seats[mm_bits_lowest (computers)].player));

  MM_FOR_EACH_BIT (seat, computers)
    adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                               create_computer_row (table, seat, draft));
  gtk_box_append (body, group);
  gtk_widget_set_visible (group, mm_bits_count (computers) > 1);
  g_signal_connect_object (draft, "changed", G_CALLBACK (amend_game), table, G_CONNECT_SWAPPED);

  dialog = create_dialog (body, draft, TRUE);
  if (owner == GTK_WIDGET (table))
    mm_table_present_dialog (table, dialog, DIALOG_WIDTH);
  else
    mm_dialog_present (dialog, owner, DIALOG_WIDTH);
}
