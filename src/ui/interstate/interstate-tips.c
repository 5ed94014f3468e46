#include "interstate-tips.h"

#include <glib/gi18n-lib.h>

#include "mm-settings.h"

typedef enum
{
  TIP_ROLL,
  TIP_DISCARD,
  TIP_BREAKDOWN,
  TIP_LIMIT,
  TIP_MILES,
  TIP_HAZARD,
  TIP_SAFETY,
  TIP_WILD,
  TIP_TRACKER,
  N_TIPS,
} Tip;

static char *
dup_text (Tip tip)
{
  switch (tip)
    {
    case TIP_ROLL:
      return g_strdup (_ ("Your car needs a Roll to start. Click a raised card to play it."));
    case TIP_DISCARD:
      return g_strdup (_ ("To discard a card, right-click it, or choose DISCARD first."));
    case TIP_BREAKDOWN:
      return g_strdup (_ ("Play the repair that has the same emblem as the hazard, then a Roll."));
    case TIP_LIMIT:
      return g_strdup_printf (
          _ ("A speed limit allows no mileage card above %u, until you play End Speed Limit."),
          INTERSTATE_LIMIT_MILES);
    case TIP_MILES:
      return g_strdup_printf (
          _ ("Now play mileage cards. The first car to reach %u ends the round."),
          INTERSTATE_TRIP_MILES);
    case TIP_HAZARD:
      return g_strdup (_ ("Your rival is rolling, so a hazard can hold them up."));
    case TIP_SAFETY:
      return g_strdup_printf (
          _ ("Keep a safety until its hazard strikes: it then earns a Point Bonus of %u."),
          INTERSTATE_BONUS_POINTS);
    case TIP_WILD:
      return g_strdup (_ ("A wild can stand for any card but a safety or a 200."));
    default:
      return g_strdup (_ ("Click the deck to see which cards are still to come."));
    }
}

void
interstate_offer_tip (MmTable *table, const InterstateView *view, gboolean alone)
{
  static const char *const ids[N_TIPS] = {
    "interstate-roll",   "interstate-discard", "interstate-breakdown",
    "interstate-limit",  "interstate-miles",   "interstate-hazard",
    "interstate-safety", "interstate-wild",    "interstate-tracker",
  };
  const InterstateCar *car = &view->table.cars[view->seat];
  InterstateCards held = alone ? view->hand.kinds : 0;
  InterstateCards usable = held & interstate_playable (&view->table, view->seat);
  const gboolean fits[N_TIPS] = {
    [TIP_ROLL] = car->status == STATUS_WAITING && (!alone || (usable & MM_BIT (CARD_ROLL))),
    [TIP_DISCARD] = (usable & ~CARDS_SAFETY) == 0,
    [TIP_BREAKDOWN] = car->status < STATUS_STOP,
    [TIP_LIMIT] = car->limited,
    [TIP_MILES] = car->status == STATUS_ROLLING,
    [TIP_HAZARD] = (usable & CARDS_HAZARD) != 0,
    [TIP_SAFETY] = (held & CARDS_SAFETY) != 0,
    [TIP_WILD] = interstate_cards_have (held, CARD_WILD),
    [TIP_TRACKER] = view->table.deck_size < INTERSTATE_DECK_SIZE / 2,
  };
  g_auto (GStrv) seen = g_settings_get_strv (mm_settings (), "tips-seen");

  for (Tip tip = 0; tip < N_TIPS; tip++)
    if (fits[tip] && !g_strv_contains ((const char *const *) seen, ids[tip]))
      {
        g_autofree char *text = dup_text (tip);

        mm_table_offer_tip (table, ids[tip], text);
        return;
      }
}
