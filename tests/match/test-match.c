#include <sys/resource.h>

#include "match-testing.h"
#include "mm-parallel.h"
#include "mm-think.h"

static MmMatch *
start_match (const MmGame *game, guint32 seed, MmPlayer level)
{
  MmMatch *match = mm_match_new (create_record (game, seed, level));

  mm_match_start (match);
  return match;
}

static MmStep
parse (MmMatch *match, const char *text)
{
  MmStep step;

  g_assert_true (mm_game_parse_step (mm_match_get_game (match), text, &step, NULL));
  return step;
}

/* Long enough for an answer that should not come. */
static void
linger (void)
{
  run_main_loop_for (300);
}

static void
test_plays_the_seeds_game (gconstpointer game)
{
  g_autoptr (MmMatch) match = start_match (game, 5, MM_PLAYER_EASY);
  g_autoptr (MmRecord) expected = create_record (game, 5, MM_PLAYER_EASY);

  play_turns (match, G_MAXUINT);
  play_record (expected, MM_PLAYER_HARD, G_MAXUINT);
  g_assert_true (mm_match_is_over (match));
  g_assert_true (same_steps (history_of (match), expected->history));
  g_assert_false (mm_match_get_record (match)->assisted);
}

static void
test_undo_and_redo (gconstpointer game)
{
  g_autoptr (MmMatch) match = start_match (game, 6, MM_PLAYER_HARD);
  g_autoptr (MmHistory) end = NULL;
  guint first_decision;
  guint turns_before;

  wait_for_human (match);
  first_decision = history_of (match)->cursor;
  g_assert_false (mm_match_can_undo (match));
  play_turns (match, 4);
  turns_before = mm_history_get_standing (history_of (match)).turns;
  play_turns (match, 1);
  end = mm_history_copy (history_of (match));

  mm_match_undo (match);
  g_assert_true (mm_match_awaits_human (match));
  g_assert_cmpuint (mm_history_get_standing (history_of (match)).turns, ==, turns_before);
  g_assert_true (mm_match_get_record (match)->assisted);

  while (mm_match_can_undo (match))
    mm_match_undo (match);
  g_assert_cmpuint (history_of (match)->cursor, ==, first_decision);
  while (mm_match_can_redo (match))
    {
      mm_match_redo (match);
      g_assert_true (mm_match_awaits_human (match));
    }
  g_assert_true (same_steps (history_of (match), end));

  mm_match_seek (match, first_decision);
  play_turns (match, 5);
  g_assert_true (same_steps (history_of (match), end));
}

static void
test_stale_answer_is_dropped (gconstpointer game)
{
  g_autoptr (MmMatch) match = start_match (game, 7, MM_PLAYER_EXPERT);
  MmTurn turn;
  guint cursor;

  wait_for_human (match);
  cursor = history_of (match)->cursor;
  turn = choose_turn (history_of (match), MM_PLAYER_HARD);
  g_assert_true (mm_match_submit_turn (match, &turn, NULL));
  mm_match_undo (match);
  linger ();
  g_assert_cmpuint (history_of (match)->cursor, ==, cursor);

  /* Nor does a search outlive its match to any effect. */
  g_assert_true (mm_match_submit_turn (match, &turn, NULL));
  g_object_add_weak_pointer (G_OBJECT (match), (gpointer *) &match);
  g_object_unref (match);
  g_assert_null (match);
  linger ();
}

static void
test_hold (gconstpointer game)
{
  g_autoptr (MmMatch) match = start_match (game, 8, MM_PLAYER_HARD);
  g_autoptr (GError) error = NULL;
  MmTurn turn;
  guint cursor;

  wait_for_human (match);
  mm_match_hold (match);
  turn = choose_turn (history_of (match), MM_PLAYER_HARD);
  g_assert_true (mm_match_submit_turn (match, &turn, NULL));
  cursor = history_of (match)->cursor;
  linger ();
  g_assert_cmpuint (history_of (match)->cursor, ==, cursor);

  turn = choose_turn (history_of (match), MM_PLAYER_HARD);
  g_assert_false (mm_match_submit_turn (match, &turn, &error));
  g_assert_cmpstr (error->message, ==, "It is not your turn");

  mm_match_release (match);
  wait_for_human (match);
  g_assert_cmpuint (history_of (match)->cursor, >, cursor);
}

static void
test_hint (gconstpointer game)
{
  g_autoptr (MmMatch) match = start_match (game, 9, MM_PLAYER_HARD);
  MmTurn expert;

  play_turns (match, 3);
  expert = choose_turn (history_of (match), MM_PLAYER_EXPERT);
  mm_match_request_hint (match);
  WAIT_UNTIL (mm_match_get_hint (match) != NULL);
  g_assert_cmpmem (mm_match_get_hint (match)->steps,
                   mm_match_get_hint (match)->len * sizeof (MmStep), expert.steps,
                   expert.len * sizeof (MmStep));
  g_assert_true (mm_match_get_record (match)->assisted);

  g_assert_true (mm_match_submit_turn (match, &expert, NULL));
  g_assert_null (mm_match_get_hint (match));
}

