/* The ways of making a move. */
#include "interstate-paint.h"
#include "interstate-phrases.h"
#include "road-driver.h"

static gboolean
has_a_choice (const InterstateView *view)
{
  return road_playable () != 0 && road_unplayable () != 0;
}

static gboolean
shows_word (InterstateBox box)
{
  return gtk_widget_get_mapped (gtk_button_get_child (GTK_BUTTON (road_box (box))));
}

static void
assert_chosen (InterstateBox chosen)
{
  DRIVER_WAIT (road_chosen_box () == chosen);
  driver_settle ();
  for (InterstateBox box = 0; box < N_BOXES; box++)
    {
      g_assert_cmpint (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (road_box (box))), ==,
                       box == chosen);
      g_assert_cmpint (shows_word (box), ==, chosen == BOX_NONE || box == chosen);
    }
}

typedef struct
{
  guint place;
  InterstateCard card;
  guint cursor;
} Pick;

static Pick
pick_playable (void)
{
  guint place;

  road_play_until (has_a_choice);
  place = road_find (road_playable ());
  return (Pick){ place, road_face (place), driver_history ()->cursor };
}

static void
test_boxes (void)
{
  Pick pick = pick_playable ();

  assert_chosen (BOX_NONE);
  driver_click (road_box (BOX_PLAY));
  assert_chosen (BOX_PLAY);
  driver_click (road_box (BOX_DISCARD));
  assert_chosen (BOX_DISCARD);
  driver_press ("Escape");
  assert_chosen (BOX_NONE);
  driver_press ("p");
  assert_chosen (BOX_PLAY);
  driver_press ("d");
  assert_chosen (BOX_DISCARD);

  driver_click (road_card (pick.place));
  road_assert_step (pick.cursor, INTERSTATE_DISCARD, pick.card);
  assert_chosen (BOX_NONE);
}

static void
test_illegal_play (void)
{
  guint cursor = pick_playable ().cursor;
  guint place = road_find (road_unplayable ());
  g_autofree char *reason = interstate_why_not (&road_view ()->table, 0, road_face (place));

  g_assert_nonnull (strstr (gtk_widget_get_tooltip_text (road_card (place)), reason));
  driver_click (road_box (BOX_PLAY));
  driver_click (road_card (place));
  DRIVER_WAIT (g_str_equal (driver_status (), reason));
  assert_chosen (BOX_NONE);
  g_assert_cmpuint (driver_history ()->cursor, ==, cursor);
}

static void
test_right_click_and_long_press (void)
{
  Pick pick = pick_playable ();

  road_right_click (pick.place);
  road_assert_step (pick.cursor, INTERSTATE_DISCARD, pick.card);

  pick = pick_playable ();
  driver_move_to (road_card (pick.place), 30, 30);
  driver_button (GDK_BUTTON_PRIMARY, TRUE);
  road_assert_step (pick.cursor, INTERSTATE_DISCARD, pick.card);
  driver_wait_for_turn ();

  /* Letting go is not a click on the card that has taken its place. */
  pick.cursor = driver_history ()->cursor;
  driver_button (GDK_BUTTON_PRIMARY, FALSE);
  g_assert_cmpuint (driver_history ()->cursor, ==, pick.cursor);
  g_assert_true (g_str_has_prefix (driver_status (), "Your turn"));
}

static void
test_drag (void)
{
  Pick pick = pick_playable ();

  road_carry (pick.place, driver_find_class ("interstate-log", 0));
  DRIVER_WAIT (road_flying () == MM_BIT (pick.card));
  driver_button (GDK_BUTTON_PRIMARY, FALSE);
  DRIVER_WAIT (road_flying () == 0);
  g_assert_cmpuint (driver_history ()->cursor, ==, pick.cursor);

  for (InterstateBox box = 0; box < N_BOXES; box++)
    {
      pick = pick_playable ();
      road_carry (pick.place, road_box (box));
      DRIVER_WAIT (gtk_widget_has_css_class (road_box (box), "interstate-ringed"));
      driver_button (GDK_BUTTON_PRIMARY, FALSE);
      road_assert_step (pick.cursor, box == BOX_PLAY ? INTERSTATE_PLAY : INTERSTATE_DISCARD,
                        pick.card);
    }
}

