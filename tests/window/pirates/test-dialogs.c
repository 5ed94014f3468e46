/* Trading, options and set-up, and whole games that pass through them. */
#include "match-testing.h"
#include "pirates-game.h"
#include "pirates-notation.h"
#include "pirates-options.h"
#include "pirates-stage.h"
#include "scene.h"

static const MmSeat *
seats (void)
{
  return mm_match_get_record (driver_match ())->seats;
}

static void
assert_default (const char *key, const char *expected)
{
  g_autofree char *value = g_settings_get_string (mm_settings_for (&pirates_game), key);

  g_assert_cmpstr (value, ==, expected);
}

static void
open_with_click (const char *button, const char *title)
{
  driver_click_text (button);
  scene_wait_for_dialog (title);
}

static void
turn_hints_off (void)
{
  driver_click_text ("Treasure Map Hints");
  DRIVER_WAIT (!gtk_switch_get_active (GTK_SWITCH (driver_find_type (GTK_TYPE_SWITCH, 0))));
}

static void
type_quantity (PiratesItem item, const char *quantity)
{
  gtk_widget_grab_focus (driver_find_type (GTK_TYPE_SPIN_BUTTON, item));
  driver_press ("ctrl+a");
  driver_type (quantity);
  driver_press ("Tab");
}

static void
test_trading (void)
{
  const PiratesPirate *pirate;

  scene_play ("hh", SCENE_OPENING);
  pirate = &scene_table ()->pirates[0];
  open_with_click ("Blackbeard", "Pirate Trading");
  driver_click_text ("Cannon");
  type_quantity (ITEM_GUN, "4");
  g_assert_cmpuint (pirate->stock[ITEM_GUN], ==, 4);
  g_assert_true (driver_shows ("$150,000"));

  driver_click_text ("Sloop");
  g_assert_true (driver_shows ("You need $850,000 more"));
  driver_screenshot ("pirates-trading-refusal");
  type_quantity (ITEM_SCHOONER, "2");
  g_assert_true (driver_shows ("You need $50,000 more"));
  g_assert_cmpuint (pirate->stock[ITEM_SCHOONER], ==, PIRATES_START_SCHOONERS);

  /* The cannon was bought before the guns, and goes back without them. */
  type_quantity (ITEM_CANNON, "0");
  g_assert_cmpuint (pirate->stock[ITEM_CANNON], ==, 0);
  g_assert_cmpuint (pirate->stock[ITEM_GUN], ==, 4);
  g_assert_false (mm_match_get_record (driver_match ())->assisted);

  driver_click_text ("Arm My Fleet for $400,000");
  g_assert_cmpuint (pirate->stock[ITEM_GUN], ==, PIRATES_START_SCHOONERS);
  g_assert_cmpint (pirate->cash, ==, 0);
  scene_close_dialog ();
  g_assert_cmpuint (scene_marks ()->last_moves[0].to, ==, scene_point ("o14"));

  /* Once the ship is launched, nothing can go back. */
  scene_click ("f5");
  open_with_click ("Blackbeard", "Pirate Trading");
  g_assert_null (driver_find_type (GTK_TYPE_SPIN_BUTTON, 0));
}

static void
test_looking_at_a_rival (void)
{
  guint steps;

  scene_play ("hc", SCENE_OPENING);
  steps = driver_history ()->cursor;
  open_with_click ("Bartholomew Roberts", "Pirate Trading");
  driver_screenshot ("pirates-trading-rival");
  g_assert_true (driver_shows ("20 in stock"));
  driver_click_text ("Fire Gun");
  g_assert_nonnull (driver_find_class ("error", 0));
  g_assert_cmpuint (driver_history ()->cursor, ==, steps);
}

static void
test_options_in_mid_game (void)
{
  scene_play ("hcc", SCENE_OPENING "; place sloop c12");
  open_with_click ("Disk Options", "Disk Options");
  open_with_click ("Game Options", "Game Options");
  turn_hints_off ();
  g_assert_false (scene_table ()->hints);
  g_assert_cmpuint (pirates_board_get_look (scene_board (), scene_point ("a1"))->hidden, ==, 0);
  scene_choose ("Waves, Whales and Vortexes", "Frequently");
  g_assert_cmpint (scene_table ()->odds, ==, ODDS_FREQUENTLY);
  scene_choose ("Cannonball Speed", "Slow");
  g_assert_cmpint (pirates_options_get_shot_speed (), ==, SHOTS_SLOW);
  scene_choose ("Computer Difficulty", "Easy");
  scene_choose ("Calico Jack", "Veteran");
  g_assert_cmpint (seats ()[1].player, ==, MM_PLAYER_EASY);
  g_assert_cmpint (seats ()[2].player, ==, MM_PLAYER_VETERAN);

  assert_default ("odds", "occasionally");
  driver_click_text ("Save Options");
  assert_default ("odds", "frequently");
  assert_default ("hints", "off");
  assert_default ("level", "easy");
  assert_default ("cannonball-speed", "slow");
  scene_close_dialog ();
  driver_click_text ("Return to Game");
  DRIVER_WAIT (!scene_dialog_is_open ());
  g_assert_cmpuint (scene_table ()->turns, ==, 3);
  g_assert_true (driver_shows ("Veteran"));
}

