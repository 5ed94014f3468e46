/* The pleated bench seat on which the cards lie, each above the number of its key. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* How far a card that can be played stands out, in card widths. */
#define INTERSTATE_CARD_RISE 0.07F

GtkWidget *interstate_seat_new (void);
graphene_rect_t interstate_seat_locate (GtkWidget *widget, guint place);
/* The height at which the cards fill `width` in one row or two. */
float interstate_seat_height_for (float width, guint rows);

G_END_DECLS
