/* What a pirate knows: everything but the hiding places. */
#pragma once

#include "pirates-rules.h"

G_BEGIN_DECLS

typedef struct
{
  guint8 seat;
  PiratesTable table;
} PiratesView;

/* Copies a table, skipping the unused end of its list of ships. */
static inline void
pirates_table_copy (PiratesTable *to, const PiratesTable *from)
{
  memcpy (to, from, offsetof (PiratesTable, ships) + from->n_ships * sizeof (PiratesShip));
}

void pirates_view (const PiratesState *state, guint seat, PiratesView *view);
/* Hides whatever is unknown on points where it could be. */
void pirates_view_sample (const PiratesView *view, MmRandom *random, PiratesState *state);

G_END_DECLS
