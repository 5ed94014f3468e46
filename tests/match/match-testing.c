#include "match-testing.h"

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
run_main_loop_for (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &over);
  WAIT_UNTIL (over);
}

void
add_for_each_game (const char *name, GTestDataFunc func)
{
  for (guint i = 0; i < MM_N_GAMES; i++)
    {
      g_autofree char *path = g_strconcat (name, "/", mm_games[i]->id, NULL);

      g_test_add_data_func (path, mm_games[i], func);
    }
}

MmRecord *
create_record (const MmGame *game, guint32 seed, MmPlayer level)
{
  MmRecord *record;
  MmSetup setup;

  mm_setup_init (&setup, game);
  record = mm_record_new (game, &setup, seed);
  for (guint seat = 1; seat < setup.n_seats; seat++)
    record->seats[seat].player = level;
  return record;
}

MmTurn
choose_turn (const MmHistory *history, MmPlayer level)
{
  g_autofree gpointer view = mm_history_dup_view (history, mm_history_get_actor (history));
  MmThinking thinking = mm_history_get_thinking (history);
  MmTurn turn;

  history->game->choose (view, level, &thinking, &turn);
  return turn;
}

void
play_record (MmRecord *record, MmPlayer stand_in, guint turns)
{
  MmHistory *history = record->history;

  mm_history_settle (history, NULL, NULL);
  for (; turns > 0 && mm_history_get_actor (history) >= 0; turns--)
    {
      MmPlayer player = record->seats[mm_history_get_actor (history)].player;
      MmTurn turn = choose_turn (history, player == MM_PLAYER_HUMAN ? stand_in : player);

      for (guint i = 0; i < turn.len; i++)
        g_assert_true (mm_history_play (history, turn.steps[i], NULL, NULL, NULL));
    }
}

const MmHistory *
history_of (MmMatch *match)
{
  return mm_match_get_record (match)->history;
}

void
wait_for_human (MmMatch *match)
{
  WAIT_UNTIL (mm_match_awaits_human (match) || mm_match_is_over (match));
}

void
play_turns (MmMatch *match, guint turns)
{
  for (wait_for_human (match); turns > 0 && !mm_match_is_over (match); turns--)
    {
      MmTurn turn = choose_turn (history_of (match), MM_PLAYER_HARD);

      g_assert_true (mm_match_submit_turn (match, &turn, NULL));
      wait_for_human (match);
    }
}

gboolean
same_steps (const MmHistory *a, const MmHistory *b)
{
  if (a->cursor != b->cursor)
    return FALSE;
  for (guint i = 0; i < a->cursor; i++)
    if (mm_history_get_entry (a, i).step.bits != mm_history_get_entry (b, i).step.bits)
      return FALSE;
  return TRUE;
}
