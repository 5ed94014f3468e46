/* How the window answers, waits and lasts, on small games and on the largest. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "big-games.h"
#include "driver.h"
#include "match-testing.h"
#include "mm-review-bar.h"
#include "mm-save.h"
#include "mm-think.h"

#define RECENT_GAMES 1000
#define SOAK_GAMES 100
#define TRIES 9

static gint64 began;
static double work_began;
static double answer_ms;
static double work_ms;

static double
elapsed_ms (void)
{
  return (double) (g_get_monotonic_time () - began) / 1000;
}

/* The main thread's CPU time, which other programs on the machine hardly change. */
static double
worked_ms (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (double) time.tv_sec * 1e3 + (double) time.tv_nsec / 1e6;
}

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS && !gdk_key_event_is_modifier (event))
    {
      began = g_get_monotonic_time ();
      work_began = worked_ms ();
    }
  return GDK_EVENT_PROPAGATE;
}

static void
on_painted (void)
{
  if (began != 0 && answer_ms == 0)
    {
      answer_ms = elapsed_ms ();
      work_ms = worked_ms () - work_began;
    }
}

static void
start_timing (void)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect (events, "event", G_CALLBACK (on_event), NULL);
  gtk_widget_add_controller (GTK_WIDGET (driver_window ()), events);
  g_signal_connect_after (gtk_widget_get_frame_clock (GTK_WIDGET (driver_window ())), "after-paint",
                          on_painted, NULL);
}

static int
ascending (const void *a, const void *b)
{
  double difference = *(const double *) a - *(const double *) b;

  return (difference > 0) - (difference < 0);
}

/* From the key's arrival to the end of the next frame. Each try follows `prepare`, which is
 * nullable, and then the keys in `before`. */
static void
time_key (const char *what, DriverFunc prepare, const char *before, const char *key)
{
  double times[TRIES];
  double works[TRIES];

  for (guint i = 0; i < TRIES; i++)
    {
      if (prepare != NULL)
        prepare ();
      driver_press (before);
      driver_sleep (100);
      began = 0;
      answer_ms = 0;
      driver_press (key);
      times[i] = answer_ms;
      works[i] = work_ms;
    }
  qsort (times, TRIES, sizeof *times, ascending);
  qsort (works, TRIES, sizeof *works, ascending);
  printf ("%-44s %6.1f ms (%.1f to %.1f), with %.1f ms of work\n", what, times[TRIES / 2], times[0],
          times[TRIES - 1], works[TRIES / 2]);
}

static void
time_waiting (const char *what)
{
  struct rusage before;
  struct rusage after;

  driver_wait_for_turn ();
  /* Until the libraries' last one-off timers have run: GLib's spare threads go after 15 s, and a
   * text view empties its cache of lines after 20 s. */
  driver_sleep (25000);
  getrusage (RUSAGE_SELF, &before);
  driver_sleep (3000);
  getrusage (RUSAGE_SELF, &after);
  /* One of them ends the sleep. */
  printf ("%-44s %6ld wake-ups in 3 s\n", what, after.ru_nvcsw - before.ru_nvcsw - 1);
}

static void
rewind_match (void)
{
  while (mm_match_can_undo (driver_match ()))
    mm_match_undo (driver_match ());
  driver_wait_for_turn ();
}

static void
think_until_cancelled (GTask *task, gpointer source, gpointer history, GCancellable *cancellable)
{
  while (!g_task_return_error_if_cancelled (task))
    choose_turn (history, MM_PLAYER_EXPERT);
}

/* Expert has often answered before a key can come, so here it searches without a break. */
static void
time_key_in_thought (const char *what, const char *before, const char *key)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, NULL, NULL);

  rewind_match ();
  g_task_set_task_data (task, mm_history_copy (driver_history ()),
                        (GDestroyNotify) mm_history_free);
  mm_think_run_task (task, think_until_cancelled);
  time_key (what, rewind_match, before, key);
  g_cancellable_cancel (cancellable);
}

static void
redo (void)
{
  mm_match_redo (driver_match ());
  driver_settle ();
}

static void
bench_interstate (void)
{
  start_timing ();
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_NORMAL);
  time_key ("InterState: choosing a box", NULL, "p", "d");
  time_key ("InterState: a move", rewind_match, "d", "1");
  time_key_in_thought ("InterState: a box while Expert thinks", "p", "d");
  time_key_in_thought ("InterState: a move while Expert thinks", "d", "1");
  time_waiting ("InterState: waiting");
  time_key ("InterState: undo", redo, "", "ctrl+z");
}

