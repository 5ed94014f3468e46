#include <glib/gi18n-lib.h>

#include "interstate-game.h"
#include "interstate-phrases.h"
#include "interstate-score-sheet.h"
#include "interstate-staging.h"
#include "interstate-table-private.h"
#include "interstate-tips.h"
#include "interstate-tracker.h"
#include "mm-settings.h"
#include "mm-sound.h"

#define SCORE_SHEET_WIDTH 460
#define TRACKER_WIDTH 500

G_DEFINE_FINAL_TYPE (InterstateTableView, interstate_table_view, MM_TYPE_TABLE)

static MmMatch *
match_of (InterstateTableView *self)
{
  return mm_table_get_match (MM_TABLE (self));
}

static guint
count_people (InterstateTableView *self)
{
  if (mm_match_is_review (match_of (self)))
    return 0;
  return mm_bits_count (mm_record_get_humans (mm_match_get_record (match_of (self))));
}

static gboolean
is_concealed (InterstateTableView *self)
{
  return count_people (self) > 1 && self->uncovered != mm_match_get_viewer (match_of (self));
}

static gboolean
is_sorted (void)
{
  return g_settings_get_boolean (mm_settings_for (&interstate_game), "sort");
}

static char *
phrase_choice (InterstateTableView *self, const InterstateView *view, const char *name)
{
  InterstateBox box = interstate_boxes_get_chosen (self->boxes);

  if (box == BOX_PLAY)
    return g_strdup (_ ("Choose a card to play"));
  if (box == BOX_DISCARD)
    return g_strdup (_ ("Choose a card to discard"));
  if ((interstate_playable (&view->table, view->seat) & view->hand.kinds) == 0)
    /* Translators: in the status line, %s is a player's name. */
    return g_strdup_printf (_ ("Your turn, %s: nothing can be played, so discard a card"), name);
  return g_strdup_printf (_ ("Your turn, %s: play a card or discard one"), name);
}

static char *
phrase_status (InterstateTableView *self)
{
  MmMatch *match = match_of (self);
  const InterstateView *view = mm_match_get_view (match);
  const char *name = mm_match_get_names (match)[view->table.seat];

  if (mm_match_is_review (match) || view->table.phase != INTERSTATE_PLAYING)
    return mm_record_summarize (mm_match_get_record (match));
  if (!mm_match_awaits_human (match))
    /* Translators: it is this player's turn. */
    return g_strdup_printf (_ ("%s is at the wheel"), name);
  if (is_concealed (self))
    return g_strdup_printf (_ ("Pass the computer to %s"), name);
  return phrase_choice (self, view, name);
}

void
interstate_table_view_say_status (InterstateTableView *self)
{
  g_autofree char *status = phrase_status (self);

  mm_table_set_status (MM_TABLE (self), status);
}

static void
close_dialog (InterstateTableView *self)
{
  GtkWindow *dialog = GTK_WINDOW (self->dialog);

  g_clear_weak_pointer (&self->dialog);
  if (dialog != NULL)
    gtk_window_destroy (dialog);
}

void
interstate_table_view_present (InterstateTableView *self, MmDialog *dialog, int width)
{
  close_dialog (self);
  g_set_weak_pointer (&self->dialog, dialog);
  /* The key that opened it is released over the dialog. */
  self->enter_presses = 0;
  mm_table_present_dialog (MM_TABLE (self), dialog, width);
}

static gboolean
on_score_sheet_closed (InterstateTableView *self)
{
  close_dialog (self);
  mm_timeline_resume (mm_table_get_timeline (MM_TABLE (self)));
  return TRUE;
}

static void
show_score_sheet (GtkWidget *widget, double progress, gpointer table)
{
  InterstateTableView *self = INTERSTATE_TABLE_VIEW (widget);
  MmDialog *sheet = interstate_score_sheet_new (mm_match_get_record (match_of (self)), table, TRUE);

  g_signal_connect_object (sheet, "close-request", G_CALLBACK (on_score_sheet_closed), self,
                           G_CONNECT_SWAPPED);
  mm_table_set_status (MM_TABLE (self), _ ("The round is over"));
  interstate_table_view_present (self, sheet, SCORE_SHEET_WIDTH);
}

