#include "pirates-expert.h"

#include "mm-parallel.h"
#include "pirates-tree.h"

#define MAX_CANDIDATES 12
#define MAX_FUTURES 10
#define EFFORT_PER_TWO_FUTURES 20
/* In the units of pirates_tree_grow(). */
#define FULL_WORK 4500000

typedef struct
{
  PiratesPlan plan;
  GPtrArray *trees; /* one for each future */
} Candidate;

typedef struct
{
  const MmThinking *thinking;
  GArray *candidates;
  guint n_futures;
  guint work_per_tree;
} Search;

static void
clear_candidate (gpointer candidate)
{
  g_ptr_array_unref (((Candidate *) candidate)->trees);
}

static void
grow_tree (guint index, gpointer data)
{
  const Search *search = data;
  GPtrArray *trees = g_array_index (search->candidates, Candidate, index / search->n_futures).trees;

  pirates_tree_grow (g_ptr_array_index (trees, index % search->n_futures), search->work_per_tree,
                     search->thinking);
}

static float
total_prospects (const Candidate *candidate)
{
  float total = 0;

  for (guint i = 0; i < candidate->trees->len; i++)
    total += pirates_tree_get_prospects (g_ptr_array_index (candidate->trees, i));
  return total;
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return (total_prospects (a) < total_prospects (b)) - (total_prospects (a) > total_prospects (b));
}

/* Not knowing whom it faces, Expert takes the rival in a duel to plan ahead in half of the futures.
 * In a melee there is not time enough to plan for everyone. */
static Candidate
make_candidate (const PiratesState *state, PiratesPlan plan, guint n_futures, guint64 seed)
{
  Candidate candidate = { plan,
                          g_ptr_array_new_with_free_func ((GDestroyNotify) pirates_tree_free) };
  gboolean duel = mm_bits_count (pirates_survivors (&state->table)) == 2;

  for (guint i = 0; i < n_futures; i++)
    {
      PiratesFuture future = { mm_random_derive (seed, i), duel && i % 2 == 1 };

      g_ptr_array_add (candidate.trees, pirates_tree_new (state, plan, future));
    }
  return candidate;
}

static GArray *
nominate (const PiratesState *state, guint n_futures, MmRandom *random)
{
  g_autoptr (GArray) choices = pirates_rank_plans (state, random);
  const PiratesChoice *ranked = &g_array_index (choices, PiratesChoice, 0);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  guint64 seed = mm_random_next (random);

  g_array_set_clear_func (candidates, clear_candidate);
  /* Plans with the same prospects are much alike, and two of a kind are enough. */
  for (guint i = 0; i < choices->len && candidates->len < MAX_CANDIDATES; i++)
    if (i < 2 || ranked[i].prospects != ranked[i - 2].prospects)
      {
        Candidate candidate = make_candidate (state, ranked[i].plan, n_futures, seed);

        g_array_append_val (candidates, candidate);
      }
  return candidates;
}

void
pirates_expert_choose (const PiratesTable *table, const MmThinking *thinking, MmTurn *turn)
{
  guint n_futures = MIN (2 + thinking->effort / EFFORT_PER_TWO_FUTURES * 2, MAX_FUTURES);
  guint64 work = (guint64) FULL_WORK * thinking->effort / MM_FULL_EFFORT;
  MmRandom random = { thinking->seed };
  g_autoptr (GArray) candidates = NULL;
  PiratesState state;
  guint n_heats;

  pirates_imagine (table, &random, &state);
  candidates = nominate (&state, n_futures, &random);
  n_heats = g_bit_storage (candidates->len - 1);
  while (candidates->len > 1)
    {
      guint n_trees = candidates->len * n_futures;
      Search search = { thinking, candidates, n_futures,
                        (guint) MIN (work / MAX (n_heats * n_trees, 1), G_MAXINT) };

      mm_parallel_for (n_trees, thinking->n_threads, grow_tree, &search);
      g_array_sort (candidates, compare_candidates);
      g_array_set_size (candidates, (candidates->len + 1) / 2);
    }
  pirates_plan_to_turn (g_array_index (candidates, Candidate, 0).plan, table, turn);
}
