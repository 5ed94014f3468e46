/* Sets the pace of a move's animation: when each of its steps begins, and how fast all goes. */
#pragma once

#include "pirates-options.h"
#include "pirates-screen.h"

G_BEGIN_DECLS

void pirates_stage_move (PiratesScreen *screen, const MmMove *move, PiratesShotSpeed speed);
/* How long a cannonball is in the air, in milliseconds. */
double pirates_flight_time (PiratesShotSpeed speed);

G_END_DECLS
