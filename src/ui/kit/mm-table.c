#include "mm-table.h"

#include <glib/gi18n-lib.h>

#include "mm-settings.h"
#include "mm-sound.h"
#include "mm-widgets.h"

#define CLICKS_THROUGH_CLASS "clicks-through"
/* After a jump, the log is refilled from this many steps back. */
#define RETOLD_STEPS 120

typedef struct
{
  MmMatch *match;
  MmTimeline *timeline;
  MmLog *log;
  GQueue moves;     /* the first is being shown; the match is held while there are any */
  guint told_beats; /* of the first move */
  MmMove *last_move;
} MmTablePrivate;

enum
{
  SAID,
  TIP,
  SETTLED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MmTable, mm_table, ADW_TYPE_BIN)

static MmTablePrivate *
private_of (gpointer self)
{
  return mm_table_get_instance_private (self);
}

static void
tell_beats (GtkWidget *widget, double progress, gpointer count)
{
  MmTablePrivate *priv = private_of (widget);

  while (priv->told_beats < *(guint *) count)
    mm_log_tell (priv->log,
                 mm_move_get_beat (g_queue_peek_head (&priv->moves), priv->told_beats++));
}

/* Works out the log and the last move again, so that they are the same however we came here. */
static void
recall_the_past (MmTable *self)
{
  MmTablePrivate *priv = private_of (self);

  g_clear_pointer (&priv->last_move, mm_move_unref);
  mm_log_clear (priv->log);
  priv->last_move =
      mm_move_recall (mm_match_get_record (priv->match)->history, mm_match_get_viewer (priv->match),
                      RETOLD_STEPS, mm_log_retell, priv->log);
}

static void
on_hint_changed (MmTable *self)
{
  MmMatch *match = private_of (self)->match;
  const MmTurn *hint = mm_match_get_hint (match);
  g_autofree char *reason = NULL;

  if (mm_table_is_busy (self))
    return;

  MM_TABLE_GET_CLASS (self)->show_hint (self, hint);
  if (hint == NULL)
    return;

  reason = mm_match_get_game (match)->explain (mm_match_get_view (match), hint);
  g_signal_emit (self, signals[SAID], 0, reason, MM_TONE_HINT);
  mm_sound_play ("hint");
}

void
mm_table_show_present (MmTable *self)
{
  MM_TABLE_GET_CLASS (self)->show_view (self, mm_match_get_view (private_of (self)->match));
  on_hint_changed (self);
}

static void
stage_first_move (MmTable *self)
{
  MmTablePrivate *priv = private_of (self);

  priv->told_beats = 0;
  MM_TABLE_GET_CLASS (self)->stage_move (self, g_queue_peek_head (&priv->moves), priv->timeline);
  mm_timeline_play (priv->timeline);
}

static void
settle (MmTable *self, gboolean held)
{
  g_autoptr (MmMatch) match = g_object_ref (private_of (self)->match);

  mm_table_show_present (self);
  g_signal_emit (self, signals[SETTLED], 0);
  if (held)
    mm_match_release (match);
}

static void
on_move_shown (GtkWidget *widget)
{
  MmTable *self = MM_TABLE (widget);
  MmTablePrivate *priv = private_of (self);
  g_autoptr (MmMove) move = g_queue_peek_head (&priv->moves);

  tell_beats (widget, 1, &move->beats->len);
  g_queue_pop_head (&priv->moves);

  /* A purchase, which chance does not follow, leaves the last move marked. */
  if (move->beats->len > 1 || mm_match_is_over (priv->match))
    {
      g_clear_pointer (&priv->last_move, mm_move_unref);
      priv->last_move = mm_move_ref (move);
    }

  if (mm_table_is_busy (self))
    stage_first_move (self);
  else
    settle (self, TRUE);
}

static void
on_played (MmTable *self, MmMove *move)
{
  MmTablePrivate *priv = private_of (self);

  g_queue_push_tail (&priv->moves, mm_move_ref (move));
  if (priv->moves.length == 1)
    {
      mm_match_hold (priv->match);
      stage_first_move (self);
    }
}

/* Returns whether the match was being held for them. */
static gboolean
drop_moves (MmTable *self)
{
  MmTablePrivate *priv = private_of (self);
  gboolean held = mm_table_is_busy (self);

  mm_timeline_clear (priv->timeline);
  g_queue_clear_full (&priv->moves, (GDestroyNotify) mm_move_unref);
  return held;
}

static void
on_jumped (MmTable *self)
{
  gboolean held = drop_moves (self);

  recall_the_past (self);
  settle (self, held);
}

static void
skip (MmTable *self)
{
  if (MM_TABLE_GET_CLASS (self)->skipping != NULL)
    MM_TABLE_GET_CLASS (self)->skipping (self);
  mm_timeline_skip (private_of (self)->timeline);
}

static void
on_pressed (GtkGestureClick *gesture, int n_press, double x, double y, MmTable *self)
{
  if (!mm_timeline_is_moving (private_of (self)->timeline))
    return;

  for (GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
       widget != NULL; widget = gtk_widget_get_parent (widget))
    if (gtk_widget_has_css_class (widget, CLICKS_THROUGH_CLASS))
      return;

  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  skip (self);
}