static void
bench_pirates (void)
{
  start_timing ();
  driver_wait_for_turn ();
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_NORMAL);
  time_key ("Pirates: moving the cursor", NULL, "Right", "Left");
  time_key ("Pirates: a move", rewind_match, "Right Left", "Return");
  time_key_in_thought ("Pirates: the cursor while Expert thinks", "Right", "Left");
  time_key_in_thought ("Pirates: a move while Expert thinks", "Right Left", "Return");
  time_waiting ("Pirates: waiting");

  mm_window_play (driver_window (), big_game_new_crowded ());
  driver_wait_for_turn ();
  time_key ("200 ships: moving the cursor", NULL, "Right", "Left");
  time_key ("200 ships: undo", redo, "", "ctrl+z");
}

static void
redo_to_result (void)
{
  redo ();
  DRIVER_WAIT (mm_window_get_page (driver_window ()) == MM_PAGE_RESULT);
}

static void
continue_pirates (void)
{
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.continue", "s", "pirates");
  driver_settle ();
}

static void
bench_longest (void)
{
  g_autoptr (MmRecord) record = big_game_new_longest ();
  g_autoptr (GFile) file = g_file_new_for_path (driver_path ("longest.mmsave"));

  g_assert_true (mm_save_write (record, file, NULL));
  start_timing ();
  began = g_get_monotonic_time ();
  mm_window_open (driver_window (), file);
  DRIVER_WAIT (driver_match () != NULL);
  driver_settle ();
  printf ("%-44s %6.1f ms\n", "Longest game: load", elapsed_ms ());

  time_key ("Longest game: undo, from the result page", redo_to_result, "", "ctrl+z");
  time_key ("Longest game: undo", NULL, "", "ctrl+z");
  time_key ("Longest game: opening the review", continue_pirates, "", "ctrl+e");
  DRIVER_WAIT (
      gtk_progress_bar_get_fraction (GTK_PROGRESS_BAR (driver_find_type (GTK_TYPE_PROGRESS_BAR, 0)))
      > 0);
  time_key ("Longest game: to the start, while judging", NULL, "End", "Home");
  time_key ("Longest game: to the end, while judging", NULL, "Home", "End");
  time_key ("Longest game: a turn back, while judging", NULL, "", "Left");
  time_key ("Longest game: a turn on, while judging", NULL, "Left", "Right");
}

static void
bench_recent_games (void)
{
  GFile *folder = mm_library_get_recent_folder (mm_application_get_library (driver_application ()));

  g_file_make_directory_with_parents (folder, NULL, NULL);
  for (guint32 seed = 0; seed < RECENT_GAMES; seed++)
    {
      g_autoptr (MmRecord) record =
          create_record (mm_games[seed % MM_N_GAMES], seed, MM_PLAYER_HARD);
      g_autofree char *name = g_strdup_printf ("%u" MM_SAVE_SUFFIX, seed);
      g_autoptr (GFile) file = g_file_get_child (folder, name);

      play_record (record, MM_PLAYER_HARD, G_MAXUINT);
      g_assert_true (mm_save_write (record, file, NULL));
    }

  start_timing ();
  time_key ("1,000 recent games: the home page", continue_pirates, "", "alt+Home");
  DRIVER_WAIT (driver_shows ("Won by"));
  printf ("%-44s %6.1f ms\n", "1,000 recent games: the list", elapsed_ms ());
}

static long
resident_mebibytes (void)
{
  g_autofree char *status = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  return strtol (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10) / 1024;
}

static void
bench_many_games (void)
{
  for (guint32 number = 1; number <= SOAK_GAMES; number++)
    {
      MmRecord *record = create_record (mm_games[number % MM_N_GAMES], number, MM_PLAYER_HARD);

      record->seats[0].player = MM_PLAYER_HARD;
      mm_window_play (driver_window (), record);
      DRIVER_WAIT (mm_window_get_page (driver_window ()) == MM_PAGE_RESULT);
      if (number % 20 == 0)
        printf ("Memory after %3u games %28ld MiB\n", number, resident_mebibytes ());
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/bench/interstate", "--game interstate --seed 41 --seats human,expert",
              bench_interstate);
  driver_add ("/bench/pirates", "--game pirates --seed 41 --seats human,expert,expert,expert",
              bench_pirates);
  driver_add ("/bench/longest", "", bench_longest);
  driver_add ("/bench/recent-games", "--game pirates", bench_recent_games);
  driver_add ("/bench/many-games", "", bench_many_games);
  return g_test_run ();
}
