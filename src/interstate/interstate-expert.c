#include "interstate-expert.h"

#include "interstate-model.h"
#include "mm-parallel.h"

#define MAX_CANDIDATES 4
#define BATCH_WORLDS 16
#define FIRST_BATCHES 2
#define MAX_BATCHES 64
/* The turns that a search may play out at full effort. */
#define BUDGET 8000
/* Even, so that a playout ends on the searcher's own turn. */
#define HORIZON 6
#define ENDGAME_DECK 12
/* A world is a guess at the rival's hand and at the draws to come. The model's own rating is
 * trusted like the average of this many. */
#define MODEL_WORLDS 400

/* Over the worlds, how each candidate's worth differed from each other's. */
typedef struct
{
  double gaps[MAX_CANDIDATES][MAX_CANDIDATES];
  double squares[MAX_CANDIDATES][MAX_CANDIDATES];
  guint worlds;
  guint turns;
} Tally;

typedef struct
{
  const InterstateView *view;
  const MmThinking *thinking;
  InterstateRating ratings[INTERSTATE_MAX_STEPS];
  guint candidates; /* a bit for each rating that is still in the running */
  guint8 weights[N_CARDS];
  Tally total;
  Tally batches[MAX_BATCHES];
} Search;

/* The most turns that a playout takes: to the end of the round, if that is near. */
static guint
get_depth (const InterstateTable *table)
{
  if (table->deck_size > ENDGAME_DECK)
    return HORIZON;
  return table->deck_size + (table->play_out ? INTERSTATE_SEATS * INTERSTATE_HAND_SIZE : 1U);
}

/* Takes `step`, lets the model drive both cars for a while, and says how that looks. */
static float
play_out (InterstateState state, InterstateStep step, guint64 seed, guint *turns)
{
  const InterstateTable *table = &state.table;
  guint seat = table->seat;
  guint horizon = table->turns + get_depth (table);
  InterstateRating ratings[INTERSTATE_MAX_STEPS];

  for (;; step = ratings[0].step)
    {
      ++*turns;
      interstate_play_and_draw (&state, step, interstate_next_card (&state, seed));
      if (interstate_round_is_scored (table))
        return interstate_outlook_get_worth (interstate_outlook_between_rounds (table, seat));

      interstate_model_rate (&interstate_model, table, &state.hands[table->seat], ratings);
      if (table->turns == horizon)
        return interstate_outlook_get_worth (ratings[0].outlook);
    }
}

/* Every candidate meets the same rival hands and the same draws, so that luck mostly cancels. */
static void
play_batch (guint index, gpointer data)
{
  Search *search = data;
  guint first = search->total.worlds + index * BATCH_WORLDS;
  Tally tally = { 0 };

  for (; tally.worlds < BATCH_WORLDS && !mm_thinking_is_cancelled (search->thinking);
       tally.worlds++)
    {
      MmRandom random = { mm_random_derive (search->thinking->seed, first + tally.worlds) };
      guint64 seed = mm_random_next (&random);
      double worths[MAX_CANDIDATES] = { 0 };
      InterstateState world;

      interstate_view_sample_weighted (search->view, search->weights, &random, &world);
      MM_FOR_EACH_BIT (i, search->candidates)
        worths[i] = play_out (world, search->ratings[i].step, seed, &tally.turns);
      MM_FOR_EACH_BIT (i, search->candidates)
        MM_FOR_EACH_BIT (j, search->candidates)
          {
            tally.gaps[i][j] += worths[i] - worths[j];
            tally.squares[i][j] += (worths[i] - worths[j]) * (worths[i] - worths[j]);
          }
    }
  search->batches[index] = tally;
}

static void
play_batches (Search *search, guint count)
{
  mm_parallel_for (count, search->thinking->n_threads, play_batch, search);
  for (const Tally *batch = search->batches; batch < search->batches + count; batch++)
    {
      for (guint i = 0; i < MAX_CANDIDATES; i++)
        for (guint j = 0; j < MAX_CANDIDATES; j++)
          {
            search->total.gaps[i][j] += batch->gaps[i][j];
            search->total.squares[i][j] += batch->squares[i][j];
          }
      search->total.worlds += batch->worlds;
      search->total.turns += batch->turns;
    }
}

/* How much better candidate `i` is than `j`, by the model and the worlds together. */
static double
estimate_gap (const Search *search, guint i, guint j)
{
  double rated = interstate_outlook_get_worth (search->ratings[i].outlook)
                 - interstate_outlook_get_worth (search->ratings[j].outlook);

  return (MODEL_WORLDS * rated + search->total.gaps[i][j]) / (MODEL_WORLDS + search->total.worlds);
}

/* Drops the candidates that trail the leader by a standard error, and returns the leader. */
static guint
prune (Search *search)
{
  guint leader = mm_bits_lowest (search->candidates);
  double worlds = search->total.worlds;

  MM_FOR_EACH_BIT (i, search->candidates)
    if (estimate_gap (search, i, leader) > 0)
      leader = i;
  MM_FOR_EACH_BIT (i, search->candidates & ~MM_BIT (leader))
    {
      double gap = estimate_gap (search, leader, i);

      if (gap * gap * (MODEL_WORLDS + worlds) * worlds >= search->total.squares[leader][i])
        search->candidates &= ~MM_BIT (i);
    }
  return leader;
}

InterstateStep
interstate_expert_choose (const InterstateView *view, const MmThinking *thinking)
{
  g_autofree Search *search = g_new (Search, 1);
  guint64 budget = (guint64) BUDGET * thinking->effort / MM_FULL_EFFORT;
  guint count =
      interstate_model_rate (&interstate_model, &view->table, &view->hand, search->ratings);
  guint leader = 0;
  InterstateTells tells;

  search->view = view;
  search->thinking = thinking;
  search->candidates = MM_BIT (MIN (count, MAX_CANDIDATES)) - 1;
  search->total = (Tally){ 0 };
  interstate_tells_read (&tells, &interstate_model.habits, &view->table, &view->hand, view->seat);
  interstate_tells_weigh (&tells, search->weights);

  /* Each stage doubles the worlds, as far as the budget goes. */
  while (mm_bits_count (search->candidates) > 1 && !mm_thinking_is_cancelled (thinking))
    {
      guint batches = CLAMP (search->total.worlds / BATCH_WORLDS, FIRST_BATCHES, MAX_BATCHES);
      guint cost = BATCH_WORLDS * mm_bits_count (search->candidates) * get_depth (&view->table);

      batches = MIN (batches, (budget - MIN (budget, search->total.turns)) / cost);
      if (batches == 0)
        break;
      play_batches (search, batches);
      leader = prune (search);
    }
  return search->ratings[leader].step;
}
