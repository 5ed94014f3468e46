#include "match-testing.h"
#include "mm-statistics.h"

static MmRecord *
finish_game (const MmGame *game, guint32 seed)
{
  MmRecord *record = create_record (game, seed, MM_PLAYER_EASY);

  record->id = g_strdup_printf ("%u", seed);
  play_record (record, MM_PLAYER_HARD, G_MAXUINT);
  return record;
}

static void
test_counts_games (gconstpointer game)
{
  g_autoptr (GArray) results = mm_statistics_new ();
  g_autoptr (GArray) reread = NULL;
  g_autoptr (GBytes) bytes = NULL;
  guint won = 0;
  int best = 0;
  MmTally tally;

  for (guint32 seed = 0; seed < 12; seed++)
    {
      g_autoptr (MmRecord) record = finish_game (game, seed);
      MmStanding standing = mm_history_get_standing (record->history);

      record->assisted = seed >= 10;
      g_assert_true (mm_statistics_add (results, record));
      g_assert_false (mm_statistics_add (results, record));
      won += !record->assisted && (standing.winners & 1);
      best = MAX (best, record->assisted ? 0 : standing.scores[0]);
    }

  bytes = mm_statistics_print (results);
  reread = mm_statistics_parse (bytes, NULL);
  tally = mm_statistics_tally (reread, game, MM_PLAYER_EASY, FALSE);
  g_assert_cmpuint (tally.played, ==, 10);
  g_assert_cmpuint (tally.won, ==, won);
  g_assert_cmpint (tally.best_score, ==, best);
  g_assert_cmpuint (mm_statistics_tally (reread, game, MM_PLAYER_EASY, TRUE).played, ==, 2);
  g_assert_cmpuint (mm_statistics_tally (reread, game, MM_PLAYER_HARD, FALSE).played, ==, 0);
}

static void
test_needs_exactly_one_person (gconstpointer game)
{
  g_autoptr (GArray) results = mm_statistics_new ();
  g_autoptr (MmRecord) record = finish_game (game, 1);

  record->seats[1].player = MM_PLAYER_HUMAN;
  g_assert_false (mm_statistics_add (results, record));
  record->seats[0].player = record->seats[1].player = MM_PLAYER_HARD;
  g_assert_false (mm_statistics_add (results, record));
}

static void
test_format_1 (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "match", "statistics-format-1.json", NULL));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GArray) results = mm_statistics_parse (bytes, NULL);
  MmTally tally =
      mm_statistics_tally (results, mm_games_find ("interstate", NULL), MM_PLAYER_HARD, FALSE);

  g_assert_cmpuint (results->len, ==, 7);
  g_assert_cmpuint (tally.played, ==, 5);
  g_assert_cmpuint (tally.won, ==, 4);
  g_assert_cmpuint (tally.streak, ==, 1);
  g_assert_cmpuint (tally.best_streak, ==, 3);
  g_assert_cmpint (tally.best_score, ==, 7150);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("/statistics/counts-games", test_counts_games);
  add_for_each_game ("/statistics/needs-exactly-one-person", test_needs_exactly_one_person);
  g_test_add_func ("/statistics/format-1", test_format_1);
  return g_test_run ();
}
