/* Sets up positions of Pirates, in which seat 0 is to move. */
#pragma once

#include "pirates-game.h"
#include "pirates-rules.h"
#include "script.h"

G_BEGIN_DECLS

extern PiratesState chart;
extern PiratesTable *const table;
extern PiratesPirate *const pirates;

/* Seat 0 moves first. The pieces are hidden on m1, m2 and m3, and the X on m5. */
void chart_start (guint n_seats, const char *options);
/* The same, with an unarmed sloop afloat for each seat and no weapon in stock. The sloops are on
 * a15, c14 and e13, for seats 0, 1 and 2. */
void chart_start_afloat (guint n_seats);
/* Launches extra ships, written like "sloop@a1 schooner@b2". A "cannon" or a "gun" is a ship armed
 * with one. Stock stays as it is, and nobody fires. */
void chart_launch (guint8 seat, const char *ships);
PiratesPoint chart_point (const char *name);
/* The ship must be there. */
PiratesShip *chart_ship (const char *point);
int chart_hull (const char *point);
gboolean chart_is_empty (const char *point);
/* The seat to move puts its oldest ship back and fires; then comes this `sea` step. */
void chart_idle (const char *sea);

G_END_DECLS
