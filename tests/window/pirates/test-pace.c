/* How long turns take to watch, and the ways to cut them short. */
#include "pirates-notation.h"
#include "pirates-options.h"
#include "scene.h"

#define CROWDED_ROUNDS 11
#define LONGEST_ROUND 2500

static void
test_undo_in_mid_animation (void)
{
  scene_play ("he", SCENE_OPENING);
  scene_set_speed (MM_SPEED_SLOW);
  scene_click ("h8");
  scene_click ("i8");
  g_assert_true (mm_table_is_busy (driver_table ()));
  driver_press ("ctrl+z");
  g_assert_true (mm_table_can_act (driver_table ()));
  g_assert_nonnull (scene_ship ("h8"));
  g_assert_cmpuint (scene_marks ()->held, ==, PIRATES_NOWHERE);
  scene_assert_board_is_true ();
}

static void
test_a_click_only_skips (void)
{
  scene_play ("hh", SCENE_OPENING);
  scene_set_speed (MM_SPEED_SLOW);
  scene_hover ("c5");
  g_assert_true (mm_match_submit (
      driver_match (), pirates_step_move (scene_point ("h8"), scene_point ("i8")), NULL));
  scene_click ("c5");
  g_assert_false (mm_table_is_busy (driver_table ()));
  g_assert_null (scene_ship ("c5"));
  scene_assert_board_is_true ();
}

static void
test_one_key_skips_all_rivals (void)
{
  scene_play ("hccc", SCENE_OPENING "; place sloop c12; place sloop k3");
  scene_set_speed (MM_SPEED_SLOW);
  g_assert_true (mm_match_submit (
      driver_match (), pirates_step_move (scene_point ("h8"), scene_point ("h9")), NULL));
  mm_table_press_key (driver_table (), GDK_KEY_x);

  /* Skipping one's own move leaves the rivals' to be watched. */
  DRIVER_WAIT (mm_table_is_busy (driver_table ()));
  mm_table_press_key (driver_table (), GDK_KEY_x);
  while (!mm_table_can_act (driver_table ()))
    {
      g_assert_false (mm_table_is_busy (driver_table ()));
      driver_sleep (3);
    }
  g_assert_true (mm_match_submit (driver_match (),
                                  pirates_step_place (ITEM_SCHOONER, scene_point ("a1")), NULL));
  g_assert_true (mm_table_is_busy (driver_table ()));
}

static MmRecord *
create_crowd (void)
{
  MmRecord *record = scene_new ("hhhhhh");

  for (int round = 0; round < CROWDED_ROUNDS; round++)
    for (int seat = 0; seat < PIRATES_MAX_SEATS; seat++)
      {
        g_autofree char *step =
            g_strconcat (round == 0 ? "place sloop " : "place schooner ",
                         pirates_point_name (pirates_point (2 * seat + 1, round + 3)).text, NULL);

        scene_add (record, step);
      }
  return record;
}

static void
test_crowded_round_with_news (void)
{
  static const char *const turns[] = {
    "move b4 b4",
    "move d4 d4; sea vortex b4",
    "move f4 f4; sea vortex d4",
    "move h4 h4",
    "move j4 j4",
    "move l4 l4",
  };
  MmRecord *record = create_crowd ();
  guint start = record->history->cursor;
  guint ends[G_N_ELEMENTS (turns)];
  double length = 0;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      scene_add (record, turns[i]);
      ends[i] = record->history->cursor;
    }
  mm_history_seek (record->history, start, NULL, NULL);
  mm_window_play (driver_window (), record);
  driver_settle ();
  scene_set_speed (MM_SPEED_NORMAL);
  pirates_options_set_shot_speed (SHOTS_FAST);

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      MmTimeline *timeline = mm_table_get_timeline (driver_table ());

      mm_match_replay_to (driver_match (), ends[i]);
      g_assert_true (mm_table_is_busy (driver_table ()));
      length += mm_timeline_get_length (timeline);
      mm_timeline_skip (timeline);
    }
  g_assert_cmpfloat (length, <, LONGEST_ROUND);

  /* The banner has outlasted its turn, and goes by itself. */
  g_assert_true (GTK_IS_BOX (gtk_widget_get_last_child (GTK_WIDGET (scene_board ()))));
  DRIVER_WAIT (PIRATES_IS_LAYER (gtk_widget_get_last_child (GTK_WIDGET (scene_board ()))));
  pirates_options_set_shot_speed (SHOTS_MEDIUM);
}

static void
test_skipping_to_the_end (void)
{
  scene_play ("hcc", SCENE_OPENING "; place sloop c12");
  g_assert_null (driver_find_text ("Skip to the End"));

  scene_set_speed (MM_SPEED_SLOW);
  scene_play ("hcc", SCENE_OPENING "; place sloop c12; move h8 h8; sea vortex h8");
  g_assert_true (g_str_has_prefix (driver_status (), "Your game is over."));
  driver_screenshot ("pirates-out");
  driver_click_text ("Skip to the End");
  while (mm_window_get_page (driver_window ()) != MM_PAGE_RESULT)
    {
      g_assert_false (mm_table_is_busy (driver_table ()));
      driver_sleep (3);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pirates/pace/undo-in-mid-animation", "", test_undo_in_mid_animation);
  driver_add ("/pirates/pace/a-click-only-skips", "", test_a_click_only_skips);
  driver_add ("/pirates/pace/one-key-skips-all-rivals", "", test_one_key_skips_all_rivals);
  driver_add ("/pirates/pace/crowded-round-with-news", "", test_crowded_round_with_news);
  driver_add ("/pirates/pace/skipping-to-the-end", "", test_skipping_to_the_end);
  return g_test_run ();
}
