#include "interstate-cards.h"

#include <glib/gi18n-lib.h>

const char *const interstate_card_ids[N_CARDS + 1] = {
  "nail", "syphon", "fender",    "stop",       "limit",      "tire",           "fuel",
  "fix",  "roll",   "end-limit", "steel-tire", "spare-tank", "driving-expert", "green-light",
  "25",   "50",     "75",        "100",        "200",        "wild",           NULL,
};

const guint8 interstate_card_amounts[N_CARDS] = {
  [CARD_NAIL] = 3,
  [CARD_SYPHON] = 3,
  [CARD_FENDER] = 3,
  [CARD_STOP] = 5,
  [CARD_LIMIT] = 4,
  [CARD_TIRE] = 6,
  [CARD_FUEL] = 6,
  [CARD_FIX] = 6,
  [CARD_ROLL] = 14,
  [CARD_END_LIMIT] = 6,
  [CARD_STEEL_TIRE] = 1,
  [CARD_SPARE_TANK] = 1,
  [CARD_DRIVING_EXPERT] = 1,
  [CARD_GREEN_LIGHT] = 1,
  [CARD_25] = 10,
  [CARD_50] = 10,
  [CARD_75] = 10,
  [CARD_100] = 12,
  [CARD_200] = 4,
  [CARD_WILD] = 2,
};

const guint8 interstate_card_miles[N_CARDS] = {
  [CARD_25] = 25, [CARD_50] = 50, [CARD_75] = 75, [CARD_100] = 100, [CARD_200] = 200,
};

const char *
interstate_card_get_name (InterstateCard card)
{
  static const char *const names[N_CARDS] = {
    [CARD_NAIL] = NC_ ("card", "Nail In Tire"),
    [CARD_SYPHON] = NC_ ("card", "Syphon Fuel"),
    [CARD_FENDER] = NC_ ("card", "Fender Bender"),
    [CARD_STOP] = NC_ ("card", "Stop"),
    [CARD_LIMIT] = NC_ ("card", "Speed Limit"),
    [CARD_TIRE] = NC_ ("card", "Extra Tire"),
    [CARD_FUEL] = NC_ ("card", "Fuel"),
    [CARD_FIX] = NC_ ("card", "Fix Car"),
    [CARD_ROLL] = NC_ ("card", "Roll"),
    [CARD_END_LIMIT] = NC_ ("card", "End Speed Limit"),
    [CARD_STEEL_TIRE] = NC_ ("card", "Steel Tire"),
    [CARD_SPARE_TANK] = NC_ ("card", "Spare Tank"),
    [CARD_DRIVING_EXPERT] = NC_ ("card", "Driving Expert"),
    [CARD_GREEN_LIGHT] = NC_ ("card", "Green Light"),
    [CARD_25] = NC_ ("card", "25 Miles"),
    [CARD_50] = NC_ ("card", "50 Miles"),
    [CARD_75] = NC_ ("card", "75 Miles"),
    [CARD_100] = NC_ ("card", "100 Miles"),
    [CARD_200] = NC_ ("card", "200 Miles"),
    [CARD_WILD] = NC_ ("card", "Wild Card"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "card", names[card]);
}
