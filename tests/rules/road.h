/* Sets up positions of InterState, in which seat 0 is to move. */
#pragma once

#include "interstate-game.h"
#include "interstate-rules.h"
#include "script.h"

G_BEGIN_DECLS

extern InterstateState road;
extern InterstateCar *const my_car;
extern InterstateCar *const rival_car;

/* Deals the first round; both cars are waiting. */
void road_start (const char *options);
/* Takes chance steps up to the next decision. */
void road_settle (void);
/* Gives the seat to move just these cards, such as "roll 25 25". The deck does not change. */
void road_hold (const char *cards);
/* Gives the seat to move the card that a step needs, takes the step, and settles. */
void road_turn (const char *step);
/* Empties the deck down to `count` cards. */
void road_leave_in_deck (guint8 count);
InterstateCard road_card (const char *id);

G_END_DECLS
