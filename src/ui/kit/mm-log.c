#include "mm-log.h"

#include <glib/gi18n-lib.h>

struct _MmLog
{
  AdwBin parent_instance;

  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *lead;
  guint scroll_source;
};

G_DEFINE_FINAL_TYPE (MmLog, mm_log, ADW_TYPE_BIN)

static void
scroll_to_end (gpointer data)
{
  MmLog *self = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  self->scroll_source = 0;
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
}

/* Later, as the view does not follow a scroll that comes in the middle of its layout. */
static void
on_length_changed (MmLog *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_end, self);
}

static void
mm_log_finalize (GObject *object)
{
  g_clear_handle_id (&MM_LOG (object)->scroll_source, g_source_remove);

  G_OBJECT_CLASS (mm_log_parent_class)->finalize (object);
}

static void
mm_log_class_init (MmLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_log_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "log");
}

static void
mm_log_init (MmLog *self)
{
  GtkWidget *scroller;

  self->view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "accepts-tab", FALSE, "focus-on-click",
                    FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", 10, "right-margin", 10,
                    "top-margin", 2, "bottom-margin", 6, NULL);
  self->buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  self->lead = gtk_text_buffer_create_tag (self->buffer, NULL, "pixels-above-lines", 4, "weight",
                                           PANGO_WEIGHT_BOLD, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Game log"), -1);

  /* With no scrollbar to make room for, it can be as low as one line. */
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                           GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  adw_bin_set_child (ADW_BIN (self), scroller);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                           "changed", G_CALLBACK (on_length_changed), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mm_log_new (void)
{
  return g_object_new (MM_TYPE_LOG, NULL);
}

void
mm_log_clear (MmLog *self)
{
  gtk_text_buffer_set_text (self->buffer, "", 0);
}

void
mm_log_append (MmLog *self, const char *sentence, gboolean leads)
{
  int excess = gtk_text_buffer_get_line_count (self->buffer) - MM_LOG_LINES;
  GtkTextIter start;
  GtkTextIter end;

  if (excess > 0)
    {
      gtk_text_buffer_get_start_iter (self->buffer, &start);
      gtk_text_buffer_get_iter_at_line (self->buffer, &end, excess + MM_LOG_LINES / 4);
      gtk_text_buffer_delete (self->buffer, &start, &end);
    }

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  if (!gtk_text_iter_is_start (&end))
    gtk_text_buffer_insert (self->buffer, &end, "\n", 1);
  gtk_text_buffer_insert_with_tags (self->buffer, &end, sentence, -1, leads ? self->lead : NULL,
                                    NULL);
}
