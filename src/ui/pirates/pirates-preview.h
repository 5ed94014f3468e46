/* What a click on a point would do, worked out by the rules themselves. */
#pragma once

#include "pirates-view.h"

G_BEGIN_DECLS

/* What the pirate to move has in hand. */
typedef struct
{
  PiratesItem kind;  /* the ship to launch, unless one is held */
  PiratesPoint held; /* a ship that was picked up, or PIRATES_NOWHERE */
  gboolean decoy;    /* do not buy the weapon that the ship lacks */
} PiratesIntent;

typedef enum
{
  ARMING_READY, /* it has a weapon, or takes one from stock */
  ARMING_BUYS,
  ARMING_DECOY,
  ARMING_TOO_POOR,
} PiratesArming;

/* A pair of points. */
typedef struct
{
  PiratesPoint from;
  PiratesPoint to;
} PiratesLine;

typedef struct
{
  PiratesPoint at; /* PIRATES_NOWHERE for no preview */
  gboolean acts;   /* if not, it tells only of what is on the point */
  PiratesShip ship;
  PiratesArming arming;
  MmTurn turn;

  guint n_targets;
  guint n_threats;
  guint n_captures;
  guint n_risks;
  PiratesPoint targets[PIRATES_MAX_POINTS];
  PiratesPoint threats[PIRATES_MAX_POINTS];
  PiratesLine captures[N_DIRECTIONS];  /* the two prizes */
  PiratesLine risks[2 * N_DIRECTIONS]; /* from an enemy to the point that would close the trap */
} PiratesPreview;

/* The step that the intent would take at a point, legal or not. */
PiratesStep pirates_intent_get_step (const PiratesIntent *intent, PiratesPoint at);
PiratesArming pirates_intent_get_arming (const PiratesIntent *intent, const PiratesTable *table);
/* `intent` is NULL for someone who only looks. `at` may be PIRATES_NOWHERE. */
void pirates_preview (const PiratesView *view, const PiratesIntent *intent, PiratesPoint at,
                      PiratesPreview *preview);

G_END_DECLS
