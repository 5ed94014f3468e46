/* A card as a widget. It is only a picture: whatever holds it gives it a name. */
#pragma once

#include <gtk/gtk.h>

#include "interstate-cards.h"

G_BEGIN_DECLS

typedef enum
{
  FACE_DIMMED = 1 << 0,
  FACE_RINGED = 1 << 1,
  FACE_BONUS = 1 << 2,
  FACE_ABSENT = 1 << 3, /* only the place where a card would lie */
} InterstateFaceFlags;

#define INTERSTATE_TYPE_FACE (interstate_face_get_type ())
G_DECLARE_FINAL_TYPE (InterstateFace, interstate_face, INTERSTATE, FACE, GtkWidget)

/* With a `width` of 0 it takes the size that it is given. CARD_NONE is a card's back. */
GtkWidget *interstate_face_new (InterstateCard card, InterstateFaceFlags flags, int width);
void interstate_face_set (InterstateFace *self, InterstateCard card, InterstateFaceFlags flags);
InterstateCard interstate_face_get_card (InterstateFace *self);

G_END_DECLS
