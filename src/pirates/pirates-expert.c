#include "pirates-expert.h"

#include "mm-parallel.h"
#include "pirates-tree.h"

#define MAX_CANDIDATES 16
/* In the units of pirates_tree_grow(). */
#define FULL_WORK 3000000

typedef struct
{
  const MmThinking *thinking;
  GPtrArray *trees;
  guint work_each;
} Heat;

static void
grow_tree (guint index, gpointer data)
{
  const Heat *heat = data;

  pirates_tree_grow (g_ptr_array_index (heat->trees, index), heat->work_each, heat->thinking);
}

static int
compare_trees (gconstpointer a, gconstpointer b)
{
  float first = pirates_tree_get_chance (*(PiratesTree *const *) a);
  float second = pirates_tree_get_chance (*(PiratesTree *const *) b);

  return (first < second) - (first > second);
}

static GPtrArray *
plant_trees (const PiratesState *state, MmRandom *random)
{
  g_autoptr (GArray) choices = pirates_rank_plans (state, random);
  const PiratesChoice *ranked = &g_array_index (choices, PiratesChoice, 0);
  GPtrArray *trees = g_ptr_array_new_with_free_func ((GDestroyNotify) pirates_tree_free);

  /* Plans with the same forecast are much alike, and two of a kind are enough. */
  for (guint i = 0; i < choices->len && trees->len < MAX_CANDIDATES; i++)
    if (i < 2 || ranked[i].chance != ranked[i - 2].chance)
      g_ptr_array_add (trees, pirates_tree_new (state, ranked[i].plan));
  return trees;
}

void
pirates_expert_choose (const PiratesTable *table, const MmThinking *thinking, MmTurn *turn)
{
  MmRandom random = { thinking->seed };
  g_autoptr (GPtrArray) trees = NULL;
  PiratesState state;
  guint work_per_heat;

  pirates_imagine (table, &random, &state);
  trees = plant_trees (&state, &random);
  work_per_heat = FULL_WORK / MM_FULL_EFFORT / g_bit_storage (trees->len - 1) * thinking->effort;
  while (trees->len > 1)
    {
      Heat heat = { thinking, trees, work_per_heat / trees->len };

      mm_parallel_for (trees->len, thinking->n_threads, grow_tree, &heat);
      g_ptr_array_sort (trees, compare_trees);
      g_ptr_array_set_size (trees, (int) (trees->len + 1) / 2);
    }
  pirates_plan_to_turn (pirates_tree_get_plan (g_ptr_array_index (trees, 0)), table, turn);
}
