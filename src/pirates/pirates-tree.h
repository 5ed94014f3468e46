/* What may follow one plan, in one future: a tree in which each pirate seeks its own prospects. */
#pragma once

#include "pirates-veteran.h"

G_BEGIN_DECLS

typedef struct PiratesTree PiratesTree;

/* One guess at how things will go. Plans are compared in the same futures. */
typedef struct
{
  guint64 luck;         /* decides which ships sink a little early, and which a little late */
  gboolean rivals_plan; /* or else they play what looks best at first sight */
} PiratesFuture;

/* `state` must outlive the tree. */
PiratesTree *pirates_tree_new (const PiratesState *state, PiratesPlan plan, PiratesFuture future);
void pirates_tree_free (PiratesTree *self);

/* A unit of work is about what one ship adds to the cost of a forecast. */
void pirates_tree_grow (PiratesTree *self, guint work, const MmThinking *thinking);
/* For the pirate whose plan it is. */
float pirates_tree_get_prospects (const PiratesTree *self);

G_END_DECLS
