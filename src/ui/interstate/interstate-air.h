/* The layer above the table: cards in flight, and a banner. Nothing under it is redrawn for them.
 */
#pragma once

#include <gtk/gtk.h>

#include "interstate-cards.h"

G_BEGIN_DECLS

#define INTERSTATE_AIR_LANES 16

typedef struct
{
  InterstateCard card; /* CARD_NONE for a back */
  graphene_rect_t box; /* narrower than a card while it turns over */
  float angle;         /* in degrees */
  float full_width;    /* the card is drawn once, this wide, and then scaled */
} InterstatePose;

#define INTERSTATE_TYPE_AIR (interstate_air_get_type ())
G_DECLARE_FINAL_TYPE (InterstateAir, interstate_air, INTERSTATE, AIR, GtkWidget)

/* Each lane holds one card, above those of lower lanes. A NULL pose empties it. */
void interstate_air_set_card (InterstateAir *self, guint lane, const InterstatePose *pose);
/* A banner across the middle of `area`, grown to `scale`. At 0 it is gone. */
void interstate_air_set_banner (InterstateAir *self, const char *text, graphene_rect_t area,
                                float scale);
void interstate_air_clear (InterstateAir *self);
/* The cards in flight, with the bit of CARD_NONE for any backs. */
InterstateCards interstate_air_get_cards (InterstateAir *self);

G_END_DECLS
