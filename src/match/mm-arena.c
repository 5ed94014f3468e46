#include "mm-arena.h"

#include <math.h>
#include <time.h>

#include "mm-parallel.h"

#define MAX_BATCHES 512
#define MAX_ROUNDS 256
/* Divisible by any number of winners, so that shares add up exactly in any order. */
#define WHOLE_WIN 60
/* Reading the clock costs more than a turn by Easy or Hard, so few of their games are timed. */
#define TIMED_GAME_INTERVAL 251
#define TIME_BUCKETS_PER_DOUBLING 16
#define TIME_BUCKETS (40 * TIME_BUCKETS_PER_DOUBLING)
#define Z_95 1.959964

typedef struct
{
  guint64 wins;
  guint64 moves;
  guint64 nanoseconds;
  guint times[TIME_BUCKETS];
} EntrantTally;

typedef struct
{
  EntrantTally entrants[MM_MAX_SEATS];
  guint64 first_mover_wins;
  guint64 turns;
  guint rounds[MAX_ROUNDS];
  guint games;
} Tally;

typedef struct
{
  const MmArena *arena;
  guint n_batches;
  GMutex mutex;
  Tally total;
} Run;

static guint64
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (guint64) now.tv_sec * 1000000000 + (guint64) now.tv_nsec;
}

static void
tally_time (EntrantTally *tally, guint64 nanoseconds)
{
  guint bucket = (guint) (log2 ((double) nanoseconds + 1) * TIME_BUCKETS_PER_DOUBLING);

  tally->moves++;
  tally->nanoseconds += nanoseconds;
  tally->times[MIN (bucket, TIME_BUCKETS - 1)]++;
}

/* Plays turn by turn, so as to time each. */
static void
play_turns (const MmArena *arena, const guint *entrant_at, guint32 seed, gpointer state,
            gpointer view, Tally *tally)
{
  const MmGame *game = arena->game;
  guint turns = 0;

  for (MmActor actor; (actor = game->actor (state)) != MM_ACTOR_NOBODY;
       mm_game_settle (game, state, seed))
    {
      const MmEntrant *entrant = &arena->entrants[entrant_at[actor]];
      MmThinking thinking = { mm_thinking_seed (seed, turns++), arena->effort, 1 };
      guint64 began = read_clock (CLOCK_MONOTONIC);
      MmTurn turn;

      game->view (state, actor, view);
      (entrant->choose != NULL ? entrant->choose : game->choose) (view, entrant->level, &thinking,
                                                                  &turn);
      tally_time (&tally->entrants[entrant_at[actor]], read_clock (CLOCK_MONOTONIC) - began);
      for (guint i = 0; i < turn.len; i++)
        game->apply (state, turn.steps[i], NULL);
    }
}

static void
play_game (const MmArena *arena, guint number, gpointer state, gpointer view, Tally *tally)
{
  const MmGame *game = arena->game;
  guint n_seats = arena->setup.n_seats;
  guint32 seed = (guint32) mm_random_derive (arena->seed, number / n_seats);
  gboolean timed = number % TIMED_GAME_INTERVAL == 0;
  guint entrant_at[MM_MAX_SEATS] = { 0 };
  MmPlayer levels[MM_MAX_SEATS];
  MmStanding standing;
  MmActor first;

  for (guint seat = 0; seat < n_seats; seat++)
    {
      entrant_at[seat] = (seat + number) % n_seats;
      levels[seat] = arena->entrants[entrant_at[seat]].level;
      timed |= levels[seat] > MM_PLAYER_HARD || arena->entrants[entrant_at[seat]].choose != NULL;
    }

  game->start (state, &arena->setup);
  mm_game_settle (game, state, seed);
  first = game->actor (state);
  if (timed)
    play_turns (arena, entrant_at, seed, state, view, tally);
  else
    game->finish (state, levels, seed);

  game->standing (state, &standing);
  MM_FOR_EACH_BIT (seat, standing.winners)
    {
      guint share = WHOLE_WIN / mm_bits_count (standing.winners);

      tally->entrants[entrant_at[seat]].wins += share;
      tally->first_mover_wins += (MmActor) seat == first ? share : 0;
    }
  tally->turns += standing.turns;
  tally->rounds[MIN (standing.round, MAX_ROUNDS - 1)]++;
  tally->games++;
}

