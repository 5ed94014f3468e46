#include "pirates-rules.h"

#define ALL_PIECES (MM_BIT (PIRATES_PIECES) - 1)
#define EMIT(events, ...) mm_events_add (events, pirates_event_pack ((PiratesEvent){ __VA_ARGS__ }))

typedef enum
{
  SUNK_BY_PLAYER,
  LOST_OTHERWISE,
} Loss;

/* Ships on the chart */

static PiratesShip *
ship_at (PiratesTable *table, PiratesPoint point)
{
  return (PiratesShip *) pirates_ship_at (table, point);
}

static void
occupy (PiratesTable *table, PiratesShip *ship, PiratesPoint point)
{
  ship->at = point;
  table->ship_number[point] = (guint16) (ship - table->ships + 1);
  pirates_area_remove (&table->empty, point);
  pirates_area_add (&table->occupied, point);
  pirates_area_add (&table->searched, point);
  pirates_area_add (&table->pirates[ship->seat].fleet, point);
}

static void
vacate (PiratesTable *table, const PiratesShip *ship)
{
  table->ship_number[ship->at] = 0;
  pirates_area_add (&table->empty, ship->at);
  pirates_area_remove (&table->occupied, ship->at);
  pirates_area_remove (&table->pirates[ship->seat].fleet, ship->at);
}

/* Later ships shift down, so pointers to them go stale. */
static PiratesShip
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

/* The map */

static void
mark_hiding_places (PiratesState *state)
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

static void
find_pieces (PiratesState *state, PiratesShip *ship, MmEvents *events)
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

static void
seize_pieces (PiratesState *state, PiratesPoint taker, const PiratesShip *lost, MmEvents *events)
{
  PiratesShip *ship = ship_at (&state->table, taker);

  if (lost->pieces == 0)
    return;

  EMIT (events, PIRATES_EVENT_PIECES_SEIZED, ship->seat, lost->seat, .from = lost->at, .to = taker,
        .value = lost->pieces);
  stow_pieces (state, ship, lost->pieces, events);
}

static void
cast_pieces_adrift (PiratesTable *table, const PiratesShip *lost, MmEvents *events)
{
  if (lost->pieces == 0)
    return;

  MM_FOR_EACH_BIT (i, lost->pieces)
    table->pieces[i] = (PiratesPiece){ lost->at, PIECE_FLOATING };
  EMIT (events, PIRATES_EVENT_PIECES_ADRIFT, lost->seat, .to = lost->at, .value = lost->pieces);
}

static void
dig_treasure (PiratesTable *table, MmEvents *events)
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

/* Losing a sloop, and the end */

static void
end_game (PiratesTable *table, guint winners, MmEvents *events)
{
  table->phase = PIRATES_OVER;
  table->winners = (guint8) winners;
  MM_FOR_EACH_BIT (seat, winners)
    EMIT (events, PIRATES_EVENT_WON, seat);
}

static guint
survivors (const PiratesTable *table)
{
  guint seats = 0;

  for (guint seat = 0; seat < table->n_seats; seat++)
    seats |= (guint) table->pirates[seat].in << seat;
  return seats;
}

static guint
richest_survivors (const PiratesTable *table)
{
  guint richest = 0;
  int most = 0;

  MM_FOR_EACH_BIT (seat, survivors (table))
    most = MAX (most, pirates_wealth (table, seat));
  MM_FOR_EACH_BIT (seat, survivors (table))
    if (pirates_wealth (table, seat) == most)
      richest |= MM_BIT (seat);
  return richest;
}

static void
go_out (PiratesTable *table, guint8 seat, MmEvents *events)
{
  table->pirates[seat].in = FALSE;
  EMIT (events, PIRATES_EVENT_OUT, seat);
  for (guint i = table->n_ships; i-- > 0;)
    if (table->ships[i].seat == seat)
      {
        PiratesShip lost = remove_ship (table, table->ships[i].at);

        cast_pieces_adrift (table, &lost, events);
      }

  if (mm_bits_count (survivors (table)) == 1)
    end_game (table, survivors (table), events);
}

