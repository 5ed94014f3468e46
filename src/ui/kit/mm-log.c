#include "mm-log.h"

#include <glib/gi18n-lib.h>

#include "mm-widgets.h"

#define MOST_LINES 300
#define MARGIN 10
#define ASIDE_MARGIN 22

struct _MmLog
{
  AdwBin parent_instance;

  MmMatch *match;
  const MmLogStyle *style;
  AdwBin *pinned;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkTextTag *tags[MM_LOG_SUMMED + 1];
  GArray *run;    /* of MmEvent, which the end of the text sums up */
  int run_length; /* in characters */
  guint scroll_source;
};

static guint resized_signal;

G_DEFINE_FINAL_TYPE (MmLog, mm_log, ADW_TYPE_BIN)

static void
scroll_to_end (gpointer data)
{
  MmLog *self = data;
  GtkAdjustment *adjustment = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));

  self->scroll_source = 0;
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  g_signal_emit (self, resized_signal, 0);
}

/* Later, as the view does not follow a scroll that comes in the middle of its layout. */
static void
on_length_changed (MmLog *self)
{
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (scroll_to_end, self);
}

/* How many pixels show of a line that the top edge cuts through. */
static int
measure_sliver (MmLog *self)
{
  GdkRectangle visible;
  GdkRectangle line;
  GtkTextIter iter;

  gtk_text_view_get_visible_rect (self->view, &visible);
  gtk_text_view_get_iter_at_location (self->view, &iter, MARGIN, visible.y);
  gtk_text_view_get_iter_location (self->view, &iter, &line);
  /* There is nothing to lose above the letters. */
  return visible.y - line.y > line.height / 5 ? MAX (line.y + line.height - visible.y, 0) : 0;
}

static void
mm_log_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int sliver = measure_sliver (MM_LOG (widget));

  gtk_snapshot_push_clip (snapshot,
                          &GRAPHENE_RECT_INIT (0, sliver, gtk_widget_get_width (widget),
                                               MAX (gtk_widget_get_height (widget) - sliver, 0)));
  GTK_WIDGET_CLASS (mm_log_parent_class)->snapshot (widget, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
mm_log_finalize (GObject *object)
{
  g_clear_handle_id (&MM_LOG (object)->scroll_source, g_source_remove);
  g_object_unref (MM_LOG (object)->match);
  g_array_unref (MM_LOG (object)->run);

  G_OBJECT_CLASS (mm_log_parent_class)->finalize (object);
}

static void
mm_log_class_init (MmLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_log_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = mm_log_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "log");

  resized_signal =
      g_signal_new ("resized", MM_TYPE_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mm_log_init (MmLog *self)
{
  GtkWidget *scroller;

  self->view =
      g_object_new (GTK_TYPE_TEXT_VIEW, "editable", FALSE, "accepts-tab", FALSE, "focus-on-click",
                    FALSE, "wrap-mode", GTK_WRAP_WORD_CHAR, "left-margin", MARGIN, "right-margin",
                    MARGIN, "pixels-above-lines", 4, "top-margin", 1, "bottom-margin", 6, NULL);
  self->buffer = gtk_text_view_get_buffer (self->view);
  gtk_text_buffer_set_enable_undo (self->buffer, FALSE);
  self->tags[MM_LOG_NEWS] =
      gtk_text_buffer_create_tag (self->buffer, NULL, "weight", PANGO_WEIGHT_BOLD, NULL);
  self->tags[MM_LOG_ASIDE] = self->tags[MM_LOG_SUMMED] =
      gtk_text_buffer_create_tag (self->buffer, NULL, "pixels-above-lines", 0, "left-margin",
                                  ASIDE_MARGIN, "right-margin", ASIDE_MARGIN, NULL);
  self->run = g_array_new (FALSE, FALSE, sizeof (MmEvent));

  mm_set_spoken_name (self->view, _ ("Game log"));

  /* With no scrollbar to make room for, it can be as low as one line. */
  scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "hscrollbar-policy",
                           GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, "vexpand",
                           TRUE, NULL);
  self->pinned = ADW_BIN (adw_bin_new ());
  adw_bin_set_child (ADW_BIN (self),
                     mm_box_new (GTK_ORIENTATION_VERTICAL, 0, scroller, self->pinned, NULL));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller)),
                           "changed", G_CALLBACK (on_length_changed), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mm_log_new (MmMatch *match, const MmLogStyle *style)
{
  MmLog *self = g_object_new (MM_TYPE_LOG, NULL);

  self->match = g_object_ref (match);
  self->style = style;
  return GTK_WIDGET (self);
}

void
mm_log_pin (MmLog *self, GtkWidget *note)
{
  adw_bin_set_child (self->pinned, note);
}

void
mm_log_clear (MmLog *self)
{
  gtk_text_buffer_set_text (self->buffer, "", 0);
  g_array_set_size (self->run, 0);
}

static void
append (MmLog *self, const char *sentence, MmLogWeight weight)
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
  gtk_text_buffer_insert_with_tags (self->buffer, &end, sentence, -1, self->tags[weight], NULL);
}

static void
extend_run (MmLog *self, MmEvent event)
{
  g_autofree char *sum = NULL;
  GtkTextIter start;
  GtkTextIter end;

  /* A retelling that begins inside a run would get its sum wrong. */
  if (gtk_text_buffer_get_char_count (self->buffer) == 0)
    return;

  if (self->run->len > 0)
    {
      gtk_text_buffer_get_end_iter (self->buffer, &end);
      start = end;
      gtk_text_iter_backward_chars (&start, self->run_length + 1);
      gtk_text_buffer_delete (self->buffer, &start, &end);
    }
  g_array_append_val (self->run, event);
  sum = self->style->sum_up (&g_array_index (self->run, MmEvent, 0), self->run->len,
                             mm_match_get_names (self->match));
  self->run_length = (int) g_utf8_strlen (sum, -1);
  append (self, sum, MM_LOG_SUMMED);
}

static void
write_down (MmLog *self, const MmEvent *events, guint n_events, gboolean aloud)
{
  const MmGame *game = mm_match_get_game (self->match);

  for (guint i = 0; i < n_events; i++)
    {
      g_autofree char *sentence =
          game->describe_event (events[i], mm_match_get_names (self->match));
      MmLogWeight weight = self->style->weigh (events[i]);

      if (sentence == NULL)
        continue;

      if (weight == MM_LOG_SUMMED)
        extend_run (self, events[i]);
      else
        {
          g_array_set_size (self->run, 0);
          append (self, sentence, weight);
        }
      if (aloud)
        mm_announce (sentence);
    }
}

void
mm_log_tell (MmLog *self, const MmBeat *beat)
{
  write_down (self, beat->events, beat->n_events, TRUE);
}

void
mm_log_retell (const MmHistory *history, MmEntry entry, const MmEvents *events, gpointer log)
{
  write_down (log, events->items, events->len, FALSE);
}