static void
test_undo_calls_off_a_drag (void)
{
  guint cursor;

  road_right_click (pick_playable ().place);
  road_carry (pick_playable ().place, road_box (BOX_DISCARD));
  mm_match_undo (driver_match ());
  cursor = driver_history ()->cursor;
  driver_move_to (road_box (BOX_DISCARD), 10, 10);
  driver_button (GDK_BUTTON_PRIMARY, FALSE);
  g_assert_cmpuint (driver_history ()->cursor, ==, cursor);
  g_assert_cmpuint (road_flying (), ==, 0);
}

static float
x_of_focus (void)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (gtk_window_get_focus (driver_front ()),
                                            GTK_WIDGET (driver_window ()), &bounds));
  return bounds.origin.x;
}

static void
test_arrows (void)
{
  static const GtkTextDirection directions[] = { GTK_TEXT_DIR_RTL, GTK_TEXT_DIR_LTR };
  Pick pick = pick_playable ();

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    {
      float before;

      gtk_widget_set_default_direction (directions[i]);
      gtk_widget_grab_focus (road_card (3));
      driver_settle ();
      before = x_of_focus ();
      driver_press ("Right");
      g_assert_cmpfloat (x_of_focus (), >, before);
      driver_press ("Left Left");
      g_assert_cmpfloat (x_of_focus (), <, before);
    }

  driver_press ("Home");
  for (guint place = 0; place < pick.place; place++)
    driver_press ("Right");
  driver_press ("Return");
  road_assert_step (pick.cursor, INTERSTATE_PLAY, pick.card);

  for (int discard = FALSE; discard <= TRUE; discard++)
    {
      pick = pick_playable ();
      gtk_widget_grab_focus (road_card (pick.place));
      driver_press (discard ? "Delete" : "space");
      road_assert_step (pick.cursor, discard ? INTERSTATE_DISCARD : INTERSTATE_PLAY, pick.card);
    }
}

static gboolean
holds_twins (const InterstateView *view)
{
  MM_FOR_EACH_BIT (card, view->hand.kinds)
    if (view->hand.counts[card] > 1)
      return TRUE;
  return FALSE;
}

static void
test_cards_keep_their_places (void)
{
  InterstatePlaces before;
  guint twin = INTERSTATE_HAND_SIZE - 1;

  road_play_until (holds_twins);
  before = road_scene ()->places;
  while (road_view ()->hand.counts[before.cards[twin]] < 2)
    twin--;

  road_right_click (twin);
  driver_wait_for_turn ();
  g_assert_cmpint (road_face (twin), !=, before.cards[twin]);
  for (guint place = 0; place < INTERSTATE_HAND_SIZE; place++)
    g_assert_true (place == twin || road_face (place) == before.cards[place]);

  driver_press ("ctrl+z");
  g_assert_cmpmem (&road_scene ()->places, sizeof before, &before, sizeof before);
}

static gboolean
is_in_order (void)
{
  for (guint place = 1; place < INTERSTATE_HAND_SIZE; place++)
    if (road_face (place - 1) > road_face (place))
      return FALSE;
  return TRUE;
}

static void
test_sorting (void)
{
  driver_wait_for_turn ();
  g_assert_false (is_in_order ());
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "table.sort", NULL);
  for (guint place = 0; place < 3; place++)
    {
      DRIVER_WAIT (is_in_order ());
      road_right_click (place);
      driver_wait_for_turn ();
    }
  g_assert_true (is_in_order ());
}

static void
test_tracker (void)
{
  guint total = 0;

  pick_playable ();
  driver_click (driver_find_class ("interstate-piles", 0));
  DRIVER_WAIT (driver_find_class ("interstate-count", N_CARDS - 1) != NULL);
  for (guint i = 0; i < N_CARDS; i++)
    total += g_ascii_strtoull (gtk_label_get_text (GTK_LABEL (gtk_widget_get_last_child (
                                   driver_find_class ("interstate-count", i)))),
                               NULL, 10);
  g_assert_cmpuint (total, ==, road_view ()->table.deck_size + INTERSTATE_HAND_SIZE);
}

