/* Records the buzzer from a sound server of the test's own. */
#include <math.h>

#include "road-driver.h"

#define RATE 8000
#define BUZZER_HERTZ 220
#define BUZZER_SECONDS 0.35
/* A whole number of the buzzer's cycles. */
#define BLOCK 400

static gint16 samples[RATE * 120];
static gsize recorded_bytes;
static GInputStream *recording;

/* Takes in what has arrived, and returns the number of samples so far. */
static gsize
take_in (void)
{
  gssize count = g_pollable_input_stream_read_nonblocking (
      G_POLLABLE_INPUT_STREAM (recording), (char *) samples + recorded_bytes,
      sizeof samples - recorded_bytes, NULL, NULL);

  recorded_bytes += MAX (count, 0);
  return recorded_bytes / sizeof *samples;
}

static double
amplitude_at (const gint16 *block, double hertz)
{
  double real = 0;
  double imaginary = 0;

  for (int i = 0; i < BLOCK; i++)
    {
      real += block[i] * cos (2 * G_PI * hertz * i / RATE);
      imaginary += block[i] * sin (2 * G_PI * hertz * i / RATE);
    }
  return 2 * hypot (real, imaginary) / BLOCK / G_MAXINT16;
}

static double
count_buzzing_seconds (void)
{
  gsize count = take_in ();
  double seconds = 0;

  for (gsize at = 0; at + BLOCK <= count; at += BLOCK)
    {
      double tone = amplitude_at (samples + at, BUZZER_HERTZ);

      if (tone > 0.01 && tone > 4 * amplitude_at (samples + at, BUZZER_HERTZ - 40)
          && tone > 4 * amplitude_at (samples + at, BUZZER_HERTZ + 40))
        seconds += (double) BLOCK / RATE;
    }
  return seconds;
}

static void
record_a_second (void)
{
  gsize until = take_in () + RATE;

  DRIVER_WAIT (take_in () >= until);
}

static void
misplay (void)
{
  driver_wait_for_turn ();
  road_press_place (road_find (road_unplayable ()));
  record_a_second ();
  g_assert_cmpfloat (count_buzzing_seconds (), ==, 0);

  g_settings_set_boolean (mm_settings (), "sound", TRUE);
  road_press_place (road_find (road_unplayable ()));
  DRIVER_WAIT (count_buzzing_seconds () > 0);
  record_a_second ();
  g_test_message ("%.2f s of %d Hz", count_buzzing_seconds (), BUZZER_HERTZ);
  g_assert_cmpfloat_with_epsilon (count_buzzing_seconds (), BUZZER_SECONDS, 0.11);
}

static void
stop (GSubprocess *process)
{
  g_subprocess_force_exit (process);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
}

static void
test_buzzer (void)
{
  const char *socket = road_prepare_sound_socket ();
  g_autofree char *listener =
      g_strdup_printf ("module-native-protocol-unix auth-anonymous=1 socket=%s", socket);
  g_autoptr (GError) error = NULL;
  g_autoptr (GSubprocess) recorder = NULL;
  /* Neither helper outlives a test that fails. */
  g_autoptr (GSubprocess) server = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDERR_SILENCE, &error, "setpriv", "--pdeathsig=KILL", "pulseaudio", "-n",
      "--daemonize=no", "--exit-idle-time=-1", "--disable-shm", "-L",
      "module-null-sink sink_name=test", "-L", listener, NULL);

  g_assert_no_error (error);
  DRIVER_WAIT (g_file_test (socket, G_FILE_TEST_EXISTS));
  recorder = g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, &error, "parec",
                               "--device=test.monitor", "--latency-msec=20", "--format=s16ne",
                               "--channels=1", "--rate=" G_STRINGIFY (RATE), NULL);
  g_assert_no_error (error);
  recording = g_subprocess_get_stdout_pipe (recorder);
  DRIVER_WAIT (take_in () > 0);

  driver_reset ();
  g_settings_set_boolean (mm_settings (), "sound", FALSE);
  driver_run (ROAD_SOLO, misplay);
  stop (recorder);
  stop (server);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/sound/buzzer", test_buzzer);
  return g_test_run ();
}
