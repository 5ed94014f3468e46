/* One game under test, driven by steps in the protocol's notation. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

/* `state` is the caller's, and is started afresh. `options` is like "size=13 hints=off". */
void script_start (const MmGame *game, gpointer state, guint n_seats, const char *options);
/* Checks and takes steps, which are separated by "; ". */
void script_play (const char *steps);
/* The sentences that describe the last step. The seats are called A, B, C and so on. */
const char *script_get_words (void);
gboolean script_allows (const char *step);
/* Asserts that a step is refused, for a reason that holds `words`. */
void script_assert_refused (const char *step, const char *words);
/* A computer's turn for the seat to move, as steps separated by "; ". Free it. */
char *script_think (MmPlayer level, guint64 seed);
/* Asserts that over many seeds a computer takes these turns, separated by " | ", and no other. */
void script_assert_turns (MmPlayer level, const char *turns);
/* The share of many seeds on which a computer's turn matches a glob. */
double script_share (MmPlayer level, const char *pattern);
MmStanding script_get_standing (void);

G_END_DECLS
