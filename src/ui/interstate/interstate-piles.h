/* The deck, the discard pile, and the garbage can that each discard smacks into. */
#pragma once

#include <gtk/gtk.h>

#include "interstate-scene.h"

G_BEGIN_DECLS

#define INTERSTATE_PILES_SIZE GRAPHENE_SIZE_INIT (188, 108)

/* It draws whatever `scene` holds, which must outlive it. */
GtkWidget *interstate_piles_new (InterstateScene *scene);
graphene_rect_t interstate_piles_locate (GtkWidget *piles, InterstateSpotKind kind);

G_END_DECLS