gboolean
mm_table_press_key (MmTable *self, guint keyval)
{
  MmTablePrivate *priv = private_of (self);
  const MmTurn *hint = mm_match_get_hint (priv->match);

  if (mm_timeline_is_moving (priv->timeline) && keyval != GDK_KEY_Tab
      && keyval != GDK_KEY_ISO_Left_Tab)
    {
      skip (self);
      return TRUE;
    }

  if (keyval == GDK_KEY_i)
    {
      g_autofree char *state =
          MM_TABLE_GET_CLASS (self)->describe_view (self, mm_match_get_view (priv->match));

      mm_announce (state);
      return TRUE;
    }

  if (hint != NULL && mm_table_can_act (self))
    {
      MmTurn turn = *hint;

      if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
        return mm_match_submit_turn (priv->match, &turn, NULL);

      /* Any other key is the player's own idea, and Enter must then follow that. */
      mm_match_set_hint (priv->match, NULL);
      mm_table_show_present (self);
    }
  return MM_TABLE_GET_CLASS (self)->handle_key (self, keyval);
}

void
mm_table_leave (MmTable *self)
{
  MmMatch *match = private_of (self)->match;

  if (g_signal_handlers_disconnect_by_func (match, on_played, self) == 0)
    return;

  g_signal_handlers_disconnect_by_data (match, self);
  mm_match_stop (match);
  if (drop_moves (self))
    mm_match_release (match);
}

static void
mm_table_dispose (GObject *object)
{
  mm_table_leave (MM_TABLE (object));

  G_OBJECT_CLASS (mm_table_parent_class)->dispose (object);
}

static void
mm_table_finalize (GObject *object)
{
  MmTablePrivate *priv = private_of (object);

  g_clear_pointer (&priv->last_move, mm_move_unref);
  mm_timeline_free (priv->timeline);
  g_object_unref (priv->log);
  g_object_unref (priv->match);

  G_OBJECT_CLASS (mm_table_parent_class)->finalize (object);
}

static void
mm_table_class_init (MmTableClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mm_table_dispose;
  G_OBJECT_CLASS (klass)->finalize = mm_table_finalize;
  GTK_WIDGET_CLASS (klass)->focus = mm_focus_children;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);

  signals[SAID] = g_signal_new ("said", MM_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_UINT);
  signals[TIP] = g_signal_new ("tip", MM_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SETTLED] = g_signal_new ("settled", MM_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

static void
mm_table_init (MmTable *self)
{
  MmTablePrivate *priv = private_of (self);
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, "propagation-phase",
                                    GTK_PHASE_CAPTURE, NULL);

  priv->timeline = mm_timeline_new (GTK_WIDGET (self), on_move_shown);
  mm_set_spoken_name (self, _ ("Table"));
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

MmTable *
mm_table_new (GType type, MmMatch *match)
{
  MmTable *self = g_object_new (type, "hexpand", TRUE, "vexpand", TRUE, NULL);

  private_of (self)->match = g_object_ref (match);
  private_of (self)->log =
      MM_LOG (g_object_ref_sink (mm_log_new (match, MM_TABLE_GET_CLASS (self)->log_style)));
  g_signal_connect_swapped (match, "played", G_CALLBACK (on_played), self);
  g_signal_connect_swapped (match, "jumped", G_CALLBACK (on_jumped), self);
  g_signal_connect_swapped (match, "hint-changed", G_CALLBACK (on_hint_changed), self);
  MM_TABLE_GET_CLASS (self)->build (self);
  recall_the_past (self);
  return self;
}

MmMatch *
mm_table_get_match (MmTable *self)
{
  return private_of (self)->match;
}

MmTimeline *
mm_table_get_timeline (MmTable *self)
{
  return private_of (self)->timeline;
}

GtkWidget *
mm_table_get_log (MmTable *self)
{
  return GTK_WIDGET (private_of (self)->log);
}

const MmMove *
mm_table_get_last_move (MmTable *self)
{
  return private_of (self)->last_move;
}

gboolean
mm_table_is_busy (MmTable *self)
{
  return private_of (self)->moves.length > 0;
}

gboolean
mm_table_can_act (MmTable *self)
{
  const MmTableClass *klass = MM_TABLE_GET_CLASS (self);

  return !mm_table_is_busy (self) && mm_match_awaits_human (private_of (self)->match)
         && (klass->is_covered == NULL || !klass->is_covered (self));
}

void
mm_table_tell_beat (MmTable *self, double time, guint beat)
{
  guint count = beat + 1;

  mm_timeline_add (private_of (self)->timeline, time, 0, tell_beats, &count, sizeof count);
}

void
mm_table_set_status (MmTable *self, const char *text)
{
  g_signal_emit (self, signals[SAID], 0, text, MM_TONE_PLAIN);
}

void
mm_table_refuse (MmTable *self, const char *reason, const char *sound)
{
  g_signal_emit (self, signals[SAID], 0, reason, MM_TONE_REFUSAL);
  mm_sound_play (sound);
}

gboolean
mm_table_offer_tip (MmTable *self, const char *id, const char *text)
{
  if (mm_match_is_review (private_of (self)->match) || !mm_settings_use_up_tip (id))
    return FALSE;

  g_signal_emit (self, signals[TIP], 0, text);
  return TRUE;
}

void
mm_table_present_dialog (MmTable *self, MmDialog *dialog, int width)
{
  MmMatch *match = private_of (self)->match;

  mm_match_hold (match);
  g_signal_connect_object (dialog, "unrealize", G_CALLBACK (mm_match_release), match,
                           G_CONNECT_SWAPPED);
  mm_dialog_present (dialog, GTK_WIDGET (self), width);
}

void
mm_table_let_clicks_through (GtkWidget *widget)
{
  gtk_widget_add_css_class (widget, CLICKS_THROUGH_CLASS);
}
