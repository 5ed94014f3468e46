/* The engine protocol, spoken a line at a time as a bot would. */
#include "tool.h"

typedef struct
{
  GSubprocess *process;
  GDataInputStream *replies;
  char *line; /* the last reply */
  JsonObject *reply;
} Server;

static void
set_up (Server *server, gconstpointer data)
{
  enter_scratch_folder ();
  server->process = tool_start ("serve", NULL);
  server->replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (server->process));
}

static void
tear_down (Server *server, gconstpointer data)
{
  g_assert_true (g_output_stream_close (g_subprocess_get_stdin_pipe (server->process), NULL, NULL));
  g_assert_null (g_data_input_stream_read_line (server->replies, NULL, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (server->process, NULL, NULL));
  g_object_unref (server->replies);
  g_object_unref (server->process);
  json_object_unref (server->reply);
  g_free (server->line);
}

static gboolean
exchange (Server *server, const char *command)
{
  g_assert_true (g_output_stream_printf (g_subprocess_get_stdin_pipe (server->process), NULL, NULL,
                                         NULL, "%s\n", command));
  g_free (server->line);
  g_clear_pointer (&server->reply, json_object_unref);
  server->line = g_data_input_stream_read_line_utf8 (server->replies, NULL, NULL, NULL);
  g_assert_nonnull (server->line);
  server->reply = parse_object (server->line);
  return json_object_get_boolean_member (server->reply, "ok");
}

/* Returns the reply, which lasts until the next. */
static const char *
ask (Server *server, const char *command)
{
  if (!exchange (server, command))
    g_error ("“%s” got %s", command, server->line);
  return server->line;
}

static JsonArray *
ask_steps (Server *server, const char *command)
{
  ask (server, command);
  return json_object_get_array_member (server->reply, "steps");
}

static JsonObject *
ask_state (Server *server)
{
  ask (server, "state");
  return json_object_get_object_member (server->reply, "state");
}

static void
assert_reply (Server *server, const char *command, const char *pattern)
{
  g_autofree char *reply = g_strdelimit (g_strdup (ask (server, command)), "\"", '\'');

  assert_matches (reply, pattern);
}

static void
assert_error (Server *server, const char *command, const char *pattern)
{
  g_assert_false (exchange (server, command));
  g_assert_cmpuint (json_object_get_size (server->reply), ==, 2);
  assert_matches (json_object_get_string_member (server->reply, "error"), pattern);
}

static void
play_turn (Server *server, const char *think)
{
  g_autoptr (JsonArray) steps = json_array_ref (ask_steps (server, think));

  for (guint i = 0; i < json_array_get_length (steps); i++)
    {
      g_autofree char *command =
          g_strconcat ("play ", json_array_get_string_element (steps, i), NULL);

      g_assert_cmpstr (json_array_get_string_element (ask_steps (server, command), 0), ==,
                       json_array_get_string_element (steps, i));
    }
}

/* Starts a two-seat game of Pirates from steps, written with ' for ". */
static void
load_pirates (Server *server, const char *steps, guint count)
{
  g_autofree char *text =
      g_strdup_printf ("{'format': 1, 'game': 'pirates', 'seed': 7, 'options': {'odds': 'never'},"
                       " 'seats': [{'player': 'human'}, {'player': 'hard'}], 'cursor': %u,"
                       " 'steps': ['first 1', 'hide c3', 'hide k9', 'hide h8', 'hide f12'%s]}",
                       5 + count, steps);

  g_assert_true (g_file_set_contents ("start", g_strdelimit (text, "'", '"'), -1, NULL));
  ask (server, "load start");
}

static void
test_new (Server *server, gconstpointer data)
{
  g_autofree char *first =
      g_strdup (ask (server, "new interstate seed=4294967295 exact=on play-out=on"));

  g_assert_cmpuint (json_array_get_length (ask_steps (server, "new interstate seed=1")), ==, 14);
  g_assert_cmpstr (server->line, !=, first);
  g_assert_cmpstr (ask (server, " new\tinterstate  seed=4294967295\r"), ==, first);
  assert_reply (server, "new pirates seats=6 size=13 hints=off odds=seldom",
                "*'steps':['first ?','hide *','hide *','hide *','hide *']*");
  g_assert_cmpuint (
      json_array_get_length (json_object_get_array_member (ask_state (server), "seats")), ==, 6);
  /* Three purchases, and a sloop on any point. */
  g_assert_cmpuint (json_array_get_length (ask_steps (server, "legal")), ==, 3 + 13 * 13);
}

static void
test_interstate_state (Server *server, gconstpointer data)
{
  static const char *const parts[] = {
    "*'game':'interstate'*",
    "*'round':1*",
    "*'turn':0*",
    "*'over':false*",
    "*'winners':[]*",
    "*'deck':94*",
    "*'seats':[{'hand':['*'],'status':'waiting','limit':false,'safeties':[],*",
    "*'bonuses':0,'miles':0,*'total':0},{*",
  };

  ask (server, "new interstate seed=1");
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    assert_reply (server, "state", parts[i]);
}

static void
test_pirates_state (Server *server, gconstpointer data)
{
  static const char *const parts[] = {
    "*'game':'pirates'*",
    "*'turn':0*",
    "*'pieces':['c3','k9']*",
    "*'treasure':'f12'*",
    "*'seats':[{'in':true,'cash':500000,'stock':{'sloop':1,'schooner':20,'cannon':1,'gun':0}},*",
    "*'ships':[{'at':'h8','seat':1,'kind':'sloop','armed':true,'hull':32,'pieces':1}]*",
  };

  load_pirates (server, "", 0);
  assert_reply (server, "play place sloop h8", "*'steps':['place sloop h8','sea']*");
  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    assert_reply (server, "state", parts[i]);
  assert_reply (server, "play place sloop h1", "*['place sloop h1','shot h1 h8','sea']*");
  assert_reply (server, "play option hints off", "*['option hints off']*");
  for (guint i = 0; i < 3; i++)
    {
      ask (server, (const char *[]){ "play place schooner c3", "play place schooner k9",
                                     "play place schooner f12" }[i]);
      ask (server, "play move h1 h1");
    }
  assert_reply (server, "state", "*'pieces':[],'treasure':null*");
}

static void
test_think (Server *server, gconstpointer data)
{
  g_autofree char *before = NULL;
  g_autofree char *thought = NULL;

  load_pirates (server, ", 'place sloop a1', 'sea', 'place sloop h9', 'sea'", 4);
  before = g_strdup (ask (server, "state"));
  assert_reply (server, "think hard", "*'steps':['buy gun','place schooner *']*");
  thought = g_strdup (server->line);
  g_assert_cmpstr (ask (server, "think hard effort=10"), ==, thought);
  g_assert_cmpstr (ask (server, "state"), ==, before);
}

static void
test_whole_game (Server *server, gconstpointer command)
{
  ask (server, command);
  for (guint turn = 0; !json_object_get_boolean_member (ask_state (server), "over"); turn++)
    play_turn (server, turn % 2 == 0 ? "think hard" : "think easy");
  assert_reply (server, "state", "*'winners':[?]*");
  assert_reply (server, "legal", "*'steps':[]*");
  assert_error (server, "think hard", "*game is over*");
  ask (server, "undo");
  g_assert_false (json_object_get_boolean_member (ask_state (server), "over"));
}

static void
test_undo (Server *server, gconstpointer command)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  ask (server, command);
  assert_error (server, "undo", "*nothing to undo");
  before = g_strdup (ask (server, "state"));
  play_turn (server, "think hard");
  after = g_strdup (ask (server, "state"));
  assert_error (server, "redo", "*nothing to redo");
  ask (server, "undo");
  g_assert_cmpstr (ask (server, "state"), ==, before);

  ask (server, "save 海賊 and a space.mmsave");
  g_assert_true (g_file_test ("海賊 and a space.mmsave", G_FILE_TEST_IS_REGULAR));
  ask (server, "new pirates");
  ask (server, "load 海賊 and a space.mmsave");
  g_assert_cmpstr (ask (server, "state"), ==, before);
  ask (server, "redo");
  g_assert_cmpstr (ask (server, "state"), ==, after);
  ask (server, "undo");
  play_turn (server, "think hard");
  g_assert_cmpstr (ask (server, "state"), ==, after);
}

