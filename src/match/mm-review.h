/* A game gone over in the background: each side's chances, its luck, and the costliest decisions.
 *
 * Signal: progress, whenever more is known. */
#pragma once

#include <gio/gio.h>

#include "mm-record.h"

G_BEGIN_DECLS

#define MM_REVIEW_MISTAKES 3

/* The start of a turn, or the end of the game. */
typedef struct
{
  guint cursor;
  MmActor actor;
  guint round;
  double chances[MM_MAX_SEATS];
} MmPosition;

typedef struct
{
  guint position;
  MmTurn better;
  double cost; /* in chance of winning, judged by what the player could see */
} MmMistake;

#define MM_TYPE_REVIEW (mm_review_get_type ())
G_DECLARE_FINAL_TYPE (MmReview, mm_review, MM, REVIEW, GObject)

/* Starts at once. The people's decisions are judged, or everyone's if only computers played. */
MmReview *mm_review_new (const MmRecord *record);
/* What is known so far stays. */
void mm_review_cancel (MmReview *self);
gboolean mm_review_is_running (MmReview *self);
double mm_review_get_progress (MmReview *self);

/* None until the first progress; after that, at least one. */
guint mm_review_get_n_positions (MmReview *self);
const MmPosition *mm_review_get_position (MmReview *self, guint index);
/* How much chance steps changed a seat's chance of winning, in all. */
double mm_review_get_luck (MmReview *self, guint seat);
/* The costliest first; NULL after the last. */
const MmMistake *mm_review_get_mistake (MmReview *self, guint rank);
/* What Expert would have done there, and why. */
char *mm_review_explain (MmReview *self, const MmMistake *mistake);

G_END_DECLS
