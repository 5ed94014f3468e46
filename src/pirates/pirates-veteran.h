/* Veteran tries every action, and takes the one after which its prospects are best. */
#pragma once

#include "pirates-shortlist.h"
#include "pirates-weights.h"

G_BEGIN_DECLS

typedef struct
{
  PiratesPlan plan;
  float prospects;
} PiratesChoice;

/* The prospects after a plan, before its shots are fired. */
PiratesChances pirates_try_plan (const PiratesNetwork networks[PIRATES_N_BATTLES],
                                 const PiratesState *state, PiratesPlan plan);
/* A quick likeness of Veteran: the best of `breadth` hunches, and its prospects. */
PiratesPlan pirates_follow_hunches (const PiratesNetwork networks[PIRATES_N_BATTLES],
                                    const PiratesState *state, const PiratesHunches *hunches,
                                    guint breadth, PiratesChances *prospects);
/* Sorts the best PiratesChoice first. */
int pirates_compare_choices (gconstpointer a, gconstpointer b);
/* A PiratesChoice for each legal plan, the best first and equals in random order. */
GArray *pirates_rank_plans (const PiratesState *state, MmRandom *random);
void pirates_veteran_choose (const PiratesTable *table, MmRandom *random, MmTurn *turn);

G_END_DECLS
