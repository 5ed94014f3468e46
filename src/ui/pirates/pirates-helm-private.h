/* What the helm's two halves share: pirates-helm.c makes previews and moves of points, and
 * pirates-helm-keys.c steers a cursor to them. */
#pragma once

#include "pirates-helm.h"

G_BEGIN_DECLS

struct _PiratesHelm
{
  GObject parent_instance;

  MmTable *table;
  PiratesBoard *board;
  GtkLabel *lookout;

  PiratesIntent intent;
  guint turns; /* the turn that the intent belongs to */
  PiratesMarks marks;
  PiratesPoint cursor;  /* the keys' */
  PiratesPoint spot;    /* what is previewed */
  PiratesPoint tapped;  /* waits for a second tap */
  PiratesPoint pointed; /* the mouse's */
  gboolean by_keys;     /* the keys have moved since the mouse did */
  gboolean clicked;     /* the cursor is hidden, as it would pass for a mark, until a key is used */
};

static inline const PiratesView *
view_of (PiratesHelm *self)
{
  return mm_match_get_view (mm_table_get_match (self->table));
}

void pirates_helm_update_marks (PiratesHelm *self);
/* `rough` asks for a second press before a move is made. */
void pirates_helm_press (PiratesHelm *self, PiratesPoint at, gboolean rough);

G_END_DECLS
