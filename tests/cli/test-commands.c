/* The tool's flags, its arena and its replay. */
#include "config.h"
#include "tool.h"

static void
assert_output (const char *arguments, const char *pattern)
{
  g_autofree char *output = tool_run (arguments);

  assert_matches (output, pattern);
}

static JsonObject *
run_arena (const char *arguments)
{
  g_autofree char *command = g_strconcat ("arena --json ", arguments, NULL);
  g_autofree char *output = tool_run (command);

  return parse_object (output);
}

static double
get_element (JsonObject *result, const char *list, guint index)
{
  return json_array_get_double_element (json_object_get_array_member (result, list), index);
}

static void
test_help (void)
{
  assert_output ("--help", "*arena*replay*serve*");
  assert_output ("--version", "miles-and-masts-cli " MM_VERSION "\n");
  assert_output ("arena --help", "*--games*--seed*--effort*--json*");
  assert_output ("replay --help", "*replay FILE*");
  assert_output ("serve --help", "*JSON*");
}

static void
test_bad_arguments (void)
{
  static const char *const errors[][2] = {
    { "", "*missing*arena, replay, serve*" },
    { "fight", "*“fight”*" },
    { "serve now", "*“now”*too many*" },
    { "serve --port 1", "*--port*" },
    { "replay", "*file is missing*" },
    { "replay a b", "*“b”*too many*" },
    { "arena", "*missing*interstate, pirates*" },
    { "arena chess easy easy", "*“chess”*" },
    { "arena interstate easy", "*one level for each seat*must be 2*" },
    { "arena pirates easy easy easy easy easy easy easy", "*2 to 6*" },
    { "arena interstate easy veteran", "*“veteran”*" },
    { "arena pirates easy human", "*“human”*" },
    { "arena pirates easy easy --fast", "*--fast*" },
    { "arena pirates easy easy --games", "*--games*" },
    { "arena pirates easy easy --games 0", "*“--games”*whole number*" },
    { "arena pirates easy easy --games 1e3", "*“--games”*whole number*" },
    { "arena pirates easy easy --seed=-1", "*seed*0 to 4294967295*" },
    { "arena pirates easy easy --effort 0", "*“--effort”*" },
    { "arena pirates easy easy --threads 0", "*“--threads”*" },
    { "arena pirates easy easy --option size", "*NAME=VALUE*" },
    { "arena pirates easy easy --option size=3", "*size*“3”*" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (errors); i++)
    tool_assert_fails (errors[i][0], errors[i][1]);
}

static void
test_full_output (void)
{
  g_autoptr (GSubprocess) process = tool_start ("arena pirates easy easy --games 2", "/dev/full");
  g_autofree char *errors = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &errors, NULL));
  g_assert_false (g_subprocess_get_successful (process));
  assert_matches (errors, "*could not be written*");
}

static void
test_arena_table (void)
{
  assert_output ("arena pirates hard easy --games 20",
                 "hard*wins*95% interval*ms a move*easy*Games: 20*Turns a game*Turns a second*");
}

static void
test_arena_json (void)
{
  g_autoptr (JsonObject) result = run_arena ("interstate easy hard --games 2000");
  double share = get_element (result, "wins", 1);

  g_assert_cmpfloat_with_epsilon (share, 0.83, 0.04);
  g_assert_cmpfloat_with_epsilon (get_element (result, "wins", 0) + share, 1, 1e-9);
  /* 1.96 standard errors of a share near 0.82, over 2,000 games. */
  g_assert_cmpfloat_with_epsilon (get_element (result, "wins_high", 1) - share, 0.017, 0.002);
  g_assert_cmpfloat_with_epsilon (share - get_element (result, "wins_low", 1), 0.017, 0.002);
  g_assert_cmpfloat_with_epsilon (json_object_get_double_member (result, "turns") / 2000 / 5, 76,
                                  3);
  g_assert_cmpfloat (json_object_get_double_member (result, "cpu_seconds"), >, 0);
}

/* Equal players who meet each seed from each seat must come out exactly equal. */
static void
test_arena_pairing (void)
{
  g_autoptr (JsonObject) result = run_arena ("pirates hard hard hard --games 33");

  for (guint i = 0; i < 3; i++)
    g_assert_cmpfloat_with_epsilon (get_element (result, "wins", i), 1 / 3.0, 1e-9);
}

static gint64
count_turns (const char *flags)
{
  g_autofree char *arguments = g_strconcat ("pirates hard easy easy --games 60 ", flags, NULL);
  g_autoptr (JsonObject) result = run_arena (arguments);

  return json_object_get_int_member (result, "turns");
}

static void
test_arena_repeats (void)
{
  gint64 turns = count_turns ("--seed 5 --threads 1");

  g_assert_cmpint (count_turns ("--seed 5 --threads 4"), ==, turns);
  g_assert_cmpint (count_turns ("--seed 6"), !=, turns);
  g_assert_cmpint (count_turns ("--seed 5 --option size=19"), !=, turns);
}

static void
test_replay_fixtures (void)
{
  g_autofree char *folder = g_test_build_filename (G_TEST_DIST, "saves", "format-1", NULL);
  g_autofree char *quoted = g_shell_quote (folder);
  g_autofree char *interstate = g_strdup_printf ("replay %s/interstate.mmsave", quoted);
  g_autofree char *pirates = g_strdup_printf ("replay %s/pirates.mmsave", quoted);

  assert_output (interstate,
                 "InterState, seed 1991\n*Round 1 is dealt*Round 5 is dealt*Won by Computer\n");
  assert_output (pirates, "*seed 1992\n*Ада launches a sloop at k14.\n*is out.\n*Won by Ада\n");
}

static void
write_save (const char *name, const char *last_step)
{
  g_autofree char *text =
      g_strdup_printf ("{'format': 1, 'game': 'pirates', 'seed': 7, 'options': {}, 'cursor': 1,"
                       " 'seats': [{'player': 'human', 'name': '%s'}, {'player': 'hard'}],"
                       " 'steps': ['first 0', '%s']}",
                       name, last_step);

  enter_scratch_folder ();
  g_assert_true (g_file_set_contents ("игра 1", g_strdelimit (text, "'", '"'), -1, NULL));
}

static void
test_replay_unfinished (void)
{
  write_save ("%s\\u001b[2J", "hide a1");
  assert_output ("replay 'игра 1'",
                 "*\n%s [2J is drawn to move first.\n*1 more step can be redone.\n");
}

static void
test_replay_bad_files (void)
{
  write_save ("Ada", "hide p1");
  tool_assert_fails ("replay 'игра 1'", "*Step 2, “hide p1”: *off the chart\n");
  tool_assert_fails ("replay absent", "*absent*");
  tool_assert_fails ("replay .", "*folder*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help-and-version", test_help);
  g_test_add_func ("/bad-arguments", test_bad_arguments);
  g_test_add_func ("/output-to-a-full-disk", test_full_output);
  g_test_add_func ("/arena/table", test_arena_table);
  g_test_add_func ("/arena/json", test_arena_json);
  g_test_add_func ("/arena/pairs-seeds-and-rotates-seats", test_arena_pairing);
  g_test_add_func ("/arena/repeats-on-any-number-of-cores", test_arena_repeats);
  g_test_add_func ("/replay/fixtures", test_replay_fixtures);
  g_test_add_func ("/replay/unfinished-with-an-odd-name", test_replay_unfinished);
  g_test_add_func ("/replay/bad-files", test_replay_bad_files);
  return g_test_run ();
}
