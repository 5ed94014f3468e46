/* Hints, tips, the review and the statistics, in both games. */
#include "driver.h"
#include "match-testing.h"
#include "mm-chance-graph.h"

static guint
turns_taken (void)
{
  return mm_history_get_standing (driver_history ()).turns;
}

static void
take_a_hint (void)
{
  g_autofree char *reason = NULL;
  guint cursor;
  MmTurn hint;

  driver_wait_for_turn ();
  cursor = driver_history ()->cursor;
  driver_press ("h");
  DRIVER_WAIT (mm_match_get_hint (driver_match ()) != NULL);
  hint = *mm_match_get_hint (driver_match ());
  reason = driver_history ()->game->explain (mm_match_get_view (driver_match ()), &hint);
  g_assert_cmpstr (driver_status (), ==, reason);
  g_assert_true (driver_shows ("assisted"));

  driver_press ("Return");
  g_assert_cmpuint (driver_history ()->cursor, >=, cursor + hint.len);
  for (guint i = 0; i < hint.len; i++)
    g_assert_cmpuint (mm_history_get_entry (driver_history (), cursor + i).step.bits, ==,
                      hint.steps[i].bits);
}

static void
count_up (guint *count)
{
  ++*count;
}

static void
go_over_a_game (void)
{
  MmRecord *record = create_record (driver_history ()->game, 3, MM_PLAYER_HARD);
  GtkWidget *graph;
  guint jumps = 0;
  guint turns;

  play_record (record, MM_PLAYER_EASY, 24);
  mm_window_play (driver_window (), record);
  driver_wait_for_turn ();
  turns = turns_taken ();
  driver_press ("ctrl+e");
  DRIVER_WAIT (driver_find_text ("Findings") != NULL);

  driver_press ("Left Left");
  g_assert_cmpuint (turns_taken (), ==, turns - 2);
  g_signal_connect_swapped (driver_match (), "jumped", G_CALLBACK (count_up), &jumps);
  driver_click_text ("Next Turn");
  g_assert_cmpuint (turns_taken (), ==, turns - 1);
  g_assert_cmpuint (jumps, ==, 0);
  g_signal_handlers_disconnect_by_data (driver_match (), &jumps);
  driver_press ("Home Left");
  g_assert_cmpuint (turns_taken (), ==, 0);
  graph = driver_find_type (MM_TYPE_CHANCE_GRAPH, 0);
  driver_click_at (graph, gtk_widget_get_width (graph) * 10.0 / turns, 20, GDK_BUTTON_PRIMARY);
  g_assert_cmpuint (turns_taken (), ==, 10);

  driver_click_text ("Findings");
  driver_screenshot ("findings");
  g_assert_true (driver_shows ("chance of winning"));
  driver_click (driver_find_type (ADW_TYPE_ACTION_ROW, 0));
  g_assert_nonnull (mm_match_get_hint (driver_match ()));
  g_assert_nonnull (driver_find_class ("hint", 0));

  turns = turns_taken ();
  driver_click_text ("Play On From Here");
  g_assert_true (mm_table_can_act (driver_table ()));
  g_assert_cmpuint (turns_taken (), ==, turns);
  g_assert_false (mm_match_can_redo (driver_match ()));
  g_assert_true (mm_match_get_record (driver_match ())->assisted);
}

static void
stop_a_review (void)
{
  MmRecord *record = create_record (driver_history ()->game, 3, MM_PLAYER_HARD);

  record->seats[0].player = MM_PLAYER_EASY;
  play_record (record, MM_PLAYER_EASY, G_MAXUINT);
  mm_window_play (driver_window (), record);
  driver_click_text ("Review");
  DRIVER_WAIT (
      gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (driver_find_type (GTK_TYPE_PROGRESS_BAR, 0)))
      > 0);
  driver_click_text ("Stop Judging");
  g_assert_nonnull (driver_find_text ("Findings"));
  driver_press ("Home");
  g_assert_cmpuint (turns_taken (), ==, 0);
}

static void
refuse_to_review_secret_hands (void)
{
  driver_press ("ctrl+e");
  g_assert_cmpint (mm_window_get_page (driver_window ()), ==, MM_PAGE_PLAY);
}

static void
turn_tips_off (void)
{
  driver_wait_for_turn ();
  g_assert_nonnull (driver_find_class ("tip", 0));

  /* With no new tip it stays a while, so that the table keeps its size. */
  g_settings_set_boolean (mm_settings (), "tips", FALSE);
  play_turns (driver_match (), 2);
  g_assert_nonnull (driver_find_class ("tip", 0));
  g_settings_set_boolean (mm_settings (), "tips", TRUE);
  driver_click_text ("No More Tips");
  for (guint turn = 0; turn < 6; turn++)
    {
      play_turns (driver_match (), 1);
      g_assert_null (driver_find_class ("tip", 0));
    }
}

static gboolean
is_tip_in_log (void)
{
  GtkWidget *tip = driver_find_class ("tip", 0);

  g_assert_nonnull (tip);
  return gtk_widget_is_ancestor (tip, mm_table_get_log (driver_table ()));
}

static void
watch_a_tip_come (void)
{
  int height = gtk_widget_get_height (GTK_WIDGET (driver_table ()));

  g_settings_set_boolean (mm_settings (), "tips", TRUE);
  while (driver_find_class ("tip", 0) == NULL)
    play_turns (driver_match (), 1);
  driver_settle ();
  driver_screenshot ("tip");
  g_assert_true (is_tip_in_log ());
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (driver_table ())), ==, height);

  driver_resize (360, 600);
  DRIVER_WAIT (!is_tip_in_log ());
  driver_click_text ("Close the Tip");
  g_assert_null (driver_find_class ("tip", 0));
}

static void
run_game (const MmGame *game, DriverFunc body, gboolean tips)
{
  g_autofree char *arguments = g_strconcat ("--seed 1 --game ", game->id, NULL);

  driver_reset ();
  g_settings_set_boolean (mm_settings (), "tips", tips);
  driver_run (arguments, body);
}

static void
test_hint (gconstpointer game)
{
  run_game (game, take_a_hint, FALSE);
}

static void
test_review (gconstpointer game)
{
  run_game (game, go_over_a_game, FALSE);
}

static void
test_tips (gconstpointer game)
{
  run_game (game, turn_tips_off, TRUE);
}

static void
test_tip_keeps_the_table (gconstpointer game)
{
  run_game (game, watch_a_tip_come, FALSE);
}

static void
test_statistics (void)
{
  play_turns (driver_match (), G_MAXUINT);
  DRIVER_WAIT (mm_window_get_page (driver_window ()) == MM_PAGE_RESULT);
  driver_press ("F9");
  driver_click_text ("Statistics");
  g_assert_true (driver_shows ("Best Streak"));
  g_assert_nonnull (driver_find_text ("Easy"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  add_for_each_game ("/coach/hint", test_hint);
  add_for_each_game ("/coach/review", test_review);
  add_for_each_game ("/coach/tips", test_tips);
  add_for_each_game ("/coach/tip-keeps-the-table", test_tip_keeps_the_table);
  driver_add ("/coach/stop-a-review", "--game pirates", stop_a_review);
  driver_add ("/coach/statistics", "--game pirates --seed 1 --seats human,easy", test_statistics);
  driver_add ("/coach/no-review-of-secret-hands", "--game interstate --seats human,human",
              refuse_to_review_secret_hands);
  return g_test_run ();
}
