/* One moving thing on the chart: a picture, and the way in which it moves. */
#pragma once

#include "pirates-layer.h"
#include "pirates-paint.h"

G_BEGIN_DECLS

typedef enum
{
  MOTION_LAUNCH,  /* drops on to the water */
  MOTION_SAIL,    /* from one point to another */
  MOTION_FLY,     /* in an arc */
  MOTION_BURST,   /* swells and fades */
  MOTION_SINK,    /* heels over and goes under */
  MOTION_SWALLOW, /* spins down to nothing */
  MOTION_SPIN,
  MOTION_ROLL,    /* sweeps through its point, on a heading */
  MOTION_BREACH,  /* rises out of the water, flips and dives */
  MOTION_TOW,     /* waits, then is hauled in */
  MOTION_PRESENT, /* rises, is held up large, and settles on `to` */
  MOTION_NOOSE,   /* no picture: a rope around two points */
  MOTION_REWARD,  /* no picture: an amount of money floats up */
} PiratesMotion;

typedef struct
{
  PiratesMotion motion;
  const char *art;
  double size; /* in cells */
  PiratesPoint from;
  PiratesPoint to;
  int dollars;
  PiratesDirection heading;
  guint slot;
} PiratesSprite;

/* `progress` runs from 0 to 1. */
void pirates_sprite_draw (const PiratesSprite *sprite, double progress, const PiratesCanvas *canvas,
                          PiratesLayer *layer);

G_END_DECLS
