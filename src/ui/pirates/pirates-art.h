/* The names of the pirates' art. Every name is a static string. */
#pragma once

#include "mm-record.h"
#include "pirates-table.h"

G_BEGIN_DECLS

typedef struct
{
  const char *id;
  const char *ships[2]; /* by PiratesItem */
  const char *portrait;
  const char *flag;
} PiratesLivery;

const PiratesLivery *pirates_livery (guint character);
const PiratesLivery *pirates_seat_livery (const MmRecord *record, guint seat);
const char *pirates_item_art (const PiratesLivery *livery, PiratesItem item);
const char *pirates_badge_art (PiratesItem kind);
const char *pirates_piece_art (guint piece);

G_END_DECLS
