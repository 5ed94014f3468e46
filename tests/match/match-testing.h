/* Matches for tests, with a person in seat 0 whose moves the test makes. */
#pragma once

#include "mm-games.h"
#include "mm-match.h"

G_BEGIN_DECLS

#define WAIT_UNTIL(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

void run_main_loop_for (guint milliseconds);

/* Adds a test for each game, which is its data. */
void add_for_each_game (const char *name, GTestDataFunc func);

/* The usual table: one person, and computers of this level. */
MmRecord *create_record (const MmGame *game, guint32 seed, MmPlayer level);
/* What a computer would do for the seat to move. */
MmTurn choose_turn (const MmHistory *history, MmPlayer level);
/* Plays a record on, with `stand_in` for its people, for some turns or to its end. */
void play_record (MmRecord *record, MmPlayer stand_in, guint turns);

const MmHistory *history_of (MmMatch *match);
void wait_for_human (MmMatch *match);
/* Makes the person's moves as Hard would, and waits for the replies. */
void play_turns (MmMatch *match, guint turns);
/* Whether the two have taken the same steps up to their cursors. */
gboolean same_steps (const MmHistory *a, const MmHistory *b);

G_END_DECLS
