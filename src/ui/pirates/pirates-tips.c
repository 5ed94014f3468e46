#include "pirates-tips.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"

#define BUSY_SEA 30

static gboolean
offer (MmTable *screen, const char *id, char *text)
{
  g_autofree char *owned = text;

  return mm_table_offer_tip (screen, id, owned);
}

static gboolean
offer_money_tip (MmTable *screen, const PiratesTable *table)
{
  const PiratesPirate *pirate = &table->pirates[table->seat];
  g_autofree char *sloop = mm_format_money (PIRATES_SLOOP_PRICE);
  g_autofree char *gun = mm_format_money (PIRATES_GUN_PRICE);

  if (pirate->afloat[ITEM_SLOOP] == 0)
    return offer (screen, "pirates-sloop",
                  /* Translators: %s is an amount of money. */
                  g_strdup_printf (_ ("Guard your sloop: if you lose your last and cannot pay %s "
                                      "for another, you are out. Its cannon fires along rows, "
                                      "columns and diagonals."),
                                   sloop));
  return pirate->stock[ITEM_GUN] == 0
         && offer (screen, "pirates-gun",
                   /* Translators: %s is an amount of money. “Arm ship” is a check box. */
                   g_strdup_printf (_ ("A schooner cannot shoot without a fire gun, so each launch "
                                       "buys one for %s. Turn off “Arm ship” to launch a decoy."),
                                    gun));
}

static gboolean
offer_prize_tip (MmTable *screen, const PiratesTable *table)
{
  g_autofree char *treasure = mm_format_money (PIRATES_TREASURE_REWARD);
  g_autofree char *capture = mm_format_money (PIRATES_CAPTURE_REWARD);
  guint carried = 0;

  for (guint seat = 0; seat < table->n_seats; seat++)
    carried |= table->pirates[seat].pieces;

  return (carried != 0
          && offer (screen, "pirates-map",
                    /* Translators: %s is an amount of money. */
                    g_strdup_printf (_ ("The whole map reveals an X worth %s. Sink or capture a "
                                        "ship to take the pieces that it carries."),
                                     treasure)))
         || (table->pirates[table->seat].afloat[ITEM_SCHOONER] > 1
             && offer (screen, "pirates-capture",
                       /* Translators: %s is an amount of money. */
                       g_strdup_printf (_ ("Close both ends of a line of two enemy ships to "
                                           "capture them and %s. Beware of lining up your own."),
                                        capture)));
}

void
pirates_offer_tip (MmTable *screen, const PiratesTable *table)
{
  const PiratesPirate *pirate = &table->pirates[table->seat];
  gboolean unarmed = FALSE;
  gboolean sloop_hurt = FALSE;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == table->seat)
      {
        unarmed |= !ship->armed;
        sloop_hurt |= ship->kind == ITEM_SLOOP && ship->hull <= PIRATES_SLOOP_HULL * 3 / 4;
      }

  const struct
  {
    gboolean matters;
    const char *id;
    const char *text;
  } tips[] = {
    { unarmed, "pirates-rearm",
      _ ("To arm a ship that is already afloat, pick it up and put it back.") },
    { pirate->afloat[ITEM_SCHOONER] > 0, "pirates-preview",
      _ ("Look before you launch: gold sights mark your targets, and red arrows show who can fire "
         "back.") },
    { sloop_hurt, "pirates-escort",
      _ ("Hulls never heal. Gunners pick their targets at random, so schooners near your sloop "
         "draw fire away from it.") },
    { pirate->stock[ITEM_SCHOONER] == 0 || pirate->cash >= PIRATES_SLOOP_PRICE, "pirates-trade",
      _ ("Your portrait opens Pirate Trading. Buy before you move: moving ends your turn.") },
    { table->n_ships >= BUSY_SEA, "pirates-speed",
      _ ("A click or a key skips the gunfire, and Game Options can speed it up.") },
  };

  if (offer_money_tip (screen, table) || offer_prize_tip (screen, table))
    return;

  for (guint i = 0; i < G_N_ELEMENTS (tips); i++)
    if (tips[i].matters && mm_table_offer_tip (screen, tips[i].id, tips[i].text))
      return;
}
