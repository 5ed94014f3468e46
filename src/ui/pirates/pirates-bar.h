/* The buttons under the pirates' rows: the Jolly Roger, and whatever the turn calls for. */
#pragma once

#include "pirates-helm.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_BAR (pirates_bar_get_type ())
G_DECLARE_FINAL_TYPE (PiratesBar, pirates_bar, PIRATES, BAR, GtkBox)

GtkWidget *pirates_bar_new (PiratesHelm *helm);
void pirates_bar_show (PiratesBar *self, const PiratesTable *table);
/* With no human left in the game, Trade gives way to a button that skips the rest. */
void pirates_bar_offer_ending (PiratesBar *self, gboolean offered);

G_END_DECLS