static void
test_set_up (void)
{
  const MmRecord *record;

  driver_press ("ctrl+n");
  driver_screenshot ("interstate-set-up");
  g_assert_cmpstr (
      gtk_entry_get_placeholder_text (GTK_ENTRY (driver_find_type (GTK_TYPE_ENTRY, 0))), ==,
      "Your Name");
  driver_click_text ("How to Play");
  DRIVER_WAIT (driver_shows ("Race your rival"));
  driver_settle ();
  driver_press ("Escape");
  driver_click_text ("Two People");
  driver_click_text ("Exact Finish");
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      gtk_widget_grab_focus (driver_find_type (GTK_TYPE_ENTRY, seat));
      driver_type ("<b>Al");
    }
  driver_click_text ("Start Game");
  DRIVER_WAIT (driver_shows ("different names"));
  gtk_editable_set_text (GTK_EDITABLE (driver_find_type (GTK_TYPE_ENTRY, 1)), " Bo ");
  driver_click_text ("Start Game");
  DRIVER_WAIT (driver_shows ("Take the wheel, <b>Al"));

  record = mm_match_get_record (driver_match ());
  g_assert_cmpuint (mm_record_get_humans (record), ==, 3);
  g_assert_cmpstr (record->seats[1].name, ==, "Bo");
  g_assert_true (road_view ()->table.exact);
  g_assert_false (road_view ()->table.play_out);

  driver_press ("ctrl+n");
  DRIVER_WAIT (driver_find_type (GTK_TYPE_ENTRY, 0) != NULL);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (driver_find_type (GTK_TYPE_ENTRY, 0))), ==,
                   "<b>Al");
}

static void
test_log_is_mostly_plain (void)
{
  GtkTextBuffer *log =
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (driver_find_type (GTK_TYPE_TEXT_VIEW, 0)));
  int bold = 0;

  road_play_until (road_is_last_turn);
  for (int line = 0; line < gtk_text_buffer_get_line_count (log); line++)
    {
      g_autoptr (GSList) tags = NULL;
      gboolean weighted = FALSE;
      GtkTextIter start;

      gtk_text_buffer_get_iter_at_line (log, &start, line);
      tags = gtk_text_iter_get_tags (&start);
      if (tags != NULL)
        g_object_get (tags->data, "weight-set", &weighted, NULL);
      bold += weighted;
    }
  g_assert_cmpint (bold, >, 0);
  g_assert_cmpint (bold, <, gtk_text_buffer_get_line_count (log) / 3);
}

static double
measure_painted_word (void)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  double width;

  interstate_paint_text (road_card (0), cr, "Status", GRAPHENE_RECT_INIT (0, 0, 200, 60), 16,
                         COLOR_INK);
  cairo_recording_surface_ink_extents (surface, NULL, NULL, &width, NULL);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return width;
}

static void
test_large_text (void)
{
  double usual = measure_painted_word ();

  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 144 * 1024, NULL);
  g_assert_cmpfloat (measure_painted_word (), >, 1.35 * usual);
  driver_resize (1080, 760);
  driver_settle ();
  driver_screenshot ("interstate-large-text");
  for (guint round = 1; round <= INTERSTATE_ROUNDS; round++)
    g_assert_false (pango_layout_is_ellipsized (
        gtk_label_get_layout (GTK_LABEL (driver_find_text (interstate_leg_get_name (round))))));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/controls/boxes", ROAD_SOLO, test_boxes);
  driver_add ("/controls/illegal-play", ROAD_SOLO, test_illegal_play);
  driver_add ("/controls/right-click-and-long-press", ROAD_SOLO, test_right_click_and_long_press);
  driver_add ("/controls/drag", ROAD_SOLO, test_drag);
  driver_add ("/controls/undo-calls-off-a-drag", ROAD_SOLO, test_undo_calls_off_a_drag);
  driver_add ("/controls/arrows", ROAD_SOLO, test_arrows);
  driver_add ("/controls/cards-keep-their-places", ROAD_SOLO, test_cards_keep_their_places);
  driver_add ("/controls/sorting", ROAD_SOLO, test_sorting);
  driver_add ("/controls/tracker", ROAD_SOLO, test_tracker);
  driver_add ("/controls/log-is-mostly-plain", ROAD_SOLO, test_log_is_mostly_plain);
  driver_add ("/controls/large-text", ROAD_SOLO, test_large_text);
  driver_add ("/controls/set-up", ROAD_SOLO, test_set_up);
  return g_test_run ();
}