static void
test_beats (void)
{
  g_assert_cmpfloat (pirates_flight_time (SHOTS_SLOW), ==, 4 * pirates_flight_time (SHOTS_FAST));
  g_assert_cmpfloat (pirates_flight_time (SHOTS_MEDIUM), ==, 2 * pirates_flight_time (SHOTS_FAST));
}

static void
open_setup (void)
{
  open_with_click ("Disk Options", "Disk Options");
  driver_click_text ("New Game");
  DRIVER_WAIT (!scene_dialog_is_open () && driver_find_text ("Player Setup") != NULL);
  driver_settle ();
}

static gboolean
is_labelled (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_TOGGLE_BUTTON (widget)
         && g_strcmp0 (gtk_button_get_label (GTK_BUTTON (widget)), text) == 0;
}

static void
set_role (guint character, const char *role)
{
  driver_click (driver_find (GTK_WIDGET (driver_front ()), is_labelled, role, character));
}

static void
test_setup (void)
{
  scene_play ("hh", SCENE_OPENING);
  open_setup ();
  for (guint character = 0; character < 3; character++)
    set_role (character, "Off");
  driver_click_text ("Start Game");
  g_assert_true (driver_shows ("at least two pirates"));

  set_role (5, "Human");
  open_with_click ("Game Options", "Game Options");
  turn_hints_off ();
  scene_choose ("Chart Size", "13 × 13");
  scene_choose ("Computer Difficulty", "Easy");
  scene_close_dialog ();
  driver_click_text ("Start Game");
  driver_wait_for_turn ();
  g_assert_false (scene_dialog_is_open ());
  g_assert_cmpuint (scene_table ()->size, ==, 13);
  g_assert_cmpuint (scene_table ()->n_seats, ==, 2);
  g_assert_cmpuint (seats ()[0].character, ==, 3);
  g_assert_cmpint (seats ()[0].player, ==, MM_PLAYER_EASY);
  scene_assert_board_is_true ();

  /* The players are remembered; options that were not saved are not. */
  open_setup ();
  open_with_click ("Start Game", "Treasure Map");
  g_assert_cmpuint (scene_table ()->size, ==, 15);
  g_assert_cmpint (seats ()[0].player, ==, MM_PLAYER_EASY);
  g_assert_cmpuint (seats ()[1].character, ==, 5);
  g_assert_cmpint (seats ()[1].player, ==, MM_PLAYER_HUMAN);
}

static void
go_to (PiratesPoint point, gboolean by_keys)
{
  if (!by_keys)
    {
      scene_click (pirates_point_name (point).text);
      return;
    }

  for (PiratesPoint at; (at = scene_marks ()->cursor) != point;)
    driver_press (pirates_row (at) < pirates_row (point)         ? "Up"
                  : pirates_row (at) > pirates_row (point)       ? "Down"
                  : pirates_column (at) < pirates_column (point) ? "Right"
                                                                 : "Left");
  driver_press ("Return");
}

/* Makes the move that Hard would, and leaves the buying of guns to the table. */
static void
play_a_turn (gboolean by_keys)
{
  guint turns = scene_table ()->turns;
  g_autoptr (MmMatch) match = g_object_ref (driver_match ());
  MmTurn turn = choose_turn (history_of (match), MM_PLAYER_HARD);
  PiratesStep step = pirates_step_unpack (turn.steps[turn.len - 1]);

  if (step.verb == PIRATES_MOVE)
    go_to (step.from, by_keys);
  else if (scene_table ()->pirates[scene_table ()->seat].stock[step.item] == 0)
    {
      driver_press ("t");
      scene_wait_for_dialog ("Pirate Trading");
      driver_click_text ("Schooner");
      scene_close_dialog ();
    }
  go_to (step.to, by_keys);
  g_assert_cmpuint (mm_history_get_standing (history_of (match)).turns, >, turns);
}

