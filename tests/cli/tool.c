#include "tool.h"

GSubprocess *
tool_start (const char *arguments, const char *output)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_BUILT, "..", "src", "cli", "miles-and-masts-cli", NULL);
  g_autofree char *quoted = g_shell_quote (path);
  g_autofree char *command = g_strjoin (" ", quoted, arguments, NULL);
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE
                                 | (output == NULL ? G_SUBPROCESS_FLAGS_STDOUT_PIPE : 0));
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  GSubprocess *process;

  g_assert_true (g_shell_parse_argv (command, NULL, &argv, NULL));
  g_subprocess_launcher_set_stdout_file_path (launcher, output);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  g_assert_no_error (error);
  return process;
}

static int
run (const char *arguments, char **output, char **errors)
{
  g_autoptr (GSubprocess) process = tool_start (arguments, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, output, errors, NULL));
  g_assert_true (g_subprocess_get_if_exited (process));
  return g_subprocess_get_exit_status (process);
}

char *
tool_run (const char *arguments)
{
  g_autofree char *errors = NULL;
  char *output = NULL;
  int status = run (arguments, &output, &errors);

  g_assert_cmpstr (errors, ==, "");
  g_assert_cmpint (status, ==, 0);
  return output;
}

void
tool_assert_fails (const char *arguments, const char *pattern)
{
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  int status = run (arguments, &output, &errors);

  assert_matches (errors, pattern);
  g_assert_cmpstr (output, ==, "");
  g_assert_cmpint (status, !=, 0);
}

JsonObject *
parse_object (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) root = json_from_string (text, &error);

  g_assert_no_error (error);
  g_assert_true (JSON_NODE_HOLDS_OBJECT (root));
  return json_node_dup_object (root);
}
