#include "calibration.h"

#include <math.h>

/* Odd, so that draws and decisions of both seats are all looked at. */
#define STRIDE 21

typedef struct
{
  CalibrationBand bands[CALIBRATION_BANDS];
  guint steps;
} GameTally;

static void
note_forecast (const InterstateState *state, gpointer data)
{
  GameTally *tally = data;
  double chances[INTERSTATE_SEATS];
  CalibrationBand *band;

  if (tally->steps++ % STRIDE != 0)
    return;
  interstate_game.forecast (state, chances);
  band = &tally->bands[lround (chances[0] * (CALIBRATION_BANDS - 1))];
  band->called += chances[0];
  band->states++;
}

void
calibration_measure (const Race *race, guint64 first_seed, guint games,
                     CalibrationBand bands[CALIBRATION_BANDS])
{
  memset (bands, 0, CALIBRATION_BANDS * sizeof *bands);
  for (guint game = 0; game < games; game++)
    {
      GameTally tally = { .steps = game };
      InterstateState end = race_run (race, first_seed + game, note_forecast, &tally);

      for (guint i = 0; i < CALIBRATION_BANDS; i++)
        {
          double won = race_get_result (&end, 0) * tally.bands[i].states;

          bands[i].called += tally.bands[i].called;
          bands[i].won += won;
          bands[i].error += pow (won - tally.bands[i].called, 2);
          bands[i].states += tally.bands[i].states;
        }
    }

  for (CalibrationBand *band = bands; band < bands + CALIBRATION_BANDS; band++)
    {
      band->called /= band->states;
      band->won /= band->states;
      band->error = sqrt (band->error) / band->states;
    }
}
