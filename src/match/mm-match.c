#include "mm-match-private.h"

#include <glib/gi18n-lib.h>

#include "mm-think.h"

enum
{
  PLAYED,
  JUMPED,
  CHANGED,
  HINT_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (MmMatch, mm_match, G_TYPE_OBJECT)

static void drive (MmMatch *self);

static void
stop_thinking (MmMatch *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_pointer (&self->answer, g_free);
}

static void
think (MmMatch *self, MmPlayer level, GAsyncReadyCallback callback)
{
  self->search = g_cancellable_new ();
  mm_think_async (self->history, level, self->search, callback, self);
}

void
mm_match_moved_on (MmMatch *self, MmMove *move)
{
  /* A listener may drop the match. */
  g_object_ref (self);
  stop_thinking (self);
  g_clear_pointer (&self->view, g_free);
  mm_match_set_hint (self, NULL);
  if (move != NULL)
    g_signal_emit (self, signals[PLAYED], 0, move);
  else
    g_signal_emit (self, signals[JUMPED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
  drive (self);
  g_object_unref (self);
}

static gboolean
check_turn (MmMatch *self, const MmTurn *turn, GError **error)
{
  const MmGame *game = self->history->game;
  g_autofree gpointer state = g_memdup2 (self->history->state, game->state_size);

  for (guint i = 0; i < turn->len; i++)
    {
      if (game->actor (state) == MM_ACTOR_NOBODY)
        return mm_fail (error, MM_ERROR_ILLEGAL, _ ("The game is over"));
      if (!game->check (state, turn->steps[i], error))
        return FALSE;
      game->apply (state, turn->steps[i], NULL);
    }
  return TRUE;
}

static gboolean
play (MmMatch *self, const MmTurn *turn, GError **error)
{
  g_autoptr (MmMove) move = NULL;

  if (self->review)
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("No moves can be made in a review"));
  if (!check_turn (self, turn, error))
    return FALSE;

  move = mm_move_new (self->history, mm_match_get_viewer (self));
  for (guint i = 0; i < turn->len; i++)
    mm_history_play (self->history, turn->steps[i], mm_move_add_beat, move, NULL);
  mm_match_moved_on (self, move);
  return TRUE;
}

static void
on_answer (GObject *source, GAsyncResult *result, gpointer user_data)
{
  MmTurn *turn = mm_think_finish (result);
  MmMatch *self = user_data;

  /* A stale answer was cancelled, and the match may be gone. */
  if (turn == NULL)
    return;

  g_clear_object (&self->search);
  self->answer = turn;
  drive (self);
}

static void
drive (MmMatch *self)
{
  MmActor actor = mm_history_get_actor (self->history);

  if (!self->started || self->review || actor < 0 || mm_match_awaits_human (self)
      || self->search != NULL)
    return;

  if (self->answer == NULL)
    think (self, self->record->seats[actor].player, on_answer);
  else if (self->holds == 0)
    {
      g_autofree MmTurn *turn = g_steal_pointer (&self->answer);
      g_autoptr (GError) error = NULL;

      if (!play (self, turn, &error))
        g_critical ("The computer chose an illegal turn: %s", error->message);
    }
}

static void
mm_match_finalize (GObject *object)
{
  MmMatch *self = MM_MATCH (object);

  stop_thinking (self);
  mm_record_free (self->record);
  g_strfreev (self->names);
  g_free (self->view);
  g_free (self->hint);

  G_OBJECT_CLASS (mm_match_parent_class)->finalize (object);
}

static void
mm_match_class_init (MmMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_match_finalize;

  signals[PLAYED] = g_signal_new ("played", MM_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[JUMPED] = g_signal_new ("jumped", MM_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", MM_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[HINT_CHANGED] = g_signal_new ("hint-changed", MM_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_match_init (MmMatch *self)
{
}

MmMatch *
mm_match_new (MmRecord *record)
{
  MmMatch *self = g_object_new (MM_TYPE_MATCH, NULL);

  self->record = record;
  self->history = record->history;
  self->names = mm_record_dup_names (record);
  return self;
}

MmMatch *
mm_match_new_for_review (MmRecord *record)
{
  MmMatch *self = mm_match_new (record);

  self->review = TRUE;
  return self;
}

void
mm_match_start (MmMatch *self)
{
  self->started = TRUE;
  if (mm_history_get_actor (self->history) == MM_ACTOR_CHANCE)
    mm_match_replay_to (self, self->history->cursor);
  else
    drive (self);
}

void
mm_match_stop (MmMatch *self)
{
  self->started = FALSE;
  stop_thinking (self);
}

void
mm_match_hold (MmMatch *self)
{
  self->holds++;
}

void
mm_match_release (MmMatch *self)
{
  g_return_if_fail (self->holds > 0);

  self->holds--;
  drive (self);
}

gboolean
mm_match_is_held (MmMatch *self)
{
  return self->holds > 0;
}

const MmRecord *
mm_match_get_record (MmMatch *self)
{
  return self->record;
}

const MmGame *
mm_match_get_game (MmMatch *self)
{
  return self->history->game;
}

const char *const *
mm_match_get_names (MmMatch *self)
{
  return (const char *const *) self->names;
}

gboolean
mm_match_is_review (MmMatch *self)
{
  return self->review;
}

gboolean
mm_match_is_over (MmMatch *self)
{
  return mm_history_get_actor (self->history) == MM_ACTOR_NOBODY;
}

static gboolean
human_is_to_move (MmMatch *self)
{
  MmActor actor = mm_history_get_actor (self->history);

  return actor >= 0 && self->record->seats[actor].player == MM_PLAYER_HUMAN;
}

gboolean
mm_match_awaits_human (MmMatch *self)
{
  return !self->review && human_is_to_move (self);
}

guint
mm_match_get_viewer (MmMatch *self)
{
  guint humans = mm_record_get_humans (self->record);
  guint index;

  if (humans == 0)
    return 0;
  if (human_is_to_move (self))
    return mm_history_get_actor (self->history);
  if (mm_history_find_previous (self->history, humans, &index))
    return mm_history_get_entry (self->history, index).actor;
  return mm_bits_lowest (humans);
}

gconstpointer
mm_match_get_view (MmMatch *self)
{
  if (self->view == NULL)
    self->view = mm_history_dup_view (self->history, mm_match_get_viewer (self));
  return self->view;
}

gboolean
mm_match_submit (MmMatch *self, MmStep step, GError **error)
{
  return mm_match_submit_turn (self, &(MmTurn){ 1, { step } }, error);
}

gboolean
mm_match_submit_turn (MmMatch *self, const MmTurn *turn, GError **error)
{
  if (!human_is_to_move (self) && !mm_match_is_over (self))
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("It is not your turn"));
  return play (self, turn, error);
}

gboolean
mm_match_amend (MmMatch *self, MmStep step, GError **error)
{
  return play (self, &(MmTurn){ 1, { step } }, error);
}

void
mm_match_set_level (MmMatch *self, guint seat, MmPlayer level)
{
  MmSeat *computer = &self->record->seats[seat];

  g_return_if_fail (computer->player != MM_PLAYER_HUMAN
                    && (self->history->game->levels & MM_BIT (level)));

  if (computer->player == level)
    return;

  computer->player = level;
  if (mm_history_get_actor (self->history) == (MmActor) seat)
    stop_thinking (self);
  g_signal_emit (self, signals[CHANGED], 0);
  drive (self);
}

static void
on_hint (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree MmTurn *turn = mm_think_finish (result);
  MmMatch *self = user_data;

  if (turn == NULL)
    return;

  g_clear_object (&self->search);
  mm_match_mark_assisted (self);
  mm_match_set_hint (self, turn);
}

void
mm_match_request_hint (MmMatch *self)
{
  if (mm_match_awaits_human (self) && self->search == NULL)
    think (self, MM_PLAYER_EXPERT, on_hint);
}

void
mm_match_set_hint (MmMatch *self, const MmTurn *turn)
{
  if (self->hint == turn)
    return;

  g_free (self->hint);
  self->hint = g_memdup2 (turn, sizeof *turn);
  g_signal_emit (self, signals[HINT_CHANGED], 0);
}

const MmTurn *
mm_match_get_hint (MmMatch *self)
{
  return self->hint;
}

void
mm_match_mark_assisted (MmMatch *self)
{
  self->record->assisted = TRUE;
  g_signal_emit (self, signals[CHANGED], 0);
}