static void
visit_setup_dialogs (void)
{
  scene_assert_help (MM_HELP_PIRATES_SETUP, "Player Setup");
  open_with_click ("About Mary Read", "Mary Read");
  g_assert_true (driver_shows ("April 1721"));
  scene_assert_help (MM_HELP_PIRATES_SETUP, "Player Setup");
  scene_close_dialog ();
  open_with_click ("Game Options", "Game Options");
  scene_assert_help (MM_HELP_PIRATES_OPTIONS, "Game Options");
  scene_close_dialog ();
  driver_click_text ("How to Play");
  DRIVER_WAIT (driver_shows ("be the last pirate left"));
  driver_settle ();
  scene_close_dialog ();
}

static void
visit_table_dialogs (void)
{
  guint steps = driver_history ()->cursor;

  scene_assert_help (MM_HELP_PIRATES_PLAYING, "Choosing a Ship");
  driver_press ("t");
  scene_wait_for_dialog ("Pirate Trading");
  scene_assert_help (MM_HELP_PIRATES_TRADING, "Pirate Trading");
  scene_close_dialog ();
  open_with_click ("Disk Options", "Disk Options");
  scene_assert_help (MM_HELP_PIRATES_DISK, "Disk Options");
  open_with_click ("Game Options", "Game Options");
  scene_assert_help (MM_HELP_PIRATES_OPTIONS, "Game Options");
  scene_close_dialog ();
  open_with_click ("Save Game", "Save Game");
  scene_close_dialog ();
  open_with_click ("Load Game", "Load Game");
  scene_close_dialog ();
  driver_click_text ("Return to Game");
  DRIVER_WAIT (!scene_dialog_is_open ());
  driver_settle ();
  g_assert_cmpuint (driver_history ()->cursor, ==, steps);
}

static void
test_whole_game (void)
{
  scene_play ("hh", SCENE_OPENING);
  open_setup ();
  visit_setup_dialogs ();
  driver_click (driver_find_type (GTK_TYPE_ENTRY, 0));
  driver_type ("7");
  open_with_click ("Start Game", "Treasure Map");
  driver_screenshot ("pirates-hint-window");
  g_assert_cmpuint (scene_table ()->n_seats, ==, 4);
  g_assert_cmpuint (mm_record_get_humans (mm_match_get_record (driver_match ())), ==, 1);
  g_assert_true (driver_shows (pirates_point_name (scene_table ()->pieces[1].at).text));
  scene_assert_help (MM_HELP_PIRATES_MAP, "X Marks the Spot");
  driver_press ("Return");
  DRIVER_WAIT (!scene_dialog_is_open ());
  driver_wait_for_turn ();
  visit_table_dialogs ();

  for (guint turn = 0; driver_table () != NULL; turn++)
    {
      scene_assert_board_is_true ();
      play_a_turn (turn % 3 == 0);
      driver_wait_for_turn ();
    }
  g_assert_cmpint (mm_window_get_page (driver_window ()), ==, MM_PAGE_RESULT);
}

static void
test_computers_alone (void)
{
  guint turns;

  scene_set_speed (MM_SPEED_FAST);
  scene_play ("ccc", "");
  DRIVER_WAIT (scene_table ()->turns > 3);
  driver_press ("space");
  turns = scene_table ()->turns;
  DRIVER_WAIT (!mm_table_is_busy (driver_table ()));
  open_with_click ("Disk Options", "Disk Options");
  scene_close_dialog ();
  g_assert_cmpuint (scene_table ()->turns, ==, turns);
  scene_assert_board_is_true ();

  scene_set_speed (MM_SPEED_INSTANT);
  driver_press ("space");
  DRIVER_WAIT (mm_window_get_page (driver_window ()) == MM_PAGE_RESULT);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pirates/dialogs/trading", "", test_trading);
  driver_add ("/pirates/dialogs/looking-at-a-rival", "", test_looking_at_a_rival);
  driver_add ("/pirates/dialogs/options-in-mid-game", "", test_options_in_mid_game);
  g_test_add_func ("/pirates/dialogs/beats", test_beats);
  driver_add ("/pirates/dialogs/setup", "", test_setup);
  driver_add ("/pirates/games/whole", "", test_whole_game);
  driver_add ("/pirates/games/computers-alone", "", test_computers_alone);
  return g_test_run ();
}
