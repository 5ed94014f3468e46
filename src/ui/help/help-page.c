#include "help-page.h"

#include "mm-dialog.h"
#include "mm-locale.h"
#include "mm-picture.h"
#include "mm-widgets.h"

#define ITEM_ART 52
#define FACT_ART 36
#define STRIP_ART 120

HelpPage *
help_page_new (void)
{
  return GTK_LIST_BOX (mm_styled (
      g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL), "help-page"));
}

void
help_page_present (HelpPage *page, const char *title, GtkWindow *over, int width)
{
  g_autoptr (GtkWidget) body = g_object_ref_sink (GTK_WIDGET (page));

  if (g_strcmp0 (gtk_window_get_title (over), title) != 0 || !MM_IS_DIALOG (over))
    mm_dialog_present (mm_dialog_new (title, MM_HELP_WELCOME, body), GTK_WIDGET (over), width);
}

void
help_block (HelpPage *page, GtkWidget *child, const char *spoken, const char *classes)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable", FALSE,
                                 "selectable", FALSE, NULL);

  mm_set_spoken_name (row, spoken);
  gtk_list_box_append (page, mm_styled (row, classes));
}

GtkWidget *
help_label_new (const char *text, const char *classes)
{
  GtkWidget *label = mm_label_new (text, classes);

  g_object_set (label, "xalign", 0.0F, "justify", GTK_JUSTIFY_LEFT, "hexpand", TRUE, NULL);
  return label;
}

GtkWidget *
help_figure_new (GtkWidget *figure, const char *caption)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (column), figure);
  gtk_box_append (GTK_BOX (column), mm_label_new (caption, "caption-heading"));
  return column;
}

GtkBox *
help_title (HelpPage *page, GtkWidget *label)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_box_append (GTK_BOX (box), mm_styled (label, "title-1"));
  mm_set_spoken_name (page, gtk_label_get_text (GTK_LABEL (label)));
  help_block (page, box, gtk_label_get_text (GTK_LABEL (label)), "help-title");
  return GTK_BOX (box);
}

void
help_heading (HelpPage *page, const char *text)
{
  help_block (page, help_label_new (text, "title-3"), text, "help-heading");
}

void
help_text (HelpPage *page, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  help_block (page, help_label_new (text, "body"), text, NULL);
}

static GtkBox *
panel_new (HelpPage *page, const char *art, int art_size, const char *name, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  g_autofree char *spoken = g_strjoin ("\n", name, text, NULL);

  if (art != NULL)
    gtk_box_append (GTK_BOX (box), mm_picture_new (art, art_size, art_size));
  gtk_widget_set_valign (box, GTK_ALIGN_CENTER);
  help_block (page, box, spoken, "help-panel");
  return GTK_BOX (box);
}

void
help_item (HelpPage *page, const char *art, const char *title, const char *format, ...)
{
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  gtk_box_append (words, help_label_new (title, "heading"));
  gtk_box_append (words, help_label_new (text, "body"));
  gtk_box_append (panel_new (page, art, ITEM_ART, title, text), GTK_WIDGET (words));
}

void
help_fact (HelpPage *page, const char *art, const char *name, const char *value)
{
  GtkBox *box = panel_new (page, art, FACT_ART, name, value);

  gtk_box_append (box, help_label_new (name, NULL));
  gtk_box_append (box, mm_styled (gtk_label_new (value), "heading numeric"));
}

static GtkSizeRequestMode
get_height_for_width (GtkWidget *bin)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A list gives each row only its least height, which for a fluid picture is none. */
static void
measure_at_full_height (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  GtkWidget *strip = gtk_widget_get_first_child (bin);

  /* A centered strip is offered the whole row, but takes only its natural width. */
  if (orientation == GTK_ORIENTATION_VERTICAL && gtk_widget_get_halign (bin) == GTK_ALIGN_CENTER)
    {
      int width;

      gtk_widget_measure (strip, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width, NULL, NULL);
      for_size = MIN (for_size, width);
    }
  gtk_widget_measure (strip, orientation, for_size, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    *minimum = *natural;
}

static void
allocate_whole (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (bin), width, height, -1, NULL);
}

void
help_strip (HelpPage *page, HelpArtSize size, const char *pictures)
{
  GtkBox *strip = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, NULL);
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", strip, NULL);
  g_auto (GStrv) names = mm_split_words (pictures);

  for (GStrv art = names; *art != NULL; art++)
    {
      GtkWidget *picture = mm_picture_new_fluid (*art, STRIP_ART);

      gtk_widget_set_overflow (picture, GTK_OVERFLOW_HIDDEN);
      gtk_box_append (strip, mm_styled (picture, size == HELP_ART_WIDE ? "help-banner" : NULL));
    }
  gtk_widget_set_halign (bin, size == HELP_ART_WIDE ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_layout_manager (
      bin, gtk_custom_layout_new (get_height_for_width, measure_at_full_height, allocate_whole));
  gtk_box_append (GTK_BOX (gtk_list_box_row_get_child (gtk_list_box_get_row_at_index (page, 0))),
                  bin);
}

const char *
help_number (int number)
{
  g_autofree char *text = mm_format_number (number);

  return g_intern_string (text);
}

const char *
help_money (int dollars)
{
  g_autofree char *text = mm_format_money (dollars);

  return g_intern_string (text);
}
