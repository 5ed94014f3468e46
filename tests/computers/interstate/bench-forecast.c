/* Prints how often the positions that the forecast calls 0%, 10% … are won, and how long it takes.
 */
#include <stdio.h>

#include "calibration.h"

#define GAMES 10000
#define FIRST_SEED 1000000
#define REPEATS 100

static void
repeat_forecast (const InterstateState *state, gpointer count)
{
  double chances[INTERSTATE_SEATS];

  for (guint i = 0; i < REPEATS; i++)
    interstate_game.forecast (state, chances);
  *(guint *) count += REPEATS;
}

int
main (void)
{
  static const MmPlayer levels[] = { MM_PLAYER_EXPERT, MM_PLAYER_HARD };
  gint64 began = g_get_monotonic_time ();
  guint count = 0;

  race_run (&(Race){ { MM_PLAYER_HARD, MM_PLAYER_HARD } }, FIRST_SEED, repeat_forecast, &count);
  printf ("%.2f µs a forecast\n", (double) (g_get_monotonic_time () - began) / count);

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      CalibrationBand bands[CALIBRATION_BANDS];

      calibration_measure (&(Race){ { levels[i], levels[i] } }, FIRST_SEED, GAMES, bands);
      printf ("%s against itself:\n", mm_player_get_id (levels[i]));
      for (const CalibrationBand *band = bands; band < bands + CALIBRATION_BANDS; band++)
        printf ("  called %4.1f%%, won %4.1f%% ± %.1f\n", 100 * band->called, 100 * band->won,
                196 * band->error);
    }
  return 0;
}
