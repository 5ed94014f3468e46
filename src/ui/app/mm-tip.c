#include "mm-tip.h"

#include <glib/gi18n-lib.h>

#include "mm-settings.h"
#include "mm-widgets.h"

/* Rounds of turns. A bar resizes the table as it comes or goes, so each tip waits for the next. */
#define TIP_ROUNDS 5
/* How much of the log has to be left for a tip to come there, and for it to stay. */
#define LOG_LEFT_TO_COME 80
#define LOG_LEFT_TO_STAY 10
#define NARROW_LOG 300

struct _MmTip
{
  AdwBin parent_instance;

  MmTable *table;
  GtkWidget *note;
  GtkWidget *label;
  GtkWidget *buttons;
  guint turn; /* how many turns had been taken when it came */
};

G_DEFINE_FINAL_TYPE (MmTip, mm_tip, ADW_TYPE_BIN)

static MmLog *
log_of (MmTip *self)
{
  return MM_LOG (mm_table_get_log (self->table));
}

static const MmHistory *
history_of (MmTip *self)
{
  return mm_match_get_record (mm_table_get_match (self->table))->history;
}

static void
hide (MmTip *self)
{
  if (gtk_widget_get_focus_child (self->note) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
  adw_bin_set_child (ADW_BIN (self), NULL);
  mm_log_pin (log_of (self), NULL);
}

static void
stack_buttons (MmTip *self, gboolean stacked)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->buttons),
                                  stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
}

static void
move_unless_log_keeps (MmTip *self, int least_left)
{
  GtkWidget *log = GTK_WIDGET (log_of (self));
  int width = gtk_widget_get_width (log);
  int height = 0;

  if (!gtk_widget_is_ancestor (self->note, log))
    return;

  stack_buttons (self, width < NARROW_LOG);
  if (width > 0)
    gtk_widget_measure (self->note, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  if (gtk_widget_get_height (log) - height >= least_left)
    return;

  hide (self);
  stack_buttons (self, FALSE);
  adw_bin_set_child (ADW_BIN (self), self->note);
}

static void
on_tip (MmTip *self, const char *text)
{
  self->turn = mm_history_get_standing (history_of (self)).turns;
  gtk_label_set_text (GTK_LABEL (self->label), text);
  if (gtk_widget_get_parent (self->note) == NULL)
    {
      mm_log_pin (log_of (self), self->note);
      move_unless_log_keeps (self, LOG_LEFT_TO_COME);
    }
  mm_announce (text);
}

static void
on_log_resized (MmTip *self)
{
  move_unless_log_keeps (self, LOG_LEFT_TO_STAY);
}

static void
on_settled (MmTip *self)
{
  const MmHistory *history = history_of (self);

  if (mm_table_can_act (self->table)
      && mm_history_get_standing (history).turns
             >= self->turn + TIP_ROUNDS * history->setup.n_seats)
    hide (self);
}

static void
on_no_more_tips (MmTip *self)
{
  g_settings_set_boolean (mm_settings (), "tips", FALSE);
  hide (self);
}

static GtkWidget *
create_button (MmTip *self, const char *icon, const char *name, GCallback callback)
{
  GtkWidget *button = mm_styled (mm_icon_button_new (icon, name, NULL), "flat circular");

  gtk_widget_set_focus_on_click (button, FALSE);
  g_signal_connect_object (button, "clicked", callback, self, G_CONNECT_SWAPPED);
  return button;
}

static void
mm_tip_finalize (GObject *object)
{
  g_object_unref (MM_TIP (object)->note);

  G_OBJECT_CLASS (mm_tip_parent_class)->finalize (object);
}

static void
mm_tip_class_init (MmTipClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_tip_finalize;
}

static void
mm_tip_init (MmTip *self)
{
  self->label = mm_label_new (NULL, NULL);
  self->buttons = mm_box_new (
      GTK_ORIENTATION_HORIZONTAL, 2,
      create_button (self, "notifications-disabled-symbolic", _ ("No More Tips"),
                     G_CALLBACK (on_no_more_tips)),
      create_button (self, "window-close-symbolic", _ ("Close the Tip"), G_CALLBACK (hide)), NULL);
  gtk_widget_set_hexpand (self->label, TRUE);
  gtk_widget_set_valign (self->buttons, GTK_ALIGN_CENTER);
  self->note = g_object_ref_sink (mm_styled (
      mm_box_new (GTK_ORIENTATION_HORIZONTAL, 2, self->label, self->buttons, NULL), "notice tip"));
  mm_table_let_clicks_through (self->note);
}

GtkWidget *
mm_tip_new (MmTable *table)
{
  MmTip *self = g_object_new (MM_TYPE_TIP, NULL);

  self->table = table;
  g_signal_connect_object (table, "tip", G_CALLBACK (on_tip), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (log_of (self), "resized", G_CALLBACK (on_log_resized), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
