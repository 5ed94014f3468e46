#include "pirates-expert.h"

#include "mm-parallel.h"
#include "pirates-playout.h"

#define MAX_CANDIDATES 12
/* Fewer would rank the candidates worse than a first sight does. */
#define PLAYOUTS_PER_CANDIDATE 16
/* A first sight is trusted like this many playouts. */
#define FIRST_SIGHT_WEIGHT 2
/* Prospects at which the game is as good as won, and a first sight will do. */
#define ASSURED 0.95F
#define MAX_PLAYOUTS 100000
/* In the units of pirates_playout_get_cost(). */
#define FULL_WORK 1500000

/* Plays each candidate in each of the same few futures. */
typedef struct
{
  const PiratesState *state;
  const MmThinking *thinking;
  GArray *candidates; /* of PiratesChoice, with their prospects summed over all futures so far */
  guint64 seed;
  guint n_futures;
  float *prospects;
} Heat;

static void
play_one (guint index, gpointer data)
{
  const Heat *heat = data;
  PiratesPlan plan = g_array_index (heat->candidates, PiratesChoice, index / heat->n_futures).plan;

  if (!mm_thinking_is_cancelled (heat->thinking))
    heat->prospects[index] = pirates_play_out (
        heat->state, plan, mm_random_derive (heat->seed, index % heat->n_futures));
}

/* Leaves the better half of the candidates, the best first. */
static void
run_heat (Heat heat)
{
  guint count = heat.candidates->len * heat.n_futures;
  g_autofree float *prospects = g_new0 (float, count);

  heat.prospects = prospects;
  mm_parallel_for (count, heat.thinking->n_threads, play_one, &heat);
  for (guint i = 0; i < count; i++)
    g_array_index (heat.candidates, PiratesChoice, i / heat.n_futures).prospects += prospects[i];
  g_array_sort (heat.candidates, pirates_compare_choices);
  g_array_set_size (heat.candidates, (heat.candidates->len + 1) / 2);
}

static GArray *
nominate (const PiratesState *state, guint n_playouts, MmRandom *random)
{
  g_autoptr (GArray) choices = pirates_rank_plans (state, random);
  const PiratesChoice *ranked = &g_array_index (choices, PiratesChoice, 0);
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (PiratesChoice));
  guint most = ranked[0].prospects > ASSURED
                   ? 1
                   : MIN (1 + n_playouts / PLAYOUTS_PER_CANDIDATE, MAX_CANDIDATES);

  /* Plans with the same prospects are much alike. */
  for (guint i = 0; i < choices->len && candidates->len < most; i++)
    if (i == 0 || ranked[i].prospects != ranked[i - 1].prospects)
      {
        PiratesChoice candidate = { ranked[i].plan, FIRST_SIGHT_WEIGHT * ranked[i].prospects };

        g_array_append_val (candidates, candidate);
      }
  return candidates;
}

void
pirates_expert_choose (const PiratesTable *table, const MmThinking *thinking, MmTurn *turn)
{
  guint64 work = (guint64) FULL_WORK * thinking->effort / MM_FULL_EFFORT;
  guint n_playouts = (guint) MIN (work / pirates_playout_get_cost (table), MAX_PLAYOUTS);
  MmRandom random = { thinking->seed };
  g_autoptr (GArray) candidates = NULL;
  PiratesState state;
  guint per_heat;

  pirates_imagine (table, &random, &state);
  candidates = nominate (&state, n_playouts, &random);
  per_heat = n_playouts / g_bit_storage (candidates->len - 1);
  while (candidates->len > 1)
    run_heat ((Heat){ &state, thinking, candidates, mm_random_next (&random),
                      per_heat / candidates->len });
  pirates_plan_to_turn (g_array_index (candidates, PiratesChoice, 0).plan, table, turn);
}
