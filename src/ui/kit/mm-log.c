#include "mm-log.h"

#include <glib/gi18n-lib.h>

#include "mm-speech.h"

#define MOST_LINES 300

struct _MmLog
{
  AdwBin parent_instance;

  MmMatch *match;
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
  g_object_unref (MM_LOG (object)->match);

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

  mm_set_spoken_name (self->view, _ ("Game log"));

  /* With no scrollbar to make room for, it can be as low as one line. */
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                           GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);
  adw_bin_set_child (ADW_BIN (self), scroller);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                           "changed", G_CALLBACK (on_length_changed), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mm_log_new (MmMatch *match)
{
  MmLog *self = g_object_new (MM_TYPE_LOG, NULL);

  self->match = g_object_ref (match);
  return GTK_WIDGET (self);
}

void
mm_log_clear (MmLog *self)
{
  gtk_text_buffer_set_text (self->buffer, "", 0);
}

static void
append (MmLog *self, const char *sentence, gboolean leads)
{
  int excess = gtk_text_buffer_get_line_count (self->buffer) - MOST_LINES;
  GtkTextIter start;
  GtkTextIter end;

  if (excess > 0)
    {
      gtk_text_buffer_get_start_iter (self->buffer, &start);
      gtk_text_buffer_get_iter_at_line (self->buffer, &end, excess + MOST_LINES / 4);
      gtk_text_buffer_delete (self->buffer, &start, &end);
    }

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  if (!gtk_text_iter_is_start (&end))
    gtk_text_buffer_insert (self->buffer, &end, "\n", 1);
  gtk_text_buffer_insert_with_tags (self->buffer, &end, sentence, -1, leads ? self->lead : NULL,
                                    NULL);
}

static void
write_down (MmLog *self, MmEntry entry, const MmEvent *events, guint n_events, gboolean aloud)
{
  const MmGame *game = mm_match_get_game (self->match);
  /* A player's own doing leads, and stands out from what follows from it. */
  gboolean leads = entry.actor >= 0;

  for (guint i = 0; i < n_events; i++)
    {
      g_autofree char *sentence =
          game->describe_event (events[i], mm_match_get_names (self->match));

      if (sentence == NULL)
        continue;

      append (self, sentence, leads);
      leads = FALSE;
      if (aloud)
        mm_announce (sentence);
    }
}

void
mm_log_tell (MmLog *self, const MmBeat *beat)
{
  write_down (self, beat->entry, beat->events, beat->n_events, TRUE);
}

void
mm_log_retell (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer log)
{
  write_down (log, entry, events->items, events->len, FALSE);
}