static void
add_tally (Tally *total, const Tally *part)
{
  for (guint i = 0; i < MM_MAX_SEATS; i++)
    {
      total->entrants[i].wins += part->entrants[i].wins;
      total->entrants[i].moves += part->entrants[i].moves;
      total->entrants[i].nanoseconds += part->entrants[i].nanoseconds;
      for (guint bucket = 0; bucket < TIME_BUCKETS; bucket++)
        total->entrants[i].times[bucket] += part->entrants[i].times[bucket];
    }
  for (guint round = 0; round < MAX_ROUNDS; round++)
    total->rounds[round] += part->rounds[round];
  total->first_mover_wins += part->first_mover_wins;
  total->turns += part->turns;
  total->games += part->games;
}

static void
play_batch (guint batch, gpointer data)
{
  Run *run = data;
  const MmArena *arena = run->arena;
  g_autofree gpointer state = g_malloc0 (arena->game->state_size);
  g_autofree gpointer view = g_malloc0 (arena->game->view_size);
  Tally tally = { 0 };

  for (guint number = batch; number < arena->games; number += run->n_batches)
    play_game (arena, number, state, view, &tally);

  g_mutex_lock (&run->mutex);
  add_tally (&run->total, &tally);
  if (arena->progress != NULL)
    arena->progress (run->total.games, arena->games);
  g_mutex_unlock (&run->mutex);
}

/* The first bucket at which a histogram reaches `wanted` entries. */
static guint
find_quantile (const guint *histogram, guint n_buckets, double wanted)
{
  guint bucket = 0;

  for (guint64 seen = histogram[0]; (double) seen < wanted && bucket + 1 < n_buckets;)
    seen += histogram[++bucket];
  return bucket;
}

static MmEntrantResult
sum_up_entrant (const EntrantTally *tally, double games)
{
  double share = (double) tally->wins / WHOLE_WIN / games;
  double widening = Z_95 * Z_95 / games;
  double centre = (share + widening / 2) / (1 + widening);
  double spread = Z_95 * sqrt ((share * (1 - share) + widening / 4) / games) / (1 + widening);
  guint p95 = find_quantile (tally->times, TIME_BUCKETS, 0.95 * (double) tally->moves);

  return (MmEntrantResult){
    .share = share,
    .low = MAX (centre - spread, 0),
    .high = MIN (centre + spread, 1),
    .mean_move_ms = (double) tally->nanoseconds / (double) MAX (tally->moves, 1) / 1e6,
    .p95_move_ms = exp2 ((p95 + 1.0) / TIME_BUCKETS_PER_DOUBLING) / 1e6,
  };
}

void
mm_arena_run (const MmArena *arena, MmArenaResult *result)
{
  Run run = { .arena = arena, .n_batches = MIN (arena->games, MAX_BATCHES) };
  guint64 cpu_began = read_clock (CLOCK_PROCESS_CPUTIME_ID);
  guint64 wall_began = read_clock (CLOCK_MONOTONIC);

  g_return_if_fail (arena->games > 0);

  g_mutex_init (&run.mutex);
  mm_parallel_for (run.n_batches, arena->n_threads, play_batch, &run);
  g_mutex_clear (&run.mutex);

  *result = (MmArenaResult){
    .first_mover_share = (double) run.total.first_mover_wins / WHOLE_WIN / arena->games,
    .turns = run.total.turns,
    .median_rounds = find_quantile (run.total.rounds, MAX_ROUNDS, arena->games / 2.0),
    .cpu_seconds = (double) (read_clock (CLOCK_PROCESS_CPUTIME_ID) - cpu_began) / 1e9,
    .wall_seconds = (double) (read_clock (CLOCK_MONOTONIC) - wall_began) / 1e9,
  };
  for (guint i = 0; i < arena->setup.n_seats; i++)
    result->entrants[i] = sum_up_entrant (&run.total.entrants[i], arena->games);
}