static void
test_turn_is_all_or_nothing (void)
{
  g_autoptr (MmMatch) match = start_match (mm_games_find ("pirates", NULL), 1, MM_PLAYER_HARD);
  MmTurn turn = { 2, { parse (match, "buy gun"), parse (match, "place schooner a1") } };
  g_autoptr (GError) error = NULL;
  guint cursor;

  wait_for_human (match);
  cursor = history_of (match)->cursor;
  g_assert_false (mm_match_submit_turn (match, &turn, &error));
  g_assert_error (error, MM_ERROR, MM_ERROR_ILLEGAL);
  g_assert_cmpuint (history_of (match)->cursor, ==, cursor);
}

static void
test_taking_back_a_purchase_is_no_assistance (void)
{
  g_autoptr (MmMatch) match = start_match (mm_games_find ("pirates", NULL), 1, MM_PLAYER_HARD);
  MmStep gun = parse (match, "buy gun");
  MmStep cannon = parse (match, "buy cannon");

  wait_for_human (match);
  g_assert_true (mm_match_submit_turn (match, &(MmTurn){ 3, { gun, gun, cannon } }, NULL));
  mm_match_withdraw (match, gun);
  g_assert_cmpuint (mm_match_count_in_turn (match, gun), ==, 1);
  g_assert_cmpuint (mm_match_count_in_turn (match, cannon), ==, 1);
  mm_match_undo (match);
  g_assert_cmpuint (mm_match_count_in_turn (match, cannon), ==, 0);
  g_assert_false (mm_match_get_record (match)->assisted);
}

static void
test_viewer_follows_the_people (void)
{
  g_autoptr (MmMatch) match = start_match (mm_games_find ("interstate", NULL), 1, MM_PLAYER_HUMAN);

  g_assert_cmpuint (mm_match_get_viewer (match), ==, 0);
  play_turns (match, 1);
  g_assert_cmpuint (mm_match_get_viewer (match), ==, 1);
}

static void
note_cursor (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer cursors)
{
  g_array_append_val (cursors, history->cursor);
}

static void
keep_move (MmMove **kept, MmMove *move)
{
  g_clear_pointer (kept, mm_move_unref);
  *kept = mm_move_ref (move);
}

static void
assert_recalls (const MmHistory *history, guint n_steps, const MmMove *played)
{
  g_autoptr (GArray) told = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (MmMove) move = mm_move_recall (history, 0, n_steps, note_cursor, told);
  gsize size = history->game->view_size;

  g_assert_cmpuint (told->len, ==, MIN (n_steps, history->cursor));
  for (guint i = 0; i < told->len; i++)
    g_assert_cmpuint (g_array_index (told, guint, i), ==, history->cursor - told->len + i + 1);

  if (played == NULL)
    {
      g_assert_null (move);
      return;
    }
  g_assert_cmpuint (move->beats->len, ==, played->beats->len);
  g_assert_cmpmem (move->view_before, size, played->view_before, size);
  for (guint i = 0; i < move->beats->len; i++)
    g_assert_cmpmem (mm_move_get_beat (move, i)->view, size, mm_move_get_beat (played, i)->view,
                     size);
}

static void
test_recall_gives_the_move_as_played (void)
{
  g_autoptr (MmMatch) match = start_match (mm_games_find ("interstate", NULL), 2, MM_PLAYER_HARD);
  g_autoptr (MmMove) played = NULL;

  g_signal_connect_swapped (match, "played", G_CALLBACK (keep_move), &played);
  for (guint turn = 0; turn < 8; turn++)
    {
      for (guint n_steps = 0; n_steps < 40; n_steps++)
        assert_recalls (history_of (match), n_steps, played);
      play_turns (match, 1);
    }
}

static void
note_niceness (guint index, gpointer all)
{
  ((int *) all)[index] = getpriority (PRIO_PROCESS, 0);
}

static void
note_in_parallel (GTask *task, gpointer source, gpointer all, GCancellable *cancellable)
{
  mm_parallel_for (2, 2, note_niceness, all);
  g_task_return_boolean (task, TRUE);
}

static void
test_thinking_gives_way (void)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, NULL, NULL);
  int own = getpriority (PRIO_PROCESS, 0);
  int all[2];

  g_task_set_task_data (task, all, NULL);
  mm_think_run_task (task, note_in_parallel);
  WAIT_UNTIL (g_task_get_completed (task));
  g_assert_true (g_task_propagate_boolean (task, NULL));
  g_assert_cmpint (MIN (all[0], all[1]), >=, MIN (own + 1, PRIO_MAX - 1));
  g_assert_cmpint (getpriority (PRIO_PROCESS, 0), ==, own);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("/match/plays-the-seeds-game", test_plays_the_seeds_game);
  add_for_each_game ("/match/undo-and-redo", test_undo_and_redo);
  add_for_each_game ("/match/stale-answer-is-dropped", test_stale_answer_is_dropped);
  add_for_each_game ("/match/hold", test_hold);
  add_for_each_game ("/match/hint", test_hint);
  g_test_add_func ("/match/turn-is-all-or-nothing", test_turn_is_all_or_nothing);
  g_test_add_func ("/match/taking-back-a-purchase", test_taking_back_a_purchase_is_no_assistance);
  g_test_add_func ("/match/viewer-follows-the-people", test_viewer_follows_the_people);
  g_test_add_func ("/match/recall", test_recall_gives_the_move_as_played);
  g_test_add_func ("/match/thinking-gives-way", test_thinking_gives_way);
  return g_test_run ();
}
