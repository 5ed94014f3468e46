#include "interstate-scorecard.h"

#include <glib/gi18n-lib.h>

#include "interstate-paint.h"
#include "interstate-phrases.h"
#include "mm-locale.h"
#include "mm-picture.h"
#include "mm-widgets.h"

#define TOTAL_ROW (INTERSTATE_ROUNDS + 1)

/* As wide as most scores will get, so that the table keeps its size as they grow. */
static GtkWidget *
create_points (void)
{
  return g_object_new (GTK_TYPE_LABEL, "width-chars", 5, NULL);
}

GtkWidget *
interstate_scorecard_new (void)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, NULL);

  for (int seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      GtkWidget *car = mm_picture_new (interstate_car_art[seat].side, 43, 18);

      gtk_widget_set_margin_start (car, 6);
      gtk_grid_attach (grid, mm_flush_right (car), seat + 1, 0, 1, 1);
    }
  for (int row = 1; row <= TOTAL_ROW; row++)
    {
      const char *style = row == TOTAL_ROW ? "interstate-total" : NULL;
      GtkWidget *leg =
          mm_line_new (row == TOTAL_ROW ? _ ("Total") : interstate_leg_get_name (row), style);

      gtk_widget_set_hexpand (leg, TRUE);
      gtk_grid_attach (grid, leg, 0, row, 1, 1);
      for (int seat = 0; seat < INTERSTATE_SEATS; seat++)
        gtk_grid_attach (grid, mm_styled (mm_flush_right (create_points ()), style), seat + 1, row,
                         1, 1);
    }
  return mm_styled (grid, "numeric");
}

static guint
count_points (const InterstateTable *table, guint row, guint seat)
{
  if (row == TOTAL_ROW)
    return interstate_standing (table, seat);
  return interstate_score_sum (interstate_score_of_round (table, row, seat));
}

InterstateScore
interstate_score_of_round (const InterstateTable *table, guint round, guint seat)
{
  return round <= table->rounds_scored ? table->scores[round - 1][seat]
                                       : interstate_score_so_far (&table->cars[seat]);
}

void
interstate_scorecard_show (GtkWidget *scorecard, const InterstateTable *table)
{
  for (int row = 1; row <= TOTAL_ROW; row++)
    for (int column = 0; column <= INTERSTATE_SEATS; column++)
      {
        GtkWidget *label = gtk_grid_get_child_at (GTK_GRID (scorecard), column, row);
        gboolean to_come = row != TOTAL_ROW && row > table->round;
        g_autofree char *points = NULL;

        mm_set_style (label, "interstate-present", row == table->round);
        mm_set_style (label, "dim-label", to_come);
        if (column == 0)
          continue;

        points = to_come ? g_strdup ("–")
                         : mm_format_number ((int) count_points (table, row, column - 1));
        gtk_label_set_label (GTK_LABEL (label), points);
      }
}
