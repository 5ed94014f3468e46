#include "pirates-view.h"

void
pirates_view (const PiratesState *state, guint seat, PiratesView *view)
{
  view->seat = (guint8) seat;
  pirates_table_copy (&view->table, &state->table);
}

static PiratesPoint
guess_hiding_place (const PiratesState *state, guint index, MmRandom *random)
{
  PiratesPoint point;

  /* The X stays hidden under a ship; a piece does not. */
  do
    point = pirates_random_point (random, state->table.size);
  while (pirates_is_hiding_place (state, point)
         || (index != PIRATES_X && pirates_area_has (&state->table.searched, point)));
  return point;
}

void
pirates_view_sample (const PiratesView *view, MmRandom *random, PiratesState *state)
{
  const PiratesTable *table = &view->table;

  pirates_table_copy (&state->table, table);
  for (guint i = 0; i < PIRATES_PIECES; i++)
    state->hiding_places[i] =
        table->pieces[i].state == PIECE_HIDDEN ? table->pieces[i].at : PIRATES_NOWHERE;
  state->hiding_places[PIRATES_X] = table->treasure;

  for (guint i = 0; i < table->n_hidden; i++)
    if (state->hiding_places[i] == PIRATES_NOWHERE
        && (i == PIRATES_X || table->pieces[i].state == PIECE_HIDDEN))
      state->hiding_places[i] = guess_hiding_place (state, i, random);
}
