/* The figures in docs/computers-pirates.md that the arena command cannot give. */
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "positions.h"
#include "rivals.h"

#define CROWD 200

static int games = 40;
static int seed = 1;
static int effort = MM_FULL_EFFORT;
static int threads;

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* 0 seats asks for a crowded chart. */
static void
time_answers (const char *title, guint n_seats)
{
  g_autofree double *times = g_new (double, games);
  clock_t processor = 0;
  struct rusage usage;

  for (int i = 0; i < games; i++)
    {
      MmThinking thinking = { mm_random_derive (seed, i), effort, threads };
      PiratesState state;

      if (n_seats == 0)
        position_crowded (&state, CROWD, thinking.seed);
      else
        position_start (&state, n_seats, CHART_MEDIUM, TRUE, thinking.seed);
      for (PiratesState next = state;
           next.table.phase != PIRATES_OVER && next.table.turns <= i % 20 * n_seats;
           position_advance (&next, MM_PLAYER_VETERAN, thinking.seed))
        state = next;

      processor -= clock ();
      times[i] = (double) -g_get_monotonic_time ();
      position_choose (&state, MM_PLAYER_EXPERT, &thinking);
      times[i] += (double) g_get_monotonic_time ();
      processor += clock ();
    }

  qsort (times, games, sizeof *times, compare_times);
  getrusage (RUSAGE_SELF, &usage);
  g_print ("%s, %d threads: p50 %.0f ms, p95 %.0f ms; %.0f ms of CPU; peak so far %.1f MiB\n",
           title, threads, times[games / 2] / 1000, times[games * 95 / 100] / 1000,
           1000 * (double) processor / CLOCKS_PER_SEC / games, (double) usage.ru_maxrss / 1024);
}

static void
bench_answers (void)
{
  time_answers ("Two pirates", 2);
  time_answers ("Four pirates", 4);
  time_answers ("Six pirates and 200 ships", 0);
}

static void
bench_rivals (void)
{
  for (const Rival *rival = rivals; rival < rivals + N_RIVALS; rival++)
    {
      MmArena arena = { .game = &pirates_game,
                        .entrants = { { MM_PLAYER_EXPERT }, { MM_PLAYER_VETERAN, rival->choose } },
                        .games = games,
                        .seed = seed,
                        .effort = effort,
                        .n_threads = threads };
      MmArenaResult result;

      mm_setup_init (&arena.setup, &pirates_game);
      arena.setup.n_seats = 2;
      for (MmPlayer level = MM_PLAYER_HARD; level <= MM_PLAYER_EXPERT; level++)
        {
          arena.entrants[0].level = level;
          mm_arena_run (&arena, &result);
          g_print ("%s against the %s: %.1f%% (95%% interval %.1f-%.1f), median rounds %u\n",
                   mm_player_get_id (level), rival->name, 100 * result.entrants[0].share,
                   100 * result.entrants[0].low, 100 * result.entrants[0].high,
                   result.median_rounds);
        }
    }
}

static void
bench_calibration (void)
{
  for (guint n_seats = 2; n_seats <= PIRATES_MAX_SEATS; n_seats += 2)
    {
      Calibration table = { 0 };
      guint count = 4 * games / (n_seats * n_seats);

      for (guint i = 0; i < count; i++)
        calibration_add_game (&table, n_seats, MM_PLAYER_VETERAN, mm_random_derive (seed, i));
      g_print ("%u games of %u Veterans\n", count, n_seats);
      for (guint bin = 0; bin < CALIBRATION_BINS; bin++)
        g_print ("  called %5.1f%%, won %5.1f%% of %u\n",
                 100 * table.called[bin] / MAX (table.count[bin], 1),
                 100 * table.won[bin] / MAX (table.count[bin], 1), table.count[bin]);
    }
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "answers", "rivals", "calibration", NULL };
  static void (*const benches[]) (void) = { bench_answers, bench_rivals, bench_calibration };
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "How many games or positions", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Which ones", "N" },
    { "effort", 0, 0, G_OPTION_ARG_INT, &effort, "Scale the work of a search", "PERCENT" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &threads, "How many cores to use", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("answers|rivals|calibration");
  g_autoptr (GError) error = NULL;
  guint index;

  threads = (int) g_get_num_processors ();
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error)
      || !mm_parse_choice (argv[1], names, &index, &error)
      || MIN (games, MIN (effort, threads)) < 1)
    {
      g_printerr ("%s\n",
                  error != NULL ? error->message : "Games, effort and threads must be at least 1");
      return EXIT_FAILURE;
    }
  benches[index]();
  return EXIT_SUCCESS;
}
