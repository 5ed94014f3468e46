#include "pirates-art.h"

#define LIVERY(id)                                                                                 \
  {                                                                                                \
    id, { "pirates/sloop-" id, "pirates/schooner-" id }, "pirates/portrait-" id,                   \
        "pirates/flag-" id                                                                         \
  }

const PiratesLivery *
pirates_livery (guint character)
{
  static const PiratesLivery liveries[PIRATES_MAX_SEATS] = {
    LIVERY ("blackbeard"), LIVERY ("roberts"), LIVERY ("rackham"),
    LIVERY ("bonny"),      LIVERY ("read"),    LIVERY ("bellamy"),
  };

  return &liveries[character];
}

const PiratesLivery *
pirates_seat_livery (const MmRecord *record, guint seat)
{
  return pirates_livery (record->seats[seat].character);
}

const char *
pirates_item_art (const PiratesLivery *livery, PiratesItem item)
{
  if (item == ITEM_SLOOP || item == ITEM_SCHOONER)
    return livery->ships[item];
  return item == ITEM_CANNON ? "pirates/cannon" : "pirates/gun";
}

const char *
pirates_badge_art (PiratesItem kind)
{
  return kind == ITEM_SLOOP ? "pirates/badge-cannon" : "pirates/badge-gun";
}

const char *
pirates_piece_art (guint piece)
{
  static const char *const pieces[PIRATES_PIECES] = { "pirates/piece-1", "pirates/piece-2",
                                                      "pirates/piece-3" };

  return pieces[piece];
}