static void
settle_lost_sloop (PiratesTable *table, guint8 seat, Loss loss, MmEvents *events)
{
  PiratesPirate *pirate = &table->pirates[seat];
  gboolean was_last = pirate->afloat[ITEM_SLOOP] + pirate->stock[ITEM_SLOOP] == 0;

  if (was_last ? pirate->cash >= PIRATES_SLOOP_PRICE
               : loss == SUNK_BY_PLAYER && pirate->cash > PIRATES_SLOOP_PRICE)
    {
      pirate->cash -= PIRATES_SLOOP_PRICE;
      pirate->stock[ITEM_SLOOP]++;
      EMIT (events, PIRATES_EVENT_NEW_SLOOP, seat);
    }
  else if (was_last)
    go_out (table, seat, events);
}

/* A turn, in the order in which it happens */

static void
capture_pairs (PiratesState *state, PiratesPoint point, MmEvents *events)
{
  PiratesTable *table = &state->table;
  PiratesPirate *captor = &table->pirates[table->seat];
  guint lost_sloops = 0;

  MM_FOR_EACH_BIT (direction, pirates_capture_lines (table, table->seat, point))
    {
      PiratesShip prizes[] = {
        *ship_at (table, pirates_advance (point, direction, 1)),
        *ship_at (table, pirates_advance (point, direction, 2)),
      };

      captor->cash += PIRATES_CAPTURE_REWARD;
      EMIT (events, PIRATES_EVENT_CAPTURED, table->seat, prizes[0].seat, .from = prizes[0].at,
            .to = prizes[1].at);
      for (const PiratesShip *prize = prizes; prize < prizes + G_N_ELEMENTS (prizes); prize++)
        {
          remove_ship (table, prize->at);
          captor->stock[prize->kind]++;
          seize_pieces (state, point, prize, events);
          if (prize->kind == ITEM_SLOOP)
            lost_sloops |= MM_BIT (prize->seat);
        }
    }

  MM_FOR_EACH_BIT (seat, lost_sloops)
    settle_lost_sloop (table, seat, LOST_OTHERWISE, events);
}

static void
find_shooter (PiratesTable *table)
{
  PiratesPoint targets[PIRATES_MAX_POINTS];

  for (; table->shooter < table->n_ships; table->shooter++)
    {
      const PiratesShip *ship = &table->ships[table->shooter];

      if (ship->seat == table->seat && ship->armed && pirates_targets (table, ship, targets) > 0)
        {
          table->phase = PIRATES_FIRING;
          return;
        }
    }
  table->phase = PIRATES_AT_SEA;
}

static void
finish_action (PiratesTable *table, MmEvents *events)
{
  if (table->phase == PIRATES_OVER)
    return;

  dig_treasure (table, events);
  table->shooter = 0;
  find_shooter (table);
}

static gboolean
take_weapon (PiratesTable *table, PiratesShip *ship)
{
  guint16 *stock = &table->pirates[ship->seat].stock[pirates_weapon_for (ship->kind)];

  if (ship->armed || *stock == 0)
    return FALSE;

  (*stock)--;
  ship->armed = TRUE;
  return TRUE;
}

static void
place_ship (PiratesState *state, PiratesItem kind, PiratesPoint to, MmEvents *events)
{
  PiratesTable *table = &state->table;
  PiratesShip *ship = &table->ships[table->n_ships++];

  table->pirates[table->seat].stock[kind]--;
  table->pirates[table->seat].afloat[kind]++;
  *ship =
      (PiratesShip){ .seat = table->seat, .kind = kind, .hull = (gint8) pirates_full_hull (kind) };
  occupy (table, ship, to);
  take_weapon (table, ship);
  EMIT (events, PIRATES_EVENT_PLACED, ship->seat, .item = kind, .to = to, .value = ship->armed);
  find_pieces (state, ship, events);
  capture_pairs (state, to, events);
}

