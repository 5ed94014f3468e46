/* Undo, redo and the luck that goes with them. */
#include "interstate-game.h"
#include "interstate-rules.h"
#include "mm-games.h"
#include "mm-history.h"
#include "pirates-game.h"
#include "pirates-rules.h"

#define ALL_SEATS G_MAXUINT

static MmHistory *
start (const MmGame *game, guint32 seed)
{
  MmHistory *history;
  MmSetup setup;

  mm_setup_init (&setup, game);
  history = mm_history_new (game, &setup, seed);
  mm_history_settle (history, NULL, NULL);
  return history;
}

static void
play_turns (MmHistory *history, MmPlayer level, guint count)
{
  g_autofree gpointer view = g_malloc0 (history->game->view_size);

  while (count-- > 0 && mm_history_get_actor (history) >= 0)
    {
      MmThinking thinking = { mm_random_mix (history->cursor), MM_FULL_EFFORT, 1 };
      MmTurn turn;

      history->game->view (history->state, mm_history_get_actor (history), view);
      history->game->choose (view, level, &thinking, &turn);
      for (guint i = 0; i < turn.len; i++)
        g_assert_true (mm_history_play (history, turn.steps[i], NULL, NULL, NULL));
    }
}

static void
assert_same_state (const MmHistory *a, const MmHistory *b)
{
  g_assert_cmpuint (a->cursor, ==, b->cursor);
  g_assert_cmpmem (a->state, a->game->state_size, b->state, b->game->state_size);
}

static void
undo (MmHistory *history, guint seats)
{
  guint index = 0;

  g_assert_true (mm_history_find_previous (history, seats, &index));
  mm_history_seek (history, index, NULL, NULL);
}

static void
test_undo_and_redo (gconstpointer game)
{
  g_autoptr (MmHistory) history = start (game, 3);
  g_autoptr (MmHistory) opening = mm_history_copy (history);
  g_autoptr (MmHistory) end = NULL;
  guint index;

  play_turns (history, MM_PLAYER_HARD, G_MAXUINT);
  end = mm_history_copy (history);
  while (mm_history_find_previous (history, ALL_SEATS, &index))
    mm_history_seek (history, index, NULL, NULL);
  assert_same_state (history, opening);

  while (history->cursor < history->entries->len)
    {
      g_assert_cmpint (mm_history_get_actor (history), >=, 0);
      mm_history_seek (history, mm_history_find_next (history, ALL_SEATS), NULL, NULL);
    }
  assert_same_state (history, end);
}

static void
test_undo_to_one_seat (gconstpointer game)
{
  g_autoptr (MmHistory) history = start (game, 3);
  g_autoptr (MmHistory) before = mm_history_copy (history);
  MmActor seat = mm_history_get_actor (history);

  play_turns (history, MM_PLAYER_HARD, history->setup.n_seats);
  undo (history, MM_BIT (seat));
  assert_same_state (history, before);
}

static void
test_repeated_luck (gconstpointer game)
{
  g_autoptr (MmHistory) history = start (game, 4);
  g_autoptr (MmHistory) straight = mm_history_copy (history);

  play_turns (straight, MM_PLAYER_HARD, 40);
  for (guint turn = 0; turn < 40; turn++)
    {
      guint cursor = history->cursor;

      play_turns (history, MM_PLAYER_EASY, 3);
      mm_history_seek (history, cursor, NULL, NULL);
      play_turns (history, MM_PLAYER_HARD, 1);
      g_assert_cmpuint (history->entries->len, ==, history->cursor);
    }
  assert_same_state (history, straight);
}

/* As after a save from a version with another generator. */
static void
test_recorded_luck (gconstpointer game)
{
  g_autoptr (MmHistory) history = start (game, 4);
  g_autoptr (MmHistory) before = NULL;

  for (guint turn = 0; turn < 40; turn++)
    {
      play_turns (history, MM_PLAYER_HARD, 1);
      before = mm_history_copy (history);
      undo (history, ALL_SEATS);
      history->seed++;
      g_assert_true (mm_history_play (history, mm_history_get_entry (history, history->cursor).step,
                                      NULL, NULL, NULL));
      assert_same_state (history, before);
      g_clear_pointer (&before, mm_history_free);
    }
}

