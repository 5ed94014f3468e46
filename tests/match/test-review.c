#include "match-testing.h"
#include "mm-review.h"

static void
test_chart (gconstpointer game)
{
  g_autoptr (MmRecord) record = create_record (game, 2, MM_PLAYER_HARD);
  g_autoptr (MmReview) review = NULL;
  guint n_seats = record->history->setup.n_seats;
  MmStanding standing;
  double all_luck = 0;

  play_record (record, MM_PLAYER_HARD, G_MAXUINT);
  standing = mm_history_get_standing (record->history);
  review = mm_review_new (record);
  WAIT_UNTIL (mm_review_get_n_positions (review) > 0);
  mm_review_cancel (review);
  g_assert_false (mm_review_is_running (review));

  g_assert_cmpuint (mm_review_get_n_positions (review), ==, standing.turns + 1);
  for (guint i = 0; i <= standing.turns; i++)
    {
      double sum = 0;

      for (guint seat = 0; seat < n_seats; seat++)
        sum += mm_review_get_position (review, i)->chances[seat];
      g_assert_cmpfloat_with_epsilon (sum, 1, 1e-4);
    }
  g_assert_cmpfloat (
      mm_review_get_position (review, standing.turns)->chances[mm_bits_lowest (standing.winners)],
      ==, 1);

  for (guint seat = 0; seat < n_seats; seat++)
    all_luck += mm_review_get_luck (review, seat);
  g_assert_cmpfloat_with_epsilon (all_luck, 0, 1e-3);
  g_assert_cmpfloat (mm_review_get_luck (review, 0), !=, 0);
}

static MmReview *
review_opening (const MmGame *game, MmPlayer stand_in)
{
  g_autoptr (MmRecord) record = create_record (game, 3, MM_PLAYER_HARD);
  MmReview *review;

  play_record (record, stand_in, 24);
  review = mm_review_new (record);
  WAIT_UNTIL (!mm_review_is_running (review));
  return review;
}

static void
test_finds_costly_decisions (gconstpointer game)
{
  g_autoptr (MmReview) review = review_opening (game, MM_PLAYER_EASY);
  const MmMistake *mistake;
  double limit = 1;

  g_assert_nonnull (mm_review_get_mistake (review, 0));
  g_assert_null (mm_review_get_mistake (review, MM_REVIEW_MISTAKES));
  for (guint rank = 0; (mistake = mm_review_get_mistake (review, rank)) != NULL; rank++)
    {
      g_autofree char *reason = mm_review_explain (review, mistake);

      g_assert_cmpint (mm_review_get_position (review, mistake->position)->actor, ==, 0);
      g_assert_cmpfloat (mistake->cost, <=, limit);
      g_assert_cmpstr (reason, !=, "");
      limit = mistake->cost;
    }
}

static void
test_finds_no_fault_with_expert (gconstpointer game)
{
  g_autoptr (MmReview) review = review_opening (game, MM_PLAYER_EXPERT);

  g_assert_null (mm_review_get_mistake (review, 0));
}

static void
test_unplayed_game (gconstpointer game)
{
  g_autoptr (MmRecord) record = create_record (game, 1, MM_PLAYER_HARD);
  g_autoptr (MmReview) review = mm_review_new (record);

  WAIT_UNTIL (!mm_review_is_running (review));
  g_assert_cmpuint (mm_review_get_n_positions (review), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("/review/chart", test_chart);
  add_for_each_game ("/review/finds-costly-decisions", test_finds_costly_decisions);
  add_for_each_game ("/review/finds-no-fault-with-expert", test_finds_no_fault_with_expert);
  add_for_each_game ("/review/unplayed-game", test_unplayed_game);
  return g_test_run ();
}
