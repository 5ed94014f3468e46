/* The five legs, with each driver's points for those that are done. */
#pragma once

#include <gtk/gtk.h>

#include "interstate-rules.h"

G_BEGIN_DECLS

GtkWidget *interstate_scorecard_new (void);
void interstate_scorecard_show (GtkWidget *scorecard, const InterstateTable *table);

/* A round that is not over counts as it stands. */
InterstateScore interstate_score_of_round (const InterstateTable *table, guint round, guint seat);

G_END_DECLS