static void
test_refusal (gconstpointer game)
{
  g_autoptr (MmHistory) history = start (game, 5);
  g_autoptr (MmHistory) before = NULL;
  g_autoptr (GError) error = NULL;
  MmStep chance = mm_history_get_entry (history, 0).step;

  play_turns (history, MM_PLAYER_HARD, 5);
  undo (history, ALL_SEATS);
  before = mm_history_copy (history);
  g_assert_false (mm_history_play (history, chance, NULL, NULL, NULL));
  assert_same_state (history, before);
  g_assert_cmpuint (history->entries->len, ==, before->entries->len);

  play_turns (history, MM_PLAYER_HARD, G_MAXUINT);
  g_assert_false (mm_history_play (history, chance, NULL, NULL, &error));
  g_assert_cmpstr (error->message, ==, "The game is over");
}

static void
note_draw (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer data)
{
  GString **decks = data;

  if (entry.actor == MM_ACTOR_CHANCE)
    g_string_append_c (decks[mm_history_get_standing (history).round - 1],
                       (char) ('a' + interstate_step_unpack (entry.step).card));
}

static void
test_five_decks (void)
{
  GString *decks[3][INTERSTATE_ROUNDS];

  for (guint i = 0; i < G_N_ELEMENTS (decks); i++)
    {
      g_autoptr (MmHistory) history = start (&interstate_game, i < 2 ? 7 : 8);

      for (guint round = 0; round < INTERSTATE_ROUNDS; round++)
        decks[i][round] = g_string_new (NULL);
      play_turns (history, i == 0 ? MM_PLAYER_EASY : MM_PLAYER_HARD, G_MAXUINT);
      mm_history_seek (history, 0, NULL, NULL);
      mm_history_seek (history, history->entries->len, note_draw, decks[i]);
    }

  for (guint round = 0; round < INTERSTATE_ROUNDS; round++)
    {
      gsize drawn = MIN (decks[0][round]->len, decks[1][round]->len);

      g_assert_cmpuint (drawn, >, 30);
      g_assert_cmpmem (decks[0][round]->str, drawn, decks[1][round]->str, drawn);
      g_assert_cmpint (strncmp (decks[1][round]->str, decks[2][round]->str, 14), !=, 0);
      g_assert_cmpint (strncmp (decks[1][round]->str, decks[1][(round + 1) % 5]->str, 14), !=, 0);
    }
  for (guint i = 0; i < G_N_ELEMENTS (decks); i++)
    for (guint round = 0; round < INTERSTATE_ROUNDS; round++)
      g_string_free (decks[i][round], TRUE);
}

/* Otherwise an idle step would be a way to roll again. */
static void
test_option_leaves_luck (void)
{
  g_autoptr (MmHistory) plain = start (&pirates_game, 6);
  g_autoptr (MmHistory) padded = mm_history_copy (plain);

  for (guint index = plain->cursor; mm_history_get_actor (plain) >= 0;)
    {
      play_turns (plain, MM_PLAYER_HARD, 1);
      g_assert_true (mm_history_play (padded, pirates_step_option (PIRATES_OPTION_HINTS, TRUE),
                                      NULL, NULL, NULL));
      for (; index < plain->cursor; index++)
        if (mm_history_get_entry (plain, index).actor >= 0)
          g_assert_true (
              mm_history_play (padded, mm_history_get_entry (plain, index).step, NULL, NULL, NULL));
      g_assert_cmpmem (plain->state, sizeof (PiratesState), padded->state, sizeof (PiratesState));
    }
}

static void
test_turn_start (void)
{
  g_autoptr (MmHistory) history = start (&pirates_game, 6);
  guint start_of_turn = history->cursor;

  for (guint i = 0; i < 3; i++)
    {
      g_assert_cmpuint (mm_history_find_turn_start (history), ==, start_of_turn);
      g_assert_true (mm_history_play (history, pirates_step_buy (ITEM_GUN), NULL, NULL, NULL));
    }
}

static void
add_for_each_game (const char *name, GTestDataFunc test)
{
  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s", mm_games[i]->id, name);

      g_test_add_data_func (path, mm_games[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_each_game ("undo-and-redo-without-limit", test_undo_and_redo);
  add_for_each_game ("undo-returns-to-a-seats-decision", test_undo_to_one_seat);
  add_for_each_game ("repeating-a-move-repeats-its-luck", test_repeated_luck);
  add_for_each_game ("recorded-luck-outranks-the-generator", test_recorded_luck);
  add_for_each_game ("refused-step-changes-nothing", test_refusal);
  g_test_add_func ("/interstate/seed-fixes-five-decks", test_five_decks);
  g_test_add_func ("/pirates/option-step-leaves-the-luck", test_option_leaves_luck);
  g_test_add_func ("/pirates/turn-starts-before-its-purchases", test_turn_start);
  return g_test_run ();
}
