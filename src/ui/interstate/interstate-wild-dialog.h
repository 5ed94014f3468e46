/* Asks what a wild card stands for.
 *
 * Signals:
 *   chosen (InterstateCard)  OKAY was pressed on a card that can be played; the dialog has closed
 */
#pragma once

#include "interstate-view.h"
#include "mm-dialog.h"

G_BEGIN_DECLS

#define INTERSTATE_TYPE_WILD_DIALOG (interstate_wild_dialog_get_type ())
G_DECLARE_FINAL_TYPE (InterstateWildDialog, interstate_wild_dialog, INTERSTATE, WILD_DIALOG,
                      MmDialog)

/* `suggested` is selected at first; it may be CARD_NONE. The cards are sized to fit `room`. */
MmDialog *interstate_wild_dialog_new (const InterstateView *view, InterstateCard suggested,
                                      graphene_size_t room);

G_END_DECLS
