#include "interstate-ui.h"

#include <glib/gi18n-lib.h>

#include "interstate-game.h"
#include "interstate-paint.h"
#include "interstate-poster.h"
#include "interstate-setup-form.h"
#include "interstate-table-view.h"
#include "mm-locale.h"
#include "mm-settings.h"
#include "mm-widgets.h"

static void
add_preferences (GtkWidget *group)
{
  GSettings *settings = mm_settings_for (&interstate_game);

  adw_preferences_group_add (
      ADW_PREFERENCES_GROUP (group),
      /* Translators: "Prose" is the original game's joking name for the switch for its poems. */
      mm_switch_row_new (_ ("Prose"), _ ("A poem from your sponsor after each round"), settings,
                         "prose"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                             mm_switch_row_new (_ ("Sort the Hand"), NULL, settings, "sort"));
}

static void
add_menu_items (GMenu *section)
{
  g_menu_append (section, _ ("Card Tracker"), "table.tracker");
  g_menu_append (section, _ ("Score Sheet"), "table.score-sheet");
  g_menu_append (section, _ ("Sort the Hand"), "table.sort");
  g_menu_append (section, _ ("Prose"), "table.prose");
}

static char *
dup_seat_art (const MmRecord *record, guint seat)
{
  return g_strdup (interstate_car_art[seat].side);
}

static char *
format_score (int score)
{
  g_autofree char *number = mm_format_number (score);

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s point", "%s points", score), number);
}

const MmGameUi interstate_ui = {
  .game = &interstate_game,
  .tagline = N_ ("A card race from coast to coast"),
  .tile_art = ART ("tile"),
  .trophy_art = ART ("trophy"),
  .playing_topic = MM_HELP_INTERSTATE_PLAYING,
  .setup_topic = MM_HELP_INTERSTATE_SETUP,
  .get_table_type = interstate_table_view_get_type,
  .create_setup_form = interstate_setup_form_new,
  .read_setup_form = interstate_setup_form_read,
  .add_preferences = add_preferences,
  .add_menu_items = add_menu_items,
  .create_poster = interstate_poster_new_finish,
  .dup_seat_art = dup_seat_art,
  .format_score = format_score,
  .colours = { "#e2452f", "#1f9c96" },
};
