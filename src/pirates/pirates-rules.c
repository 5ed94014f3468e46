/* A turn, in the order in which it happens. */
#include "pirates-rules-private.h"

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
          pirates_seize_pieces (state, point, prize, events);
          if (prize->kind == ITEM_SLOOP)
            lost_sloops |= MM_BIT (prize->seat);
        }
    }

  MM_FOR_EACH_BIT (seat, lost_sloops)
    pirates_settle_lost_sloop (table, seat, LOST_OTHERWISE, events);
}

static gboolean
has_target (const PiratesTable *table, const PiratesShip *ship)
{
  PiratesPoint targets[PIRATES_MAX_POINTS];

  return ship->kind == ITEM_SCHOONER ? pirates_enemies_around (table, ship->seat, ship->at) != 0
                                     : pirates_targets (table, ship, targets) > 0;
}

static void
find_shooter (PiratesTable *table)
{
  const PiratesShip *ship = &table->ships[table->shooter];
  const PiratesShip *end = &table->ships[table->n_ships];

  while (ship < end && !(ship->seat == table->seat && ship->armed && has_target (table, ship)))
    ship++;
  table->shooter = (guint16) (ship - table->ships);
  table->phase = ship < end ? PIRATES_FIRING : PIRATES_AT_SEA;
}

static void
finish_action (PiratesTable *table, MmEvents *events)
{
  if (table->phase == PIRATES_OVER)
    return;

  pirates_dig_treasure (table, events);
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
  pirates_find_pieces (state, ship, events);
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
  pirates_find_pieces (state, ship, events);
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
      pirates_seize_pieces (state, from, &lost, events);
      if (lost.kind == ITEM_SLOOP)
        pirates_settle_lost_sloop (table, lost.seat, SUNK_BY_PLAYER, events);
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
  pirates_find_pieces (state, ship, events);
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
  pirates_cast_pieces_adrift (table, &lost, events);
  if (lost.kind == ITEM_SLOOP)
    pirates_settle_lost_sloop (table, lost.seat, LOST_OTHERWISE, events);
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
          pirates_run_out_of_rounds (table, events);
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
      pirates_mark_hiding_places (state);
      EMIT (events, PIRATES_EVENT_OPTION, table->seat, .value = step.value, .amount = step.option);
      break;
    case PIRATES_FIRST:
      table->seat = table->first_seat = step.seat;
      table->phase = PIRATES_HIDING;
      EMIT (events, PIRATES_EVENT_FIRST, step.seat);
      break;
    case PIRATES_HIDE:
      state->hiding_places[table->n_hidden++] = step.to;
      pirates_mark_hiding_places (state);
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
  pirates_mark_hiding_places (state);
  for (guint row = 0; row < table->size; row++)
    table->empty.rows[row + PIRATES_MARGIN] = (MM_BIT (table->size) - 1) << PIRATES_MARGIN;
  for (guint seat = 0; seat < table->n_seats; seat++)
    table->pirates[seat] = (PiratesPirate){
      .cash = PIRATES_START_CASH,
      .stock = { [ITEM_SLOOP] = 1, [ITEM_SCHOONER] = PIRATES_START_SCHOONERS, [ITEM_CANNON] = 1 },
      .in = TRUE,
    };
}
