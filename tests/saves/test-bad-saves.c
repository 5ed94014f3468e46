/* Each kind of bad save gets a message that names the cause. */
#include "texts.h"

/* Written with ' for ", to be readable. */
static const char sample[] =
    "{'format': 1, 'game': 'pirates', 'seed': 7, 'id': 'one', 'assisted': false,"
    " 'options': {'size': '15'},"
    " 'seats': [{'player': 'human', 'name': 'Zoë', 'character': 'bonny'}, {'player': 'hard'}],"
    " 'steps': ['first 0', 'hide c3'], 'cursor': 2}";

static void
assert_edit_refused (const char *find, const char *replacement, const char *pattern)
{
  g_autofree char *text = text_replace (sample, find, replacement);

  text_assert_refused (g_strdelimit (text, "'", '"'), -1, pattern);
}

static void
test_empty (void)
{
  text_assert_refused ("", -1, "*is empty");
  text_assert_refused (" \r\n", -1, "*is empty");
  text_assert_refused ("\xef\xbb\xbf", -1, "*is empty");
}

static void
test_cut_off (gconstpointer game)
{
  g_autofree char *text = text_of_fixture (game);

  for (gssize length = strrchr (text, '}') - text; length > 0; length--)
    text_assert_refused (text, length, "*is cut off");
}

static void
test_not_ours (void)
{
  static const char *const texts[] = {
    "Dear Ada,",   "[]",       "null", "{}", "{\"name\": \"left-pad\"}", "<?xml version='1.0'?>",
    "\x89PNG\r\n", "\xff\xfe{"
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    text_assert_refused (texts[i], -1, "*not a Miles & Masts file*");
  text_assert_refused ("\0\0\0\0", 4, "*not a Miles & Masts file*");
  assert_edit_refused ("ë", "\xeb", "*not UTF-8*");
}

static void
test_newer (void)
{
  assert_edit_refused ("'format': 1, 'game': 'pirates'", "'format': 2, 'game': []",
                       "*newer version*2*");
}

static void
test_damaged (void)
{
  assert_edit_refused ("'seed': 7,", "'seed': 7", "*damaged*");
  assert_edit_refused ("'seed': 7", "'seed': seven", "*damaged*");
  assert_edit_refused ("'seed': 7", "'seed': /* ] */ 7", "*damaged*");
  assert_edit_refused ("2}", "2}{}", "*goes on after its end");
}

static void
test_bad_escapes (void)
{
  static const char *const escapes[] = { "\\u0000", "\\0",     "\\q",     "\\u",
                                         "\\u12",   "\\ud800", "\\udc00", "\\ud800\\u0041" };
  static const char escaped[] = "{\"name\": \"\\ud83e\\udd9c\\\"\\\\\"}";

  for (guint i = 0; i < G_N_ELEMENTS (escapes); i++)
    assert_edit_refused ("ë", escapes[i], "*damaged*backslash*");
  for (gssize length = 1; escaped[length] != '\0'; length++)
    text_assert_refused (escaped, length, "*is cut off");
}

static void
test_missing_fields (void)
{
  static const char *const fields[] = { "format", "game",   "seed",  "options",
                                        "seats",  "player", "steps", "cursor" };

  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      g_autofree char *pattern = g_strdup_printf ("*“%s”*", fields[i]);

      assert_edit_refused (fields[i], "other", pattern);
    }
}

