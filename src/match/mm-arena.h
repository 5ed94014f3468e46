/* Computer against computer. Each seed is played once for each rotation of the seats. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

typedef void (*MmChooseFunc) (gconstpointer view, MmPlayer level, const MmThinking *thinking,
                              MmTurn *turn);
/* Called from any thread, one call at a time. */
typedef void (*MmArenaProgressFunc) (guint done, guint total);

typedef struct
{
  MmPlayer level;
  MmChooseFunc choose; /* NULL for the game's own */
} MmEntrant;

typedef struct
{
  const MmGame *game;
  MmSetup setup;
  MmEntrant entrants[MM_MAX_SEATS]; /* one for each seat */
  guint games;
  guint32 seed;
  guint effort;
  guint n_threads;
  MmArenaProgressFunc progress; /* nullable */
} MmArena;

typedef struct
{
  double share; /* a shared win is split */
  double low;   /* the 95% Wilson interval */
  double high;
  double mean_move_ms; /* on one thread */
  double p95_move_ms;
} MmEntrantResult;

typedef struct
{
  MmEntrantResult entrants[MM_MAX_SEATS];
  double first_mover_share;
  guint64 turns;
  guint median_rounds;
  double cpu_seconds;
  double wall_seconds;
} MmArenaResult;

void mm_arena_run (const MmArena *arena, MmArenaResult *result);

G_END_DECLS
