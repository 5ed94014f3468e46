#include "interstate-tracker.h"

#include <glib/gi18n-lib.h>

#include "interstate-face.h"
#include "mm-widgets.h"

#define COLUMNS 5
#define CARD_WIDTH 60

static GtkWidget *
create_count (const InterstateView *view, InterstateCard card)
{
  guint unseen = interstate_view_count_unseen (view, card);
  /* Translators: how many of a card have not been seen, and how many there are. Keep it short. */
  g_autofree char *count = g_strdup_printf (_ ("%u of %u"), unseen, interstate_card_amounts[card]);
  g_autofree char *name = g_strjoin ("\n", interstate_card_get_name (card), count, NULL);
  GtkWidget *cell = mm_box_new (
      GTK_ORIENTATION_VERTICAL, 4,
      interstate_face_new (card, unseen == 0 ? FACE_DIMMED : 0, CARD_WIDTH),
      mm_label_new (count, unseen == 0 ? "caption dim-label" : "caption-heading"), NULL);

  gtk_widget_set_tooltip_text (cell, name);
  return mm_focus_stop_new (mm_styled (cell, "interstate-count"), name);
}

MmDialog *
interstate_tracker_new (const InterstateView *view)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-spacing", 8,
                                "column-spacing", 2, NULL);

  /* Hazards, repairs and safeties line up, and the wild fills the safeties' row. */
  for (int card = 0; card < N_CARDS; card++)
    {
      int cell = card == CARD_WILD ? CARD_25 : card + (card >= CARD_25);

      gtk_grid_attach (grid, create_count (view, card), cell % COLUMNS, cell / COLUMNS, 1, 1);
    }
  return mm_dialog_new (
      _ ("Card Tracker"), MM_HELP_INTERSTATE_CARDS,
      mm_box_new (GTK_ORIENTATION_VERTICAL, 12,
                  mm_label_new (_ ("Cards that you have not seen this round"), NULL), grid, NULL));
}
