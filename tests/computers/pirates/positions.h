/* Seeded positions to think about. */
#pragma once

#include "pirates-game.h"
#include "pirates-view.h"

void position_start (PiratesState *state, guint n_seats, PiratesChartSize size, gboolean hints,
                     guint64 seed);
/* Six pirates on the large chart, who launch at random and hold their fire up to `n_ships`. */
void position_crowded (PiratesState *state, guint n_ships, guint64 seed);
MmTurn position_choose (const PiratesState *state, MmPlayer level, const MmThinking *thinking);
/* Asserts that each step is legal and that the last ends the turn. Stops before the shots. */
void position_play (PiratesState *state, const MmTurn *turn);
/* A whole turn by a computer, and the chance steps after it. */
void position_advance (PiratesState *state, MmPlayer level, guint64 seed);

/* Pairs of a forecast and whether that seat won, by the nearest tenth. */
#define CALIBRATION_BINS 11
typedef struct
{
  guint count[CALIBRATION_BINS];
  double called[CALIBRATION_BINS];
  double won[CALIBRATION_BINS];
} Calibration;

/* Adds the forecasts before and after each action of a game in which all play at `level`. */
void calibration_add_game (Calibration *calibration, guint n_seats, MmPlayer level, guint64 seed);
