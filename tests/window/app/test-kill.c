/* Kills the app at random moments while computers play as fast as they can. The app runs in a
 * copy of this program, which reports where it starts and each move that it completes. */
#include <stdio.h>

#include "driver.h"
#include "mm-games.h"

#define KILLS 100
#define LONGEST_LIFE_MICROSECONDS 60000
#define HOME_PAGE G_MAXUINT

static const char *program;

static void
report (MmMatch *match)
{
  printf ("%u\n", match != NULL ? mm_match_get_record (match)->history->cursor : HOME_PAGE);
  fflush (stdout);
}

static gboolean
watch (gpointer application)
{
  MmMatch *match = mm_window_get_match (
      MM_WINDOW (gtk_application_get_active_window (GTK_APPLICATION (application))));

  report (match);
  if (match != NULL)
    g_signal_connect (match, "played", G_CALLBACK (report), NULL);
  return G_SOURCE_REMOVE;
}

static int
run_victim (int argc, char **argv)
{
  g_autoptr (MmApplication) application = mm_application_new ();

  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_INSTANT);
  g_settings_set_boolean (mm_settings (), "sound", FALSE);
  g_idle_add_full (G_PRIORITY_HIGH, watch, application, NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}

static gboolean
read_cursor (GDataInputStream *lines, guint *cursor)
{
  g_autofree char *line = g_data_input_stream_read_line (lines, NULL, NULL, NULL);

  if (line != NULL)
    *cursor = (guint) g_ascii_strtoull (line, NULL, 10);
  return line != NULL;
}

typedef struct
{
  guint first;
  guint last_but_one;
  guint last;
} Life;

static Life
live_and_die (const char *const *new_game, GRand *random)
{
  g_autoptr (GSubprocess) victim = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program,
                                                     "victim", new_game[0], new_game[1], NULL);
  g_autoptr (GDataInputStream) lines =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (victim));
  Life life = { 0 };

  g_assert_true (read_cursor (lines, &life.first));
  life.last_but_one = life.last = life.first;
  if (life.first != HOME_PAGE)
    {
      g_assert_true (read_cursor (lines, &life.last));
      g_usleep (g_rand_int_range (random, 0, LONGEST_LIFE_MICROSECONDS));
    }
  g_subprocess_force_exit (victim);
  g_subprocess_wait (victim, NULL, NULL);
  for (guint cursor; read_cursor (lines, &cursor); life.last = cursor)
    life.last_but_one = life.last;
  return life;
}

static gboolean
is_finished (const MmGame *game, guint cursor)
{
  g_autoptr (GFile) folder = g_file_new_for_path (driver_path ("data/miles-and-masts"));
  g_autoptr (MmLibrary) library = mm_library_new (folder);
  MmMatch *match = mm_library_get_running (library, game);

  return match != NULL && mm_match_is_over (match)
         && mm_match_get_record (match)->history->cursor == cursor;
}

static void
test_resumes_after_kills (void)
{
  static const char *const new_games[MM_N_GAMES][2] = {
    { "--game=interstate", "--seats=hard,easy" },
    { "--game=pirates", "--seats=hard,easy,hard,easy,hard,easy" },
  };
  static const char *const resume[2] = { NULL, NULL };
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint kills = 0;

  for (guint game = 0; kills < KILLS; game = (game + 1) % MM_N_GAMES)
    {
      Life life = live_and_die (new_games[game], random);

      for (guint lives = 0; lives < KILLS / 10; lives++)
        {
          Life next = live_and_die (resume, random);

          kills++;
          if (next.first == HOME_PAGE)
            {
              g_assert_true (is_finished (mm_games[game], life.last));
              break;
            }
          if (next.first != life.last)
            g_assert_cmpuint (next.first, ==, life.last_but_one);
          life = next;
        }
    }
}

int
main (int argc, char **argv)
{
  if (g_strcmp0 (argv[1], "victim") == 0)
    return run_victim (argc - 1, argv + 1);

  program = argv[0];
  driver_init (&argc, &argv);
  g_test_add_func ("/kill/resumes", test_resumes_after_kills);
  return g_test_run ();
}