/* The latest turn's mark, unless a new round has been dealt since. */
static InterstateMark
find_mark (const MmMove *move)
{
  InterstateMark mark = { 0 };

  for (guint i = 0; move != NULL && i < move->beats->len; i++)
    {
      InterstateEvent event = interstate_event_unpack (mm_move_get_beat (move, i)->events[0]);

      if (event.kind == INTERSTATE_EVENT_PLAYED || event.kind == INTERSTATE_EVENT_DISCARDED)
        mark = interstate_mark_for (event);
      else if (event.kind == INTERSTATE_EVENT_SHUFFLED)
        mark = (InterstateMark){ 0 };
    }
  return mark;
}

static void
start_afresh (InterstateTableView *self)
{
  interstate_hand_row_call_off_drag (self->hand);
  interstate_input_choose (self, BOX_NONE);
  interstate_hand_row_set_hinted (self->hand, INTERSTATE_NO_PLACE);
  interstate_cockpit_calm (self->cockpit);
}

static void
show_view (MmTable *table, gconstpointer data)
{
  InterstateTableView *self = INTERSTATE_TABLE_VIEW (table);
  const InterstateView *view = data;
  MmMatch *match = match_of (self);
  gboolean covered = is_concealed (self) && mm_match_awaits_human (match);
  InterstatePlaces places;
  InterstateScene scene;

  if (is_concealed (self))
    self->uncovered = INTERSTATE_SEATS;
  start_afresh (self);

  interstate_places_recall (&places, mm_match_get_record (match)->history, view->seat, self->picks,
                            is_sorted () && !is_concealed (self));
  interstate_scene_init (&scene, view, &places, is_concealed (self));
  scene.mark = find_mark (mm_table_get_last_move (table));
  interstate_cockpit_show (self->cockpit, &scene);
  interstate_cockpit_set_cover (self->cockpit,
                                covered ? mm_match_get_names (match)[view->seat] : NULL);
  interstate_table_view_say_status (self);
  if (mm_table_can_act (table))
    interstate_offer_tip (table, view, count_people (self) == 1);
}

static void
stage_move (MmTable *table, const MmMove *move, MmTimeline *timeline)
{
  InterstateTableView *self = INTERSTATE_TABLE_VIEW (table);
  const InterstateView *before = move->view_before;
  InterstateStaging how = {
    .places = interstate_cockpit_get_scene (self->cockpit)->places,
    .picked = self->picked,
    .dropped = self->dropped,
    .concealed = count_people (self) > 1,
    .sorted = is_sorted (),
    .show_score_sheet = count_people (self) > 0 ? show_score_sheet : NULL,
  };

  self->uncovered = INTERSTATE_SEATS;
  close_dialog (self);
  start_afresh (self);
  interstate_cockpit_set_cover (self->cockpit, NULL);
  interstate_places_follow (&how.places, &before->hand, FALSE);
  if (before->table.phase == INTERSTATE_PLAYING && !mm_match_is_review (match_of (self)))
    {
      g_autofree char *status = g_strdup_printf (
          _ ("%s is at the wheel"), mm_match_get_names (match_of (self))[before->table.seat]);

      mm_table_set_status (table, status);
    }
  interstate_stage_move (table, move, &how);
}

static void
show_hint (MmTable *table, const MmTurn *turn)
{
  InterstateTableView *self = INTERSTATE_TABLE_VIEW (table);
  guint place = INTERSTATE_NO_PLACE;
  InterstateBox box = BOX_NONE;

  if (turn != NULL)
    {
      InterstateStep step = interstate_step_unpack (turn->steps[0]);

      place = interstate_places_find (&interstate_cockpit_get_scene (self->cockpit)->places,
                                      interstate_step_get_held (step), INTERSTATE_NO_PLACE);
      box = step.verb == INTERSTATE_DISCARD ? BOX_DISCARD : BOX_PLAY;
      interstate_input_choose (self, BOX_NONE);
    }
  interstate_hand_row_set_hinted (self->hand, place);
  interstate_boxes_ring (self->boxes, box);
}

static char *
describe_view (MmTable *table, gconstpointer data)
{
  const InterstateView *view = data;
  const char *const *names = mm_match_get_names (mm_table_get_match (table));
  guint rival = interstate_rival (view->seat);
  g_autofree char *own_car = interstate_phrase_driver (&view->table, view->seat, names[view->seat]);
  g_autofree char *rival_car = interstate_phrase_driver (&view->table, rival, names[rival]);
  g_autofree char *road = interstate_phrase_road (view);
  g_autofree char *piles = interstate_phrase_piles (&view->table);

  return g_strjoin ("\n", own_car, rival_car, road, piles, NULL);
}

