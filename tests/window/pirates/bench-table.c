/* What a crowded sea costs: processor time a frame, and the time that a round takes to watch. */
#include <time.h>

#include "big-games.h"
#include "pirates-options.h"
#include "scene.h"

#define WIDE_WINDOW 2000
#define TALL_WINDOW 1250
#define FLEET 104

typedef struct
{
  double seconds;
  double cpu_seconds;
  guint frames;
  guint shots;
  guint ships;
} Round;

static double
read_cpu_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

static void
count_frame (guint *frames)
{
  ++*frames;
}

/* Six Hard computers take over from the first turn with this many ships afloat. No game can pay
 * for so many guns, so every ship is simply handed one. */
static void
take_over (MmRecord *record, guint ships)
{
  MmHistory *history = record->history;
  PiratesTable *table = &((PiratesState *) history->state)->table;

  mm_history_seek (history, 0, NULL, NULL);
  while (table->n_ships < ships || table->phase != PIRATES_ACTING)
    {
      g_assert_cmpuint (history->cursor, <, history->entries->len);
      mm_history_seek (history, history->cursor + 1, NULL, NULL);
    }
  mm_history_truncate (history);
  for (guint i = 0; i < table->n_ships; i++)
    table->ships[i].armed = TRUE;
  record->seats[0].player = MM_PLAYER_HARD;
  scene_set_speed (MM_SPEED_NORMAL);
  mm_window_play (driver_window (), record);
  mm_match_hold (driver_match ());
  driver_settle ();
  driver_screenshot ("pirates-crowd");
}

static Round
watch_round (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (driver_window ()));
  guint end = scene_table ()->turns + PIRATES_MAX_SEATS;
  guint first_step = driver_history ()->cursor;
  Round seen = { -(double) g_get_monotonic_time () / G_USEC_PER_SEC, -read_cpu_clock (),
                 .ships = scene_table ()->n_ships };
  gulong counter =
      g_signal_connect_swapped (clock, "paint", G_CALLBACK (count_frame), &seen.frames);

  mm_match_release (driver_match ());
  while (scene_table ()->turns < end)
    g_main_context_iteration (NULL, TRUE);
  mm_match_hold (driver_match ());
  while (mm_table_is_busy (driver_table ()))
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (clock, counter);
  seen.seconds += (double) g_get_monotonic_time () / G_USEC_PER_SEC;
  seen.cpu_seconds += read_cpu_clock ();
  for (guint i = first_step; i < driver_history ()->cursor; i++)
    seen.shots +=
        pirates_step_unpack (mm_history_get_entry (driver_history (), i).step).verb == PIRATES_SHOT;
  return seen;
}

static void
report_round (const char *title)
{
  Round seen = watch_round ();

  g_print ("# %s, %u ships, %u shots: %.2f s to watch, %u frames, %.2f ms of CPU a frame\n", title,
           seen.ships, seen.shots, seen.seconds, seen.frames,
           1000 * seen.cpu_seconds / seen.frames);
}

static void
bench_frames (void)
{
  driver_resize (WIDE_WINDOW, TALL_WINDOW);
  pirates_options_set_shot_speed (SHOTS_MEDIUM);
  take_over (big_game_new_crowded (), BIG_GAME_CROWD);
  report_round ("Medium, 2000 pixels");
}

static void
bench_round (void)
{
  pirates_options_set_shot_speed (SHOTS_FAST);
  take_over (big_game_new_crowded (), FLEET);
  report_round ("Fast");
}

static void
bench_first_picture (void)
{
  double start = read_cpu_clock ();

  scene_play ("hccc", "");
  g_print ("# A new table: %.0f ms of CPU to its first picture\n",
           1000 * (read_cpu_clock () - start));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pirates/bench/first-picture", "", bench_first_picture);
  driver_add ("/pirates/bench/round", "", bench_round);
  driver_add ("/pirates/bench/frames", "", bench_frames);
  return g_test_run ();
}
