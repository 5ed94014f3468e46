#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli.h"
#include "config.h"
#include "mm-locale.h"

static gboolean
print_help (GStrv *arguments, GError **error)
{
  puts (_ ("Usage: miles-and-masts-cli COMMAND\n"
           "\n"
           "  arena GAME LEVEL LEVEL…  Play computers against each other\n"
           "  replay FILE              Check a save and print the game in words\n"
           "  serve                    Answer the engine protocol on standard input\n"
           "\n"
           "Each command explains itself with --help."));
  return TRUE;
}

static gboolean
print_version (GStrv *arguments, GError **error)
{
  puts ("miles-and-masts-cli " MM_VERSION);
  return TRUE;
}

static gboolean
finish_output (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (errno),
               _ ("The output could not be written: %s"), g_strerror (errno));
  return FALSE;
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "arena", "replay", "serve", "--help", "--version", NULL };
  static gboolean (*const commands[]) (GStrv *, GError **) = { cli_arena, cli_replay, cli_serve,
                                                               print_help, print_version };
  g_auto (GStrv) arguments = g_strdupv (argv + 1);
  g_autoptr (GError) error = NULL;
  guint command;

  g_set_prgname ("miles-and-masts-cli");
  mm_locale_init ();
  if (mm_parse_choice (argv[1], names, &command, &error) && commands[command](&arguments, &error)
      && finish_output (&error))
    return EXIT_SUCCESS;

  fprintf (stderr, "%s: %s\n", g_get_prgname (), error->message);
  return EXIT_FAILURE;
}
