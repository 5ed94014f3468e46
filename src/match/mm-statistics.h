/* The results of finished games between one person and the computer. */
#pragma once

#include "mm-record.h"

G_BEGIN_DECLS

typedef struct
{
  char *id;
  const MmGame *game;
  MmPlayer level; /* of the strongest opponent */
  int score;
  gboolean won;
  gboolean assisted;
} MmResult;

typedef struct
{
  guint played;
  guint won;
  guint streak;
  guint best_streak;
  int best_score;
} MmTally;

/* The statistics are an array of MmResult, oldest first. */
GArray *mm_statistics_new (void);
/* Returns whether the game was added: it is not if it does not count, or is there already. */
gboolean mm_statistics_add (GArray *results, const MmRecord *record);
MmTally mm_statistics_tally (const GArray *results, const MmGame *game, MmPlayer level,
                             gboolean assisted);

GBytes *mm_statistics_print (const GArray *results);
GArray *mm_statistics_parse (GBytes *bytes, GError **error);

G_END_DECLS
