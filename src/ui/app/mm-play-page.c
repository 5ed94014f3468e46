#include "mm-play-page.h"

#include <glib/gi18n-lib.h>

#include "mm-settings.h"
#include "mm-widgets.h"

/* Rounds of turns. The table is resized as a tip comes or goes, so each waits for the next. */
#define TIP_ROUNDS 5

struct _MmPlayPage
{
  AdwBin parent_instance;

  MmTable *table;
  GtkWidget *status;
  GtkWidget *tip_bar;
  GtkWidget *tip;
  guint tip_turn; /* how many turns had been taken when the tip came */
};

G_DEFINE_FINAL_TYPE (MmPlayPage, mm_play_page, ADW_TYPE_BIN)

static void
on_said (MmPlayPage *self, const char *text, MmTone tone)
{
  if (tone == MM_TONE_PLAIN && g_str_equal (text, gtk_label_get_text (GTK_LABEL (self->status))))
    return;

  gtk_label_set_text (GTK_LABEL (self->status), text);
  /* A hint gives its reason too, which takes more room in a narrow window. */
  gtk_label_set_lines (GTK_LABEL (self->status), tone == MM_TONE_HINT ? 4 : 2);
  gtk_widget_set_tooltip_text (self->status, text);
  mm_set_style (self->status, "refusal", tone == MM_TONE_REFUSAL);
  mm_set_style (self->status, "hint", tone == MM_TONE_HINT);
  mm_announce (text);
}

static const MmRecord *
record_of (MmPlayPage *self)
{
  return mm_match_get_record (mm_table_get_match (self->table));
}

static void
hide_tip (MmPlayPage *self)
{
  gtk_widget_set_visible (self->tip_bar, FALSE);
}

static void
on_tip (MmPlayPage *self, const char *text)
{
  self->tip_turn = mm_history_get_standing (record_of (self)->history).turns;
  gtk_label_set_text (GTK_LABEL (self->tip), text);
  gtk_widget_set_visible (self->tip_bar, TRUE);
  mm_announce (text);
}

static void
on_settled (MmPlayPage *self)
{
  const MmHistory *history = record_of (self)->history;

  if (mm_table_can_act (self->table)
      && mm_history_get_standing (history).turns
             >= self->tip_turn + TIP_ROUNDS * history->setup.n_seats)
    hide_tip (self);
}

static void
on_no_more_tips (MmPlayPage *self)
{
  g_settings_set_boolean (mm_settings (), "tips", FALSE);
  hide_tip (self);
}

static GtkWidget *
create_tip_button (MmPlayPage *self, const char *icon, const char *name, GCallback callback)
{
  GtkWidget *button = mm_styled (mm_icon_button_new (icon, name, NULL), "flat circular");

  gtk_widget_set_focus_on_click (button, FALSE);
  g_signal_connect_swapped (button, "clicked", callback, self);
  return button;
}

static void
mm_play_page_class_init (MmPlayPageClass *klass)
{
}

static void
mm_play_page_init (MmPlayPage *self)
{
  self->status = mm_label_new (NULL, "status-line");
  g_object_set (self->status, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  self->tip = mm_label_new (NULL, NULL);
  gtk_widget_set_hexpand (self->tip, TRUE);
  self->tip_bar =
      mm_styled (mm_box_new (GTK_ORIENTATION_HORIZONTAL, 2, self->tip,
                             create_tip_button (self, "notifications-disabled-symbolic",
                                                _ ("No More Tips"), G_CALLBACK (on_no_more_tips)),
                             create_tip_button (self, "window-close-symbolic", _ ("Close the Tip"),
                                                G_CALLBACK (hide_tip)),
                             NULL),
                 "notice tip");
  hide_tip (self);
}

GtkWidget *
mm_play_page_new (MmTable *table, GtkWidget *footer)
{
  MmPlayPage *self = g_object_new (MM_TYPE_PLAY_PAGE, NULL);

  self->table = table;
  g_signal_connect_object (table, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "tip", G_CALLBACK (on_tip), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), mm_box_new (GTK_ORIENTATION_VERTICAL, 0, self->status, table,
                                                 self->tip_bar, footer, NULL));
  return GTK_WIDGET (self);
}