static void
move_ship (PiratesState *state, PiratesPoint from, PiratesPoint to, MmEvents *events)
{
  PiratesTable *table = &state->table;
  PiratesShip *ship = ship_at (table, from);

  vacate (table, ship);
  occupy (table, ship, to);
  EMIT (events, from == to ? PIRATES_EVENT_PUT_BACK : PIRATES_EVENT_MOVED, ship->seat,
        .item = ship->kind, .from = from, .to = to);
  if (take_weapon (table, ship))
    EMIT (events, PIRATES_EVENT_ARMED, ship->seat, .item = ship->kind, .to = to);
  find_pieces (state, ship, events);
  if (from != to)
    capture_pairs (state, to, events);
}

static void
shoot (PiratesState *state, PiratesPoint from, PiratesPoint to, MmEvents *events)
{
  PiratesTable *table = &state->table;
  PiratesItem kind = table->ships[table->shooter++].kind;
  PiratesShip *target = ship_at (table, to);

  target->hull = (gint8) MAX (target->hull - pirates_damage (kind), 0);
  EMIT (events, PIRATES_EVENT_SHOT, table->seat, target->seat, kind, from, to,
        (guint8) target->hull);

  if (target->hull == 0)
    {
      PiratesShip lost = remove_ship (table, to);

      table->pirates[table->seat].cash += PIRATES_SINKING_REWARD;
      EMIT (events, PIRATES_EVENT_SUNK, table->seat, lost.seat, lost.kind, from, to);
      seize_pieces (state, from, &lost, events);
      if (lost.kind == ITEM_SLOOP)
        settle_lost_sloop (table, lost.seat, SUNK_BY_PLAYER, events);
    }

  if (table->phase != PIRATES_OVER)
    find_shooter (table);
}

static void
raise_wave (PiratesState *state, PiratesPoint from, PiratesDirection direction, MmEvents *events)
{
  PiratesTable *table = &state->table;
  PiratesShip *ship = ship_at (table, from);
  PiratesPoint to = pirates_advance (from, direction, 1);

  if (ship == NULL)
    {
      EMIT (events, PIRATES_EVENT_WAVE, PIRATES_NO_SEAT, .from = from, .to = from,
            .value = direction);
      return;
    }

  if (pirates_is_empty (table, to))
    {
      vacate (table, ship);
      occupy (table, ship, to);
    }
  EMIT (events, PIRATES_EVENT_WAVE, ship->seat, .item = ship->kind, .from = from, .to = ship->at,
        .value = direction);
  find_pieces (state, ship, events);
}

static void
strike_from_below (PiratesTable *table, PiratesEventKind kind, PiratesPoint point, int damage,
                   MmEvents *events)
{
  PiratesShip *ship = ship_at (table, point);
  PiratesShip lost;

  if (ship == NULL)
    {
      EMIT (events, kind, PIRATES_NO_SEAT, .to = point);
      return;
    }

  EMIT (events, kind, ship->seat, .item = ship->kind, .to = point);
  ship->hull = (gint8) (ship->hull - damage);
  if (ship->hull > 0)
    return;

  lost = remove_ship (table, point);
  EMIT (events, PIRATES_EVENT_LOST_AT_SEA, lost.seat, .item = lost.kind, .to = point);
  cast_pieces_adrift (table, &lost, events);
  if (lost.kind == ITEM_SLOOP)
    settle_lost_sloop (table, lost.seat, LOST_OTHERWISE, events);
}

static void
pass_the_turn (PiratesTable *table, MmEvents *events)
{
  guint8 seat = table->seat;

  do
    {
      seat = seat + 1 == table->n_seats ? 0 : seat + 1;
      if (seat == table->first_seat && table->round == PIRATES_LAST_ROUND)
        {
          EMIT (events, PIRATES_EVENT_OUT_OF_ROUNDS);
          end_game (table, richest_survivors (table), events);
          return;
        }
      table->round += seat == table->first_seat;
    }
  while (!table->pirates[seat].in);

  table->seat = seat;
  table->phase = PIRATES_ACTING;
}

