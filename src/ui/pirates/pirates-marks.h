/* What is pencilled on the chart: the last moves, a hint, the cursor and the preview. Each kind of
 * mark has a shape of its own, so none depends on its colour. */
#pragma once

#include "pirates-layer.h"
#include "pirates-paint.h"
#include "pirates-preview.h"

G_BEGIN_DECLS

/* Any point may be PIRATES_NOWHERE; a launch comes from there. */
typedef struct
{
  PiratesLine last_moves[PIRATES_MAX_SEATS]; /* since the mover's own, the latest first */
  guint n_last_moves;
  PiratesLine hint;
  PiratesItem hint_kind;
  PiratesPoint pins[PIRATES_PIECES]; /* each piece, held up large */
  PiratesPoint cursor;
  PiratesPoint held;
  PiratesWindow destinations;  /* around the held ship */
  const PiratesLivery *livery; /* the mover's */
  PiratesPreview preview;
} PiratesMarks;

void pirates_marks_init (PiratesMarks *marks);
/* The two layers lie under and over the ships. */
void pirates_marks_draw (const PiratesMarks *marks, const PiratesCanvas *canvas,
                         PiratesLayer *under, PiratesLayer *over);
/* Which side of the previewed ship its price tag hides the least on. */
gboolean pirates_marks_tag_is_below (const PiratesPreview *preview, int size);
/* Loops a rope around the ships from one place to another. */
void pirates_paint_noose (const PiratesCanvas *canvas, cairo_t *cr, graphene_point_t from,
                          graphene_point_t to, PiratesInk ink);

G_END_DECLS