static void
test_no_game (Server *server, gconstpointer data)
{
  static const char *const commands[] = { "legal", "play pass", "think easy", "undo",
                                          "redo",  "state",     "save x" };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    assert_error (server, commands[i], "*no game yet*");
}

static const char *const bad_commands[][2] = {
  { "", "*missing*new, legal*" },
  { "dance", "“dance” is not one of*" },
  { "\xff\x01", "“\xef\xbf\xbd ” is not one of*" },
  { "new", "*missing*interstate, pirates" },
  { "new chess", "“chess”*" },
  { "new pirates 7", "“7”*NAME=VALUE" },
  { "new pirates seed=", "*seed*0 to 4294967295" },
  { "new pirates seed=-1", "*seed*" },
  { "new pirates seed=4294967296", "*seed*" },
  { "new pirates seats=7", "*seats*2 to 6" },
  { "new pirates seats=two", "*seats*2 to 6" },
  { "new interstate seats=3", "*seats must be 2" },
  { "new pirates size=14", "size: “14”*13, 15, 19" },
  { "new interstate size=15", "“size”*exact, play-out" },
  { "legal now", "“now”*too many" },
  { "undo 2", "“2”*too many" },
  { "think", "*missing*easy, hard*" },
  { "think human", "“human”*" },
  { "think hard effort=0", "“effort”*whole number*" },
  { "think hard depth=3", "“depth”*" },
  { "think hard effort=5 now", "“now”*too many" },
  { "save", "*file is missing" },
  { "save absent/game", "*absent/game*" },
  { "load", "*file is missing" },
  { "load absent", "*absent*" },
  { "load .", "*folder*" },
  { "load broken", "*cut off" },
  { "play", "*missing*" },
  { NULL },
};