static void
stir_the_sea (PiratesState *state, PiratesStep step, MmEvents *events)
{
  PiratesTable *table = &state->table;

  if (step.wave != PIRATES_NOWHERE)
    raise_wave (state, step.wave, step.direction, events);
  if (step.whale != PIRATES_NOWHERE)
    strike_from_below (table, PIRATES_EVENT_WHALE, step.whale, PIRATES_WHALE_DAMAGE, events);
  if (step.vortex != PIRATES_NOWHERE && table->phase != PIRATES_OVER)
    strike_from_below (table, PIRATES_EVENT_VORTEX, step.vortex, PIRATES_SLOOP_HULL, events);
  if (table->phase != PIRATES_OVER)
    pass_the_turn (table, events);
}

void
pirates_apply (PiratesState *state, PiratesStep step, MmEvents *events)
{
  PiratesTable *table = &state->table;

  switch (step.verb)
    {
    case PIRATES_BUY:
      table->pirates[table->seat].cash -= pirates_price (step.item);
      table->pirates[table->seat].stock[step.item]++;
      EMIT (events, PIRATES_EVENT_BOUGHT, table->seat, .item = step.item);
      break;
    case PIRATES_PLACE:
    case PIRATES_MOVE:
    case PIRATES_PASS:
      table->turns++;
      if (step.verb == PIRATES_PLACE)
        place_ship (state, step.item, step.to, events);
      else if (step.verb == PIRATES_MOVE)
        move_ship (state, step.from, step.to, events);
      else
        EMIT (events, PIRATES_EVENT_PASSED, table->seat);
      finish_action (table, events);
      break;
    case PIRATES_OPTION:
      if (step.option == PIRATES_OPTION_ODDS)
        table->odds = step.value;
      else
        table->hints = (guint8) step.value;
      mark_hiding_places (state);
      EMIT (events, PIRATES_EVENT_OPTION, table->seat, .value = step.value, .amount = step.option);
      break;
    case PIRATES_FIRST:
      table->seat = table->first_seat = step.seat;
      table->phase = PIRATES_HIDING;
      EMIT (events, PIRATES_EVENT_FIRST, step.seat);
      break;
    case PIRATES_HIDE:
      state->hiding_places[table->n_hidden++] = step.to;
      mark_hiding_places (state);
      if (table->n_hidden == PIRATES_HIDING_PLACES)
        table->phase = PIRATES_ACTING;
      break;
    case PIRATES_SHOT:
      shoot (state, step.from, step.to, events);
      break;
    case PIRATES_SEA:
      stir_the_sea (state, step, events);
      break;
    }
}

void
pirates_start (PiratesState *state, const MmSetup *setup)
{
  PiratesTable *table = &state->table;

  memset (state, 0, sizeof *state);
  table->size = (guint8) pirates_chart_points_across (setup->options[PIRATES_OPTION_SIZE]);
  table->odds = setup->options[PIRATES_OPTION_ODDS];
  table->hints = setup->options[PIRATES_OPTION_HINTS];
  table->n_seats = setup->n_seats;
  table->round = 1;
  table->treasure = PIRATES_NOWHERE;
  for (guint i = 0; i < PIRATES_HIDING_PLACES; i++)
    state->hiding_places[i] = PIRATES_NOWHERE;
  mark_hiding_places (state);
  for (guint row = 0; row < table->size; row++)
    table->empty.rows[row + PIRATES_MARGIN] = (MM_BIT (table->size) - 1) << PIRATES_MARGIN;
  for (guint seat = 0; seat < table->n_seats; seat++)
    table->pirates[seat] = (PiratesPirate){
      .cash = PIRATES_START_CASH,
      .stock = { [ITEM_SLOOP] = 1, [ITEM_SCHOONER] = PIRATES_START_SCHOONERS, [ITEM_CANNON] = 1 },
      .in = TRUE,
    };
}
