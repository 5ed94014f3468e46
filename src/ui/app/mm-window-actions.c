/* The "win." actions. */
#include "mm-window-private.h"

#include <glib/gi18n-lib.h>

#include "mm-games.h"
#include "mm-result-page.h"
#include "mm-sound.h"
#include "mm-speech.h"
#include "mm-widgets.h"

static const MmRecord *
record_of (MmWindow *self)
{
  return mm_match_get_record (self->match);
}

static void
on_home (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_show_home (self);
}

static void
on_menu (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_menu_button_popup (MM_WINDOW (self)->menu_button);
}

static void
on_set_up (GSimpleAction *action, GVariant *id, gpointer self)
{
  const MmGame *game =
      id != NULL ? mm_games_find (g_variant_get_string (id, NULL), NULL) : MM_WINDOW (self)->game;

  if (game != NULL)
    mm_window_show_setup (self, game);
}

static void
on_continue (GSimpleAction *action, GVariant *id, gpointer data)
{
  MmWindow *self = data;
  const MmGame *game = mm_games_find (g_variant_get_string (id, NULL), NULL);
  MmMatch *match = game != NULL ? mm_library_get_running (self->library, game) : NULL;

  if (match != NULL)
    mm_window_show_table (self, match);
}

static void
on_play_again (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_play (self, mm_record_new_rematch (record_of (self), g_random_int ()));
}

static void
on_restart (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;
  g_autoptr (MmMatch) left = g_object_ref (self->match);
  const MmRecord *record = mm_match_get_record (left);
  MmStanding standing = mm_history_get_standing (record->history);

  mm_window_play (self, mm_record_new_rematch (record, record->history->seed));
  if (!standing.over && standing.turns > 0)
    mm_result_show_standing (self->table, record);
}

static void
on_show_table (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_show_table (self, MM_WINDOW (self)->match);
}

static void
on_result (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_show_result (self, MM_WINDOW (self)->match);
}

static void
on_review (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;

  /* The chances give away something of what is hidden. */
  if (!mm_match_is_over (self->match))
    mm_match_mark_assisted (self->match);
  mm_window_show_review (self, mm_record_copy (record_of (self)));
}

static void
on_play_on (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MmRecord *record = mm_record_copy (record_of (self));

  mm_history_truncate (record->history);
  record->assisted = TRUE;
  mm_window_play (self, record);
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmWindow *self = data;

  mm_sound_play ("undo");
  /* Translators: said by a screen reader after Undo. */
  mm_announce (_ ("Move taken back"));
  mm_match_undo (self->match);
  if (self->page == MM_PAGE_RESULT)
    mm_window_show_table (self, self->match);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  /* Translators: said by a screen reader after Redo. */
  mm_announce (_ ("Move played again"));
  mm_match_redo (MM_WINDOW (self)->match);
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_match_request_hint (MM_WINDOW (self)->match);
}

static void
on_pause (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_set_paused (self, !MM_WINDOW (self)->paused);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_choose_and_open (self);
}

static void
on_open_recent (GSimpleAction *action, GVariant *name, gpointer self)
{
  g_autoptr (GFile) file = g_file_get_child (
      mm_library_get_recent_folder (MM_WINDOW (self)->library), g_variant_get_bytestring (name));

  mm_window_open_recent (self, file);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_save (self);
}

static void
on_save_as (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_window_save_as (self);
}

void
mm_window_add_actions (MmWindow *self)
{
  static const GActionEntry actions[] = {
    { "continue", on_continue, "s" },
    { "hint", on_hint },
    { "home", on_home },
    { "menu", on_menu },
    { "new-game", on_set_up },
    { "open", on_open },
    { "open-recent", on_open_recent, "ay" },
    { "pause", on_pause },
    { "play-again", on_play_again },
    { "play-on", on_play_on },
    { "redo", on_redo },
    { "restart", on_restart },
    { "result", on_result },
    { "review", on_review },
    { "save", on_save },
    { "save-as", on_save_as },
    { "set-up", on_set_up, "s" },
    { "show-table", on_show_table },
    { "undo", on_undo },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

/* A review shows each mover's hand, which people who share a screen must not see before the end. */
static gboolean
keeps_secrets (MmWindow *self)
{
  return self->table != NULL && MM_TABLE_GET_CLASS (self->table)->is_covered != NULL
         && mm_bits_count (mm_record_get_humans (record_of (self))) > 1;
}

void
mm_window_update_actions (MmWindow *self)
{
  gboolean playing = self->page == MM_PAGE_PLAY;
  gboolean live = playing || self->page == MM_PAGE_RESULT;
  gboolean over = self->match != NULL && mm_match_is_over (self->match);

  mm_enable_action (self, "hint", playing && self->table != NULL && mm_table_can_act (self->table));
  mm_enable_action (self, "new-game", self->match != NULL);
  mm_enable_action (self, "pause",
                    playing && !over && mm_record_get_humans (record_of (self)) == 0);
  mm_enable_action (self, "play-again", live);
  mm_enable_action (self, "play-on", self->page == MM_PAGE_REVIEW && !over);
  mm_enable_action (self, "redo", playing && mm_match_can_redo (self->match));
  mm_enable_action (self, "restart", live);
  mm_enable_action (self, "result", playing && over);
  mm_enable_action (self, "review", live && (over || !keeps_secrets (self)));
  mm_enable_action (self, "save", self->match != NULL);
  mm_enable_action (self, "save-as", self->match != NULL);
  mm_enable_action (self, "show-table", self->page == MM_PAGE_RESULT);
  mm_enable_action (self, "undo", live && mm_match_can_undo (self->match));
}
