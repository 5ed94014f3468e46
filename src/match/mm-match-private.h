/* What the match's own files share. */
#pragma once

#include "mm-match.h"

G_BEGIN_DECLS

struct _MmMatch
{
  GObject parent_instance;

  MmRecord *record;
  MmHistory *history; /* the record's */
  GStrv names;
  gpointer view;
  gboolean review;
  gboolean started;
  guint holds;

  GCancellable *search; /* for a computer's turn or a hint, while it runs */
  MmTurn *answer;       /* a computer's turn, waiting for the holds to end */
  MmTurn *hint;
};

/* Tells everyone of a new position, reached by `move` or, if that is NULL, by a jump. */
void mm_match_moved_on (MmMatch *self, MmMove *move);

G_END_DECLS
