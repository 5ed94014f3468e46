#include "pirates-ui.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"
#include "pirates-dialogs.h"
#include "pirates-game.h"
#include "pirates-options.h"
#include "pirates-poster.h"
#include "pirates-screen.h"
#include "pirates-setup.h"

static void
introduce (GtkWidget *table)
{
  const PiratesView *view = mm_match_get_view (mm_table_get_match (MM_TABLE (table)));

  if (view->table.hints)
    pirates_open_treasure_map (MM_TABLE (table));
}

static void
add_menu_items (GMenu *section)
{
  g_menu_append (section, _ ("Pirate Trading"), "table.trade");
  g_menu_append (section, _ ("Treasure Map"), "table.map");
  g_menu_append (section, _ ("Game Options"), "table.options");
}

static char *
dup_seat_art (const MmRecord *record, guint seat)
{
  return g_strdup (pirates_seat_livery (record, seat)->portrait);
}

const MmGameUi pirates_ui = {
  .game = &pirates_game,
  .tagline = N_ ("Launch a fleet, hunt the treasure, and be the last pirate afloat"),
  /* Translators: short for Captured by Pirates! */
  .short_title = N_ ("Pirates!"),
  .tile_art = "pirates/tile",
  .trophy_art = "pirates/chest",
  .playing_topic = MM_HELP_PIRATES_PLAYING,
  .setup_topic = MM_HELP_PIRATES_SETUP,
  .get_table_type = pirates_screen_get_type,
  .create_setup_form = pirates_setup_new,
  .read_setup_form = pirates_setup_read,
  .introduce = introduce,
  .add_preferences = pirates_options_add_preferences,
  .add_menu_items = add_menu_items,
  .create_poster = pirates_poster_new,
  .dup_seat_art = dup_seat_art,
  .format_score = mm_format_money,
  .colours = { "#2b2a33", "#d0342c", "#ffc92e", "#f590bb", "#2f55cc", "#3c9a3f" },
};
