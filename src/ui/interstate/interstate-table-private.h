/* What the table's two halves share: interstate-table-view.c shows, interstate-input.c listens. */
#pragma once

#include "interstate-table-view.h"

G_BEGIN_DECLS

struct _InterstateTableView
{
  MmTable parent_instance;

  InterstateCockpit *cockpit;
  InterstateHandRow *hand;
  InterstateBoxes *boxes;
  MmDialog *dialog; /* weak; it belongs to the position, and goes with it */

  guint uncovered;   /* with two people, the seat whose cards may show, or INTERSTATE_SEATS */
  GByteArray *picks; /* for each step of the game, the place that its card was taken from */
  guint picked;
  gboolean dropped;
  gboolean carrying; /* a card is being dragged */

  GtkEventController *releases;
  guint enter_presses; /* since it was last released */
  gboolean lifting;    /* Enter is down on the cover, and has not repeated */
};

void interstate_table_view_say_status (InterstateTableView *self);
void interstate_table_view_present (InterstateTableView *self, MmDialog *dialog, int width);

void interstate_input_connect (InterstateTableView *self);
void interstate_input_choose (InterstateTableView *self, InterstateBox box);
gboolean interstate_input_handle_key (MmTable *table, guint keyval);

G_END_DECLS