static gboolean
is_covered (MmTable *table)
{
  return is_concealed (INTERSTATE_TABLE_VIEW (table));
}

static void
on_uncover (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  InterstateTableView *self = data;

  if (mm_table_is_busy (data))
    return;

  self->uncovered = mm_match_get_viewer (match_of (self));
  mm_sound_play ("turn");
  mm_table_show_present (data);
  g_signal_emit_by_name (data, "settled");
}

/* The dialogs show what is on the table, so that has to stand still. */
static const InterstateScene *
get_still_scene (InterstateTableView *self)
{
  mm_timeline_skip (mm_table_get_timeline (MM_TABLE (self)));
  return mm_table_is_busy (MM_TABLE (self)) ? NULL : interstate_cockpit_get_scene (self->cockpit);
}

static void
on_tracker (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const InterstateScene *scene = get_still_scene (data);

  if (scene != NULL)
    interstate_table_view_present (data, interstate_tracker_new (&scene->view), TRACKER_WIDTH);
}

static void
on_score_sheet (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const InterstateScene *scene = get_still_scene (data);

  if (scene != NULL)
    interstate_table_view_present (
        data,
        interstate_score_sheet_new (mm_match_get_record (match_of (data)), &scene->view.table,
                                    FALSE),
        SCORE_SHEET_WIDTH);
}

static void
on_sort_changed (MmTable *table)
{
  if (!mm_table_is_busy (table))
    mm_table_show_present (table);
}

static void
add_actions (InterstateTableView *self)
{
  static const GActionEntry entries[] = {
    { "uncover", on_uncover },
    { "tracker", on_tracker },
    { "score-sheet", on_score_sheet },
  };
  GSettings *settings = mm_settings_for (&interstate_game);
  GSimpleActionGroup *group = g_simple_action_group_new ();
  g_autoptr (GAction) prose = g_settings_create_action (settings, "prose");
  g_autoptr (GAction) sort = g_settings_create_action (settings, "sort");

  g_action_map_add_action_entries (G_ACTION_MAP (group), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (group), prose);
  g_action_map_add_action (G_ACTION_MAP (group), sort);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", G_ACTION_GROUP (group));
  g_object_set_data_full (G_OBJECT (self), "actions", group, g_object_unref);
  g_signal_connect_object (settings, "changed::sort", G_CALLBACK (on_sort_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
build (MmTable *table)
{
  InterstateTableView *self = INTERSTATE_TABLE_VIEW (table);

  add_actions (self);
  self->cockpit =
      interstate_cockpit_new (mm_match_get_names (match_of (self)), mm_table_get_log (table));
  self->hand = interstate_cockpit_get_hand (self->cockpit);
  self->boxes = interstate_cockpit_get_boxes (self->cockpit);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->cockpit));
  interstate_input_connect (self);
  g_signal_connect_object (match_of (self), "jumped", G_CALLBACK (close_dialog), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
interstate_table_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (INTERSTATE_TABLE_VIEW (widget)->cockpit));
}

static void
interstate_table_view_dispose (GObject *object)
{
  g_signal_handlers_disconnect_by_data (mm_settings_for (&interstate_game), object);
  close_dialog (INTERSTATE_TABLE_VIEW (object));

  G_OBJECT_CLASS (interstate_table_view_parent_class)->dispose (object);
}

static void
interstate_table_view_finalize (GObject *object)
{
  g_byte_array_unref (INTERSTATE_TABLE_VIEW (object)->picks);

  G_OBJECT_CLASS (interstate_table_view_parent_class)->finalize (object);
}

static void
interstate_table_view_class_init (InterstateTableViewClass *klass)
{
  static const MmLogStyle log_style = { interstate_weigh_event };
  MmTableClass *table_class = MM_TABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = interstate_table_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = interstate_table_view_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = interstate_table_view_grab_focus;
  table_class->log_style = &log_style;
  table_class->build = build;
  table_class->show_view = show_view;
  table_class->stage_move = stage_move;
  table_class->show_hint = show_hint;
  table_class->describe_view = describe_view;
  table_class->handle_key = interstate_input_handle_key;
  table_class->is_covered = is_covered;
}

static void
interstate_table_view_init (InterstateTableView *self)
{
  self->uncovered = INTERSTATE_SEATS;
  self->picked = INTERSTATE_NO_PLACE;
  self->picks = g_byte_array_new ();
}

InterstateCockpit *
interstate_table_view_get_cockpit (InterstateTableView *self)
{
  return self->cockpit;
}
