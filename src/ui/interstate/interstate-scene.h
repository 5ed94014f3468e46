/* All that the table shows at one moment. During an animation it lags behind the match. */
#pragma once

#include "interstate-places.h"

G_BEGIN_DECLS

typedef enum
{
  SPOT_NOWHERE,
  SPOT_HAND,    /* index: the place */
  SPOT_POINTER, /* where a dragged card is, or was let go */
  SPOT_DECK,
  SPOT_PILE,
  SPOT_CAN,
  SPOT_SHOWCASE, /* held up in the windshield; index: cards to the side of its middle */
  SPOT_DRIVER,   /* this and the rest belong to a seat */
  SPOT_ODOMETER,
  SPOT_STATUS,
  SPOT_LIMIT,
  SPOT_SAFETY, /* index: which of the four */
} InterstateSpotKind;

/* Somewhere that a card can be. */
typedef struct
{
  InterstateSpotKind kind;
  guint seat;
  int index;
} InterstateSpot;

/* What the last turn left behind. */
typedef struct
{
  InterstateSpot spot;
  guint miles;
} InterstateMark;

typedef struct
{
  InterstateView view;
  InterstatePlaces places;
  gboolean concealed; /* the view has no hand, and the places only say where a back lies */
  InterstateMark mark;
  double miles[INTERSTATE_SEATS];  /* on the odometers, which roll up to the view's */
  guint set_off[INTERSTATE_SEATS]; /* where the present drive began */
  double smack;                    /* the garbage can's rattle, from 0 to 1 */
} InterstateScene;

/* A scene at rest. With `concealed`, nothing of the hand gets into it. */
void interstate_scene_init (InterstateScene *self, const InterstateView *view,
                            const InterstatePlaces *places, gboolean concealed);
/* Where the card of a PLAYED or DISCARDED event ends up. */
InterstateMark interstate_mark_for (InterstateEvent event);

G_END_DECLS
