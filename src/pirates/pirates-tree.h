/* What may follow one plan: a tree in which each pirate seeks its own best chance. */
#pragma once

#include "pirates-veteran.h"

G_BEGIN_DECLS

typedef struct PiratesTree PiratesTree;

/* `state` must outlive the tree. */
PiratesTree *pirates_tree_new (const PiratesState *state, PiratesPlan plan);
void pirates_tree_free (PiratesTree *self);

/* A unit of work is what one ship adds to the cost of a forecast. */
void pirates_tree_grow (PiratesTree *self, guint work, const MmThinking *thinking);
PiratesPlan pirates_tree_get_plan (const PiratesTree *self);
/* For the pirate whose plan it is. */
float pirates_tree_get_chance (const PiratesTree *self);

G_END_DECLS
