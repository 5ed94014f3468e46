/* What the files of the rules share, and nobody else may use. */
#pragma once

#include "pirates-rules.h"

/* Builds the event only if someone listens. */
#define EMIT(events, ...)                                                                          \
  ((events) != NULL ? mm_events_add (events, pirates_event_pack ((PiratesEvent){ __VA_ARGS__ }))   \
                    : (void) 0)

typedef enum
{
  SUNK_BY_PLAYER,
  LOST_OTHERWISE,
} PiratesLoss;

static inline PiratesShip *
ship_at (PiratesTable *table, PiratesPoint point)
{
  return (PiratesShip *) pirates_ship_at (table, point);
}

static inline void
occupy (PiratesTable *table, PiratesShip *ship, PiratesPoint point)
{
  ship->at = point;
  table->ship_number[point] = (guint16) (ship - table->ships + 1);
  pirates_area_remove (&table->empty, point);
  pirates_area_add (&table->occupied, point);
  pirates_area_add (&table->searched, point);
  pirates_area_add (&table->pirates[ship->seat].fleet, point);
}

static inline void
vacate (PiratesTable *table, const PiratesShip *ship)
{
  table->ship_number[ship->at] = 0;
  pirates_area_add (&table->empty, ship->at);
  pirates_area_remove (&table->occupied, ship->at);
  pirates_area_remove (&table->pirates[ship->seat].fleet, ship->at);
}

/* Later ships shift down, so pointers to them go stale. */
static inline PiratesShip
remove_ship (PiratesTable *table, PiratesPoint point)
{
  guint index = table->ship_number[point] - 1U;
  PiratesShip ship = table->ships[index];

  vacate (table, &ship);
  table->pirates[ship.seat].afloat[ship.kind]--;
  table->pirates[ship.seat].pieces &= ~ship.pieces;
  table->n_ships--;
  table->shooter -= index < table->shooter;
  for (guint i = index; i < table->n_ships; i++)
    {
      table->ships[i] = table->ships[i + 1];
      table->ship_number[table->ships[i].at]--;
    }
  return ship;
}

void pirates_mark_hiding_places (PiratesState *state);
void pirates_find_pieces (PiratesState *state, PiratesShip *ship, MmEvents *events);
void pirates_seize_pieces (PiratesState *state, PiratesPoint taker, const PiratesShip *lost,
                           MmEvents *events);
void pirates_cast_pieces_adrift (PiratesTable *table, const PiratesShip *lost, MmEvents *events);
void pirates_dig_treasure (PiratesTable *table, MmEvents *events);
void pirates_settle_lost_sloop (PiratesTable *table, guint8 seat, PiratesLoss loss,
                                MmEvents *events);
void pirates_run_out_of_rounds (PiratesTable *table, MmEvents *events);
