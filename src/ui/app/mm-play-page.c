#include "mm-play-page.h"

#include "mm-tip.h"
#include "mm-widgets.h"

struct _MmPlayPage
{
  AdwBin parent_instance;

  GtkWidget *status;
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

static void
mm_play_page_class_init (MmPlayPageClass *klass)
{
}

static void
mm_play_page_init (MmPlayPage *self)
{
  self->status = mm_label_new (NULL, "status-line");
  g_object_set (self->status, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
}

GtkWidget *
mm_play_page_new (MmTable *table, GtkWidget *footer)
{
  MmPlayPage *self = g_object_new (MM_TYPE_PLAY_PAGE, NULL);

  g_signal_connect_object (table, "said", G_CALLBACK (on_said), self, G_CONNECT_SWAPPED);
  adw_bin_set_child (ADW_BIN (self), mm_box_new (GTK_ORIENTATION_VERTICAL, 0, self->status, table,
                                                 mm_tip_new (table), footer, NULL));
  return GTK_WIDGET (self);
}