static const char *const bad_interstate_steps[][2] = {
  { "play roll", "“roll” is not one of: play, discard*" },
  { "play play", "*missing*nail*" },
  { "play play 300", "“300”*" },
  { "play discard 25 50", "“50”*too many" },
  { "play draw 25", "*played or discarded first" },
  { "play wild 200", "*ild*" },
  { "think veteran", "“veteran”*" },
  { NULL },
};

static const char *const bad_pirates_steps[][2] = {
  { "play buy parrot", "“parrot”*" },
  { "play buy sloop", "*enough treasure" },
  { "play place gun a1", "“gun”*sloop, schooner" },
  { "play place sloop", "*point*missing" },
  { "play place sloop a0", "“a0” is not a point*" },
  { "play place sloop a01", "“a01” is not a point*" },
  { "play place sloop A1", "“A1” is not a point*" },
  { "play place sloop a+1", "“a+1” is not a point*" },
  { "play place sloop a4294967297", "*is not a point*" },
  { "play place sloop p1", "*off the chart" },
  { "play move a1", "*point*missing" },
  { "play pass", "*cannot pass*" },
  { "play option size 13", "*keeps its size*" },
  { "play option odds often", "“often”*" },
  { "play sea wave a1 up", "“up”*" },
  { "play sea vortex a1", "*pirate’s turn*" },
  { NULL },
};

static char *
read_save (Server *server)
{
  char *text = NULL;

  ask (server, "save game");
  g_assert_true (g_file_get_contents ("game", &text, NULL, NULL));
  return text;
}

/* The save holds everything, the steps that could be redone too. */
static void
assert_nothing_changes (Server *server, const char *const errors[][2])
{
  g_autofree char *before = read_save (server);
  g_autofree char *after = NULL;

  for (guint i = 0; errors[i][0] != NULL; i++)
    assert_error (server, errors[i][0], errors[i][1]);
  after = read_save (server);
  g_assert_cmpstr (after, ==, before);
}

static void
test_errors (Server *server, gconstpointer command)
{
  g_assert_true (g_file_set_contents ("broken", "{\"format\": 1, \"ga", -1, NULL));
  ask (server, command);
  play_turn (server, "think hard");
  ask (server, "undo");
  assert_nothing_changes (server, bad_commands);
  assert_nothing_changes (server, strstr (command, "pirates") != NULL ? bad_pirates_steps
                                                                      : bad_interstate_steps);
}

static void
test_odd_lines (Server *server, gconstpointer data)
{
  g_autofree char *flood = g_strnfill (1000000, 'x');

  assert_error (server, flood, "“xxx*…” is not one of*");
  g_assert_cmpuint (strlen (server->line), <, 300);
  g_assert_true (g_output_stream_write_all (g_subprocess_get_stdin_pipe (server->process),
                                            "new pirates\0", 12, NULL, NULL, NULL));
  assert_error (server, "", "*zero byte");
}

static void
add (const char *path, void (*test) (Server *, gconstpointer), const char *command)
{
  g_test_add (path, Server, command, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/new-and-legal", test_new, NULL);
  add ("/think", test_think, NULL);
  add ("/no-game", test_no_game, NULL);
  add ("/odd-lines", test_odd_lines, NULL);
  add ("/interstate/state", test_interstate_state, NULL);
  add ("/interstate/whole-game", test_whole_game, "new interstate seed=2");
  add ("/interstate/undo-save-load-redo", test_undo, "new interstate seed=2");
  add ("/interstate/errors-change-nothing", test_errors, "new interstate seed=2");
  add ("/pirates/play-and-state", test_pirates_state, NULL);
  add ("/pirates/whole-game", test_whole_game, "new pirates seed=2");
  add ("/pirates/undo-save-load-redo", test_undo, "new pirates seed=2");
  add ("/pirates/errors-change-nothing", test_errors, "new pirates seed=2");
  return g_test_run ();
}
