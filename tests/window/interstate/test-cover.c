/* Two people at one computer. */
#include "road-driver.h"

static GString *transcript;

static void
assert_covered (void)
{
  g_assert_cmpuint (road_scene ()->view.hand.kinds, ==, 0);
  for (guint place = 0; place < INTERSTATE_HAND_SIZE; place++)
    g_assert_cmpint (road_face (place), ==, CARD_NONE);
}

static void
uncover (void)
{
  driver_click_text ("Show My Cards");
  DRIVER_WAIT (road_face (0) != CARD_NONE);
}

/* Hidden widgets count too, since a screen reader may reach them. */
static void
transcribe_words (GtkWidget *widget)
{
  g_autofree char *name = road_dup_spoken (widget, GTK_ACCESSIBLE_PROPERTY_LABEL);
  g_autofree char *description = road_dup_spoken (widget, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  g_string_append_printf (transcript, "%s %s %s %s\n", name, description,
                          tooltip != NULL ? tooltip : "",
                          GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "");
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    transcribe_words (child);
}

static void
transcribe (void)
{
  g_autofree char *picture = NULL;

  /* The pointer would lift the card that it rests on. */
  driver_move_to (driver_find_class ("status-line", 0), 2, 2);
  picture = road_dup_picture (GTK_WIDGET (driver_table ()));
  g_string_append (transcript, picture);
  transcribe_words (gtk_widget_get_parent (GTK_WIDGET (driver_table ())));
}

static void
play_a_public_opening (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  DRIVER_WAIT (driver_shows ("Take the wheel"));
  transcribe ();

  uncover ();
  g_settings_set_boolean (mm_settings (), "tips", TRUE);
  driver_press ("h");
  DRIVER_WAIT (mm_match_get_hint (driver_match ()) != NULL);
  road_right_click (road_find (MM_BIT (CARD_100)));
  DRIVER_WAIT (driver_shows ("Take the wheel"));
  transcribe ();

  driver_press ("t");
  DRIVER_WAIT (road_has_dialog ());
  transcribe_words (GTK_WIDGET (driver_front ()));
  driver_press ("Escape ctrl+z");
  g_assert_cmpuint (road_view ()->seat, ==, 0);
  transcribe ();
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

/* Two deals that differ only in what is secret look and sound the same under the cover. */
static void
test_nothing_shows (void)
{
  static const char *const games[] = { ROAD_PAIR,
                                       "--game interstate --seed 9 --seats human,human" };
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) transcripts = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autoptr (GString) text = transcript = g_string_new (NULL);

      driver_reset ();
      driver_run (games[i], play_a_public_opening);
      g_strv_builder_add (builder, text->str);
    }
  transcripts = g_strv_builder_end (builder);
  g_assert_nonnull (strstr (transcripts[0], "Last discard: 100 Miles"));
  g_assert_nonnull (strstr (transcripts[0], "Face-down card"));
  g_assert_cmpstr (transcripts[0], ==, transcripts[1]);
}

static void
test_no_move_and_no_hint (void)
{
  guint cursor = driver_history ()->cursor;

  driver_press ("d 1 h");
  road_right_click (1);
  g_assert_cmpuint (driver_history ()->cursor, ==, cursor);
  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (driver_window ()), "hint"));
  g_assert_cmpstr (driver_status (), ==, "Pass the computer to Player 1");
  assert_covered ();

  uncover ();
  driver_press ("h");
  DRIVER_WAIT (mm_match_get_hint (driver_match ()) != NULL);
  driver_press ("Return");
  DRIVER_WAIT (g_str_equal (driver_status (), "Pass the computer to Player 2"));
  assert_covered ();
}

static void
test_draw_is_face_down (void)
{
  InterstateCards seen = 0;
  InterstateCard card;

  uncover ();
  card = road_face (0);
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_SLOW);
  mm_match_submit (driver_match (), interstate_step (INTERSTATE_DISCARD, card), NULL);
  for (; mm_table_is_busy (driver_table ()); g_main_context_iteration (NULL, TRUE))
    {
      assert_covered ();
      seen |= road_flying ();
    }
  g_assert_cmphex (seen, ==, MM_BIT (card) | MM_BIT (CARD_NONE));
  assert_covered ();
}

static void
test_held_key (void)
{
  driver_press ("Return");
  DRIVER_WAIT (road_face (0) != CARD_NONE);
  driver_press ("d");

  /* Presses with no release between them, as when a key repeats. */
  for (int i = 0; i < 4; i++)
    g_assert_true (mm_table_press_key (driver_table (), GDK_KEY_Return));
  driver_press ("Return");
  g_assert_cmpuint (road_view ()->table.turns, ==, 1);
  assert_covered ();

  driver_press ("Return");
  DRIVER_WAIT (road_face (0) != CARD_NONE);
  g_assert_cmpuint (road_scene ()->view.seat, ==, 1);
}

static void
test_covered_at_the_sheet (void)
{
  road_play_until (road_is_last_turn);
  uncover ();
  mm_match_submit (driver_match (), interstate_step_pack (road_hard_step ()), NULL);
  DRIVER_WAIT (road_has_dialog ());
  g_assert_true (road_scene ()->concealed);
  driver_click_text ("Drive On");
  DRIVER_WAIT (driver_shows ("Take the wheel, Player 2"));
  assert_covered ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/cover/nothing-shows", test_nothing_shows);
  driver_add ("/cover/no-move-and-no-hint", ROAD_PAIR, test_no_move_and_no_hint);
  driver_add ("/cover/draw-is-face-down", ROAD_PAIR, test_draw_is_face_down);
  driver_add ("/cover/held-key", ROAD_PAIR, test_held_key);
  driver_add ("/cover/covered-at-the-sheet", ROAD_PAIR, test_covered_at_the_sheet);
  return g_test_run ();
}
