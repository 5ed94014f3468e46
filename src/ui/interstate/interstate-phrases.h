/* The table in words: what is written on it, and what a screen reader says of it. */
#pragma once

#include "interstate-view.h"
#include "mm-log.h"

G_BEGIN_DECLS

const char *interstate_leg_get_name (guint round);
char *interstate_phrase_round (guint round);
const char *interstate_status_get_name (InterstateStatus status);
/* A driver's whole panel, a fact on each line. */
char *interstate_phrase_driver (const InterstateTable *table, guint seat, const char *name);
char *interstate_phrase_road (const InterstateView *view);
char *interstate_phrase_piles (const InterstateTable *table);
/* What playing a card would do, or why it cannot be played. */
char *interstate_phrase_prospect (const InterstateView *view, InterstateCard card);
/* Hazards, safeties and the ends of rounds stand out in the log. */
MmLogWeight interstate_weigh_event (MmEvent packed);

G_END_DECLS
