/* CPU time and memory up to the first frame, beside a libadwaita window that does nothing. Each
 * start is a fresh copy of this program. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "mm-application.h"
#include "mm-locale.h"
#include "scratch-folder.h"

#define RUNS 15

typedef enum
{
  START_FIRST, /* with no pictures stored */
  START_LATER,
} Start;

static void
report_and_exit (void)
{
  g_autofree char *memory = NULL;

  g_file_get_contents ("/proc/self/smaps_rollup", &memory, NULL, NULL);
  printf ("%ld %ld\n", clock () * 1000 / CLOCKS_PER_SEC,
          strtol (strstr (memory, "Pss:") + 4, NULL, 10) / 1024);
  fflush (stdout);
  _Exit (EXIT_SUCCESS);
}

static void
on_realize (GtkWidget *window)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "after-paint", report_and_exit,
                          NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realize), NULL);
}

static void
show_empty_window (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "content", box, "default-width", 1080, "default-height", 760,
                                    NULL));
}

static int
start (gboolean empty, int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;

  mm_locale_init ();
  application = empty ? G_APPLICATION (adw_application_new (NULL, G_APPLICATION_DEFAULT_FLAGS))
                      : G_APPLICATION (mm_application_new ());
  if (empty)
    g_signal_connect (application, "activate", G_CALLBACK (show_empty_window), NULL);
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
  return g_application_run (application, argc, argv);
}

static int
ascending (const void *a, const void *b)
{
  return (int) (*(const long *) a - *(const long *) b);
}

static void
measure (const char *program, const char *arguments, Start kind)
{
  g_autofree char *cache = g_build_filename (g_get_user_cache_dir (), "miles-and-masts", NULL);
  g_autofree char *line = g_strdup_printf ("'%s' %s", program, arguments);
  long milliseconds[RUNS];
  long mebibytes[RUNS];

  for (guint run = 0; run < RUNS; run++)
    {
      g_autofree char *said = NULL;
      char *rest;

      if (kind == START_FIRST)
        remove_tree (cache);
      g_assert_true (g_spawn_command_line_sync (line, &said, NULL, NULL, NULL));
      milliseconds[run] = strtol (said, &rest, 10);
      mebibytes[run] = strtol (rest, NULL, 10);
    }
  qsort (milliseconds, RUNS, sizeof (long), ascending);
  qsort (mebibytes, RUNS, sizeof (long), ascending);
  printf ("%-24s %-12s %4ld ms of CPU, %3ld MiB\n", arguments,
          kind == START_FIRST ? "first start" : "", milliseconds[RUNS / 2], mebibytes[RUNS / 2]);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    return start (g_str_equal (argv[1], "empty"), argc - 1, argv + 1);

  measure (argv[0], "empty", START_LATER);
  for (Start kind = START_FIRST; kind <= START_LATER; kind++)
    {
      measure (argv[0], "app", kind);
      measure (argv[0], "app --game interstate", kind);
      measure (argv[0], "app --game pirates", kind);
    }
  return EXIT_SUCCESS;
}