static void
test_wrong_types (void)
{
  static const char *const values[] = { "1", "'x'", "true", "[]", "{}", "1.5", "null" };
  static const struct
  {
    const char *name;
    const char *right_type;
  } fields[] = {
    { "format", "1" },      { "game", "'x'" },      { "seed", "1" },   { "id", "'x'" },
    { "assisted", "true" }, { "options", "{}" },    { "seats", "[]" }, { "player", "'x'" },
    { "name", "'x'" },      { "character", "'x'" }, { "steps", "[]" }, { "cursor", "1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    {
      for (guint field = 0; field < G_N_ELEMENTS (fields); field++)
        {
          const char *name = fields[field].name;
          g_autofree char *key = g_strdup_printf ("'%s':", name);
          g_autofree char *wrong = g_strdup_printf ("%s %s, 'was':", key, values[i]);
          g_autofree char *pattern = g_strdup_printf ("*“%s” should hold*", name);

          if (!g_str_equal (values[i], fields[field].right_type))
            assert_edit_refused (key, wrong, pattern);
        }
      if (!g_str_equal (values[i], "'x'"))
        {
          assert_edit_refused ("'15'", values[i], "*“size” should hold text");
          assert_edit_refused ("'hide c3'", values[i], "Step 2: *should hold text");
        }
      if (!g_str_equal (values[i], "{}"))
        assert_edit_refused ("{'player': 'hard'}", values[i], "*“seats” should hold*");
    }
}

static void
test_wrong_ranges (void)
{
  g_autofree char *long_name = g_strnfill (MM_MAX_NAME_LENGTH + 1, 'x');

  assert_edit_refused ("'format': 1", "'format': 0", "*“format” should be from 1*");
  assert_edit_refused ("pirates", "chess", "*“game”*“chess”*interstate, pirates");
  assert_edit_refused ("7", "-1", "*“seed” should be from 0 to 4294967295");
  assert_edit_refused ("7", "4294967296", "*“seed” should be from 0 to 4294967295");
  assert_edit_refused ("7", "18446744073709551623", "*number*too large");
  assert_edit_refused ("7", "010", "*needless 0");
  assert_edit_refused ("7", "0x7", "*needless 0");
  assert_edit_refused ("7", "7.05e-07", "*“seed” should hold a whole number");
  assert_edit_refused ("size", "wind", "*“options”*“wind”*");
  assert_edit_refused ("15", "14", "*size*“14”*13, 15, 19");
  assert_edit_refused (", {'player': 'hard'}", "", "*“seats”*from 2 to 6");
  assert_edit_refused ("{'player': 'hard'}", "{}, {}, {}, {}, {}, {}", "*“seats”*from 2 to 6");
  assert_edit_refused ("hard", "cruel", "*“player”*“cruel”*");
  assert_edit_refused ("bonny", "hook", "*“character”*“hook”*");
  assert_edit_refused ("'hard'", "'hard', 'character': 'bonny'", "*same character");
  assert_edit_refused ("Zoë", long_name, "*“name” is too long");
  assert_edit_refused ("'cursor': 2", "'cursor': 3", "*“cursor” should be from 0 to 2");
  assert_edit_refused ("'cursor': 2", "'cursor': -1", "*“cursor” should be from 0 to 2");
}

static void
test_bad_steps (void)
{
  g_autofree char *finished = text_of_fixture ("pirates");
  g_autofree char *overlong =
      text_replace (finished, "\n ],\n \"cursor\"", ", \"sea\"], \"cursor\"");

  assert_edit_refused ("hide c3", "dance", "Step 2, “dance”: *not one of*");
  assert_edit_refused ("hide c3", "\\u001b[2J", "Step 2, “ [2J”: “ [2J” is not*");
  assert_edit_refused ("hide c3", "", "Step 2, “”: *missing*");
  assert_edit_refused ("hide c3", "hide z99", "Step 2, *“z99” is not a point*");
  assert_edit_refused ("hide c3", "hide s19", "Step 2, “hide s19”: *off the chart");
  assert_edit_refused ("first 0", "first 2", "Step 1, “first 2”: *no such seat");
  assert_edit_refused ("'hide c3'", "'hide c3', 'hide c3'", "Step 3, *already hidden*");
  text_assert_refused (overlong, -1, "Step *, “sea”: The game is over");
}

static char *
nest (guint depth)
{
  g_autofree char *opening = g_strnfill (depth - 1, '[');
  g_autofree char *closing = g_strnfill (depth - 1, ']');

  return g_strdelimit (g_strconcat ("{'deep': ", opening, closing, ", ", sample + 1, NULL), "'",
                       '"');
}

static void
test_nesting (void)
{
  g_autofree char *deepest = nest (32);
  g_autofree char *too_deep = nest (33);
  g_autofree char *bottomless = nest (1000000);
  /* To json-glib, this escape takes a quote with it, so the brackets are outside the text. */
  g_autofree char *disguised =
      text_replace (bottomless, "\"deep\": ", "\"deep\": [\"\\ud800\"x\", ");

  mm_record_free (text_load (deepest));
  text_assert_refused (too_deep, -1, "*nested deeper than 32");
  text_assert_refused (bottomless, -1, "*nested deeper than 32");
  text_assert_refused (disguised, -1, "*damaged*");
}

static void
test_many_fields (void)
{
  g_autofree char *slots = g_strnfill (1000, '_');
  g_autofree char *fields = text_replace (slots, "_", "'again': 1, ");
  g_autofree char *flood = g_strconcat (fields, "'seed'", NULL);

  assert_edit_refused ("'seed'", flood, "*too many fields");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/empty", test_empty);
  g_test_add_data_func ("/cut-off/interstate", "interstate", test_cut_off);
  g_test_add_data_func ("/cut-off/pirates", "pirates", test_cut_off);
  g_test_add_func ("/not-ours", test_not_ours);
  g_test_add_func ("/newer", test_newer);
  g_test_add_func ("/damaged", test_damaged);
  g_test_add_func ("/bad-escapes", test_bad_escapes);
  g_test_add_func ("/missing-fields", test_missing_fields);
  g_test_add_func ("/wrong-types", test_wrong_types);
  g_test_add_func ("/wrong-ranges", test_wrong_ranges);
  g_test_add_func ("/bad-steps", test_bad_steps);
  g_test_add_func ("/nesting", test_nesting);
  g_test_add_func ("/many-fields", test_many_fields);
  return g_test_run ();
}
