/* Plays whole games of InterState between computers, and shows each state to a watcher. */
#pragma once

#include "interstate-game.h"
#include "interstate-model.h"

typedef void (*RaceWatchFunc) (const InterstateState *state, gpointer user_data);

typedef struct
{
  MmPlayer levels[INTERSTATE_SEATS];
  guint effort;  /* 0 leaves Expert to its model alone */
  guint options; /* a bit for each InterstateOption that is on */
} Race;

#define RACE_N_OPTION_SETS MM_BIT (INTERSTATE_N_OPTIONS)

InterstateStep race_choose (const InterstateState *state, MmPlayer level,
                            const MmThinking *thinking);
/* `watch` sees every state but the last, at decisions and chance steps alike. Returns the last. */
InterstateState race_run (const Race *race, guint64 seed, RaceWatchFunc watch, gpointer user_data);
/* Takes `step`, and plays the round out: Expert's model for that seat, and Hard for the other. */
InterstateOutlook race_play_round_out (InterstateState state, InterstateStep step, guint64 seed);
/* 1 for a win, and a half for a tie. */
double race_get_result (const InterstateState *end, guint seat);
