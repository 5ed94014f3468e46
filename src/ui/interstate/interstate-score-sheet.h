/* A round's points, item by item, with the sponsor's poem. It can leaf through the earlier rounds.
 */
#pragma once

#include "interstate-rules.h"
#include "mm-dialog.h"
#include "mm-record.h"

G_BEGIN_DECLS

#define INTERSTATE_TYPE_SCORE_SHEET (interstate_score_sheet_get_type ())
G_DECLARE_FINAL_TYPE (InterstateScoreSheet, interstate_score_sheet, INTERSTATE, SCORE_SHEET,
                      MmDialog)

/* With `round_ended`, it has a button that leads on. */
MmDialog *interstate_score_sheet_new (const MmRecord *record, const InterstateTable *table,
                                      gboolean round_ended);

G_END_DECLS
