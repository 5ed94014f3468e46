#include "interstate-score-sheet.h"

#include <glib/gi18n-lib.h>

#include "interstate-billboard.h"
#include "interstate-game.h"
#include "interstate-jingles.h"
#include "interstate-paint.h"
#include "interstate-phrases.h"
#include "interstate-scorecard.h"
#include "mm-locale.h"
#include "mm-picture.h"
#include "mm-settings.h"
#include "mm-sound.h"
#include "mm-widgets.h"

typedef enum
{
  ROW_MILEAGE,
  ROW_TRIP,
  ROW_SHUTOUT,
  ROW_SAFETIES,
  ROW_BONUSES,
  ROW_ROUND,
  ROW_TOTAL,
  N_ROWS,
} Row;

struct _InterstateScoreSheet
{
  MmDialog parent_instance;

  InterstateTable table;
  GStrv names;
  guint32 seed;
  guint fans;
  guint round;
  AdwBin *page;
};

G_DEFINE_FINAL_TYPE (InterstateScoreSheet, interstate_score_sheet, MM_TYPE_DIALOG)

static guint
count_points (InterstateScoreSheet *self, Row row, guint seat)
{
  InterstateScore score = interstate_score_of_round (&self->table, self->round, seat);
  guint points[N_ROWS] = { score.miles,    score.trip,    score.shutout,
                           score.safeties, score.bonuses, interstate_score_sum (score) };

  for (guint round = 1; round <= self->round; round++)
    points[ROW_TOTAL] +=
        interstate_score_sum (interstate_score_of_round (&self->table, round, seat));
  return points[row];
}

/* It wraps only between words, so that the names give way first. */
static GtkWidget *
create_title (const char *text, const char *style)
{
  return mm_styled (g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0F,
                                  "hexpand", TRUE, NULL),
                    style);
}

static void
add_row (InterstateScoreSheet *self, GtkGrid *grid, Row row)
{
  static const char *const titles[N_ROWS] = {
    /* Translators: the lines of the score sheet. A Shut Out is a round in which the rival never
     * moved. */
    N_ ("Mileage"),       N_ ("Completed Trip"), N_ ("Shut Out"), N_ ("Safeties"),
    N_ ("Point Bonuses"), N_ ("This Round"),     N_ ("Total"),
  };
  const char *style = row == ROW_TOTAL ? "title-4" : row == ROW_ROUND ? "interstate-total" : NULL;

  gtk_grid_attach (grid, create_title (_ (titles[row]), style), 0, (int) row + 1, 1, 1);
  for (int seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      guint points = count_points (self, row, seat);
      g_autofree char *number = mm_format_number ((int) points);
      g_autofree char *name = g_strjoin ("\n", _ (titles[row]), self->names[seat], number, NULL);
      GtkWidget *cell = mm_styled (mm_flush_right (gtk_label_new (number)), style);

      mm_set_style (cell, "interstate-nothing", points == 0);
      gtk_grid_attach (grid, mm_focus_stop_new (cell, name), seat + 1, (int) row + 1, 1, 1);
    }
}

static GtkWidget *
create_items (InterstateScoreSheet *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, NULL);

  gtk_grid_attach (grid, create_title (interstate_leg_get_name (self->round), "title-4"), 0, 0, 1,
                   1);
  for (int seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      GtkWidget *car = mm_flush_right (mm_picture_new (interstate_car_art[seat].side, 58, 24));
      GtkWidget *name = mm_flush_right (mm_line_new (self->names[seat], "heading"));

      gtk_label_set_max_width_chars (GTK_LABEL (name), 12);
      gtk_grid_attach (grid,
                       mm_styled (mm_box_new (GTK_ORIENTATION_VERTICAL, 0, car, name, NULL),
                                  "interstate-driver"),
                       seat + 1, 0, 1, 1);
    }
  for (Row row = 0; row < N_ROWS; row++)
    add_row (self, grid, row);
  return mm_styled (grid, "interstate-items numeric");
}

static gboolean
has_poem (InterstateScoreSheet *self)
{
  return self->round <= self->table.rounds_scored
         && g_settings_get_boolean (mm_settings_for (&interstate_game), "prose");
}

static void
turn_to (InterstateScoreSheet *self, guint round)
{
  g_autofree char *title = interstate_phrase_round (round);
  GtkWidget *page;

  self->round = round;
  page = mm_box_new (GTK_ORIENTATION_VERTICAL, 12, create_items (self), NULL);
  if (has_poem (self))
    gtk_box_append (GTK_BOX (page), interstate_billboard_new (
                                        round, interstate_jingle_for (&self->table, round,
                                                                      self->seed, self->fans)));
  adw_bin_set_child (self->page, page);
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.back", round > 1);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "sheet.forth", round < self->table.round);
}

static void
on_leaf (GtkWidget *widget, const char *action, GVariant *parameter)
{
  InterstateScoreSheet *self = INTERSTATE_SCORE_SHEET (widget);

  turn_to (self, g_str_equal (action, "sheet.back") ? self->round - 1 : self->round + 1);
}

static void
interstate_score_sheet_finalize (GObject *object)
{
  g_strfreev (INTERSTATE_SCORE_SHEET (object)->names);

  G_OBJECT_CLASS (interstate_score_sheet_parent_class)->finalize (object);
}

static void
interstate_score_sheet_class_init (InterstateScoreSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = interstate_score_sheet_finalize;
  gtk_widget_class_install_action (widget_class, "sheet.back", NULL, on_leaf);
  gtk_widget_class_install_action (widget_class, "sheet.forth", NULL, on_leaf);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
}

static void
interstate_score_sheet_init (InterstateScoreSheet *self)
{
  self->page = ADW_BIN (adw_bin_new ());
  mm_dialog_set_body (MM_DIALOG (self), NULL, MM_HELP_INTERSTATE_SCORING, GTK_WIDGET (self->page));
}

MmDialog *
interstate_score_sheet_new (const MmRecord *record, const InterstateTable *table,
                            gboolean round_ended)
{
  InterstateScoreSheet *self = g_object_new (INTERSTATE_TYPE_SCORE_SHEET, NULL);
  AdwHeaderBar *header_bar = mm_dialog_get_header_bar (MM_DIALOG (self));

  self->table = *table;
  self->names = mm_record_dup_names (record);
  self->seed = record->history->seed;
  self->fans = mm_record_get_humans (record);
  if (table->round > 1)
    {
      adw_header_bar_pack_start (
          header_bar,
          mm_icon_button_new ("go-previous-symbolic", _ ("Earlier Round"), "sheet.back"));
      adw_header_bar_pack_start (
          header_bar, mm_icon_button_new ("go-next-symbolic", _ ("Later Round"), "sheet.forth"));
    }
  turn_to (self, table->round);

  if (round_ended)
    {
      mm_dialog_add_close_button (
          MM_DIALOG (self), table->phase == INTERSTATE_OVER ? _ ("_See Who Won") : _ ("_Drive On"),
          TRUE);
      if (has_poem (self))
        mm_sound_play ("jingle");
    }
  return MM_DIALOG (self);
}
