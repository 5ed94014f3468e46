/* The pieces of the map, and the treasure. */
#include "pirates-rules-private.h"

#define ALL_PIECES (MM_BIT (PIRATES_PIECES) - 1)

void
pirates_mark_hiding_places (PiratesState *state)
{
  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (state->table.pieces[i].state == PIECE_HIDDEN)
      state->table.pieces[i].at = state->table.hints ? state->hiding_places[i] : PIRATES_NOWHERE;
}

static void
stow_pieces (PiratesState *state, PiratesShip *ship, guint pieces, MmEvents *events)
{
  PiratesTable *table = &state->table;

  ship->pieces |= pieces;
  table->pirates[ship->seat].pieces |= pieces;
  MM_FOR_EACH_BIT (i, pieces)
    table->pieces[i] = (PiratesPiece){ PIRATES_NOWHERE, PIECE_ABOARD };

  if (table->pirates[ship->seat].pieces == ALL_PIECES && table->treasure == PIRATES_NOWHERE)
    {
      table->treasure = state->hiding_places[PIRATES_X];
      EMIT (events, PIRATES_EVENT_X_SHOWN, ship->seat, .to = table->treasure);
    }
}

void
pirates_find_pieces (PiratesState *state, PiratesShip *ship, MmEvents *events)
{
  guint found = 0;

  for (guint i = 0; i < PIRATES_PIECES; i++)
    {
      const PiratesPiece *piece = &state->table.pieces[i];

      if ((piece->state == PIECE_HIDDEN ? state->hiding_places[i] : piece->at) == ship->at)
        found |= MM_BIT (i);
    }

  if (found != 0)
    {
      EMIT (events, PIRATES_EVENT_PIECES_FOUND, ship->seat, .to = ship->at, .value = found);
      stow_pieces (state, ship, found, events);
    }
}

void
pirates_seize_pieces (PiratesState *state, PiratesPoint taker, const PiratesShip *lost,
                      MmEvents *events)
{
  PiratesShip *ship = ship_at (&state->table, taker);

  if (lost->pieces == 0)
    return;

  EMIT (events, PIRATES_EVENT_PIECES_SEIZED, ship->seat, lost->seat, .from = lost->at, .to = taker,
        .value = lost->pieces);
  stow_pieces (state, ship, lost->pieces, events);
}

void
pirates_cast_pieces_adrift (PiratesTable *table, const PiratesShip *lost, MmEvents *events)
{
  if (lost->pieces == 0)
    return;

  MM_FOR_EACH_BIT (i, lost->pieces)
    table->pieces[i] = (PiratesPiece){ lost->at, PIECE_FLOATING };
  EMIT (events, PIRATES_EVENT_PIECES_ADRIFT, lost->seat, .to = lost->at, .value = lost->pieces);
}

void
pirates_dig_treasure (PiratesTable *table, MmEvents *events)
{
  PiratesPirate *pirate = &table->pirates[table->seat];

  if (pirate->pieces != ALL_PIECES || !pirates_area_has (&pirate->fleet, table->treasure))
    return;

  EMIT (events, PIRATES_EVENT_TREASURE, table->seat, .to = table->treasure);
  pirate->cash += PIRATES_TREASURE_REWARD;
  pirate->pieces = 0;
  table->treasure = PIRATES_NOWHERE;
  for (guint i = 0; i < PIRATES_PIECES; i++)
    table->pieces[i].state = PIECE_GONE;
  for (guint i = 0; i < table->n_ships; i++)
    table->ships[i].pieces = 0;
}
