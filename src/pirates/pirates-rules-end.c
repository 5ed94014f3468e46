/* Losing a sloop, and the end of the game. */
#include "pirates-rules-private.h"

static void
end_game (PiratesTable *table, guint winners, MmEvents *events)
{
  table->phase = PIRATES_OVER;
  table->winners = (guint8) winners;
  MM_FOR_EACH_BIT (seat, winners)
    EMIT (events, PIRATES_EVENT_WON, seat);
}

static guint
richest_survivors (const PiratesTable *table)
{
  guint richest = 0;
  int most = 0;

  MM_FOR_EACH_BIT (seat, pirates_survivors (table))
    most = MAX (most, pirates_wealth (table, seat));
  MM_FOR_EACH_BIT (seat, pirates_survivors (table))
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

        pirates_cast_pieces_adrift (table, &lost, events);
      }

  if (mm_bits_count (pirates_survivors (table)) == 1)
    end_game (table, pirates_survivors (table), events);
}

void
pirates_settle_lost_sloop (PiratesTable *table, guint8 seat, PiratesLoss loss, MmEvents *events)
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

void
pirates_run_out_of_rounds (PiratesTable *table, MmEvents *events)
{
  EMIT (events, PIRATES_EVENT_OUT_OF_ROUNDS);
  end_game (table, richest_survivors (table), events);
}
