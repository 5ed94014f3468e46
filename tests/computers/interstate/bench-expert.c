/* Prints how long Expert takes to answer on all cores, and the most memory that it needs. */
#include <stdio.h>
#include <sys/resource.h>

#include "race.h"

#define GAMES 4

static void
time_answer (const InterstateState *state, gpointer times)
{
  gint64 time = -g_get_monotonic_time ();

  if (interstate_actor (&state->table) != 0)
    return;
  race_choose (state, MM_PLAYER_EXPERT,
               &(MmThinking){ state->table.turns, MM_FULL_EFFORT, g_get_num_processors () });
  time += g_get_monotonic_time ();
  g_array_append_val (times, time);
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (int) (*(const gint64 *) a - *(const gint64 *) b);
}

static double
get_percentile_ms (GArray *times, guint percent)
{
  guint index = (times->len - 1) * percent / 100;

  return (double) g_array_index (times, gint64, index) / 1000;
}

int
main (void)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (gint64));
  struct rusage usage;

  for (guint game = 0; game < GAMES; game++)
    race_run (&(Race){ { MM_PLAYER_EXPERT, MM_PLAYER_HARD }, 0, game % RACE_N_OPTION_SETS }, game,
              time_answer, times);
  g_array_sort (times, compare_times);
  getrusage (RUSAGE_SELF, &usage);
  printf ("%u answers on %u cores: median %.1f ms, 95%% within %.1f ms, slowest %.1f ms; peak "
          "memory %.1f MiB\n",
          times->len, g_get_num_processors (), get_percentile_ms (times, 50),
          get_percentile_ms (times, 95), get_percentile_ms (times, 100),
          (double) usage.ru_maxrss / 1024);
  return 0;
}
