/* Compares the forecast with how games then end. */
#pragma once

#include "race.h"

/* Band n holds the forecasts nearest to n tenths. */
#define CALIBRATION_BANDS 11

typedef struct
{
  double called; /* the mean forecast */
  double won;
  double error; /* the standard error of `won`, as the states of one game share their result */
  guint states;
} CalibrationBand;

void calibration_measure (const Race *race, guint64 first_seed, guint games,
                          CalibrationBand bands[CALIBRATION_BANDS]);
