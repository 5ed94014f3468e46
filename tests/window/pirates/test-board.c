/* Launching, moving and looking, by pointer, keys and touch. */
#include "pirates-check.h"
#include "pirates-row.h"
#include "scene.h"

static const PiratesPirate *
first_pirate (void)
{
  return &scene_table ()->pirates[0];
}

static void
test_trap (void)
{
  scene_play ("hh", SCENE_OPENING);
  scene_hover ("f5");
  g_assert_true (driver_shows ("Buys it a fire gun for $25,000"));
  scene_click ("f5");
  g_assert_true (scene_ship ("f5")->armed);
  g_assert_cmpint (first_pirate ()->cash, ==, PIRATES_START_CASH - PIRATES_GUN_PRICE);

  driver_click_text ("Arm ship");
  scene_hover ("m13");
  g_assert_true (driver_shows ("only a decoy"));
  driver_screenshot ("pirates-decoy");
  scene_click ("m13");
  g_assert_false (scene_ship ("m13")->armed);
  g_assert_cmpint (scene_table ()->pirates[1].cash, ==, PIRATES_START_CASH);

  /* The next turn starts from the safe choice again, and putting back arms the decoy. */
  scene_click ("f4");
  g_assert_true (scene_ship ("f4")->armed);
  scene_click ("m13");
  scene_click ("m13");
  g_assert_true (scene_ship ("m13")->armed);
}

/* After a layout, GTK makes up a motion from the buttons' state at that moment, which may be
 * ahead of the events that it has read. */
static void
test_quick_click (void)
{
  GdkFrameClock *clock;
  int status;

  scene_play ("hh", SCENE_OPENING);
  clock = gtk_widget_get_frame_clock (GTK_WIDGET (driver_window ()));
  scene_hover ("f5");
  driver_button (GDK_BUTTON_PRIMARY, TRUE);
  gtk_widget_queue_resize (GTK_WIDGET (scene_board ()));
  g_signal_emit_by_name (clock, "layout");
  g_assert_true (g_spawn_command_line_sync ("xdotool mouseup 1", NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_signal_emit_by_name (clock, "flush-events");
  g_signal_emit_by_name (clock, "resume-events");
  DRIVER_WAIT (scene_ship ("f5") != NULL);
}

static void
test_too_poor_for_a_gun (void)
{
  scene_play ("hh", SCENE_OPENING "; buy cannon; buy cannon");
  scene_hover ("f5");
  g_assert_true (driver_shows ("You cannot pay for a weapon"));
  scene_click ("f5");
  g_assert_false (scene_ship ("f5")->armed);
}

static void
test_moving (void)
{
  scene_play ("hh", SCENE_OPENING);
  scene_click ("o14");
  g_assert_cmpstr (driver_status (), ==, "That ship is not yours");
  scene_click ("h8");
  g_assert_cmpuint (mm_bits_count (scene_marks ()->destinations), ==, 8);
  scene_hover ("i8");
  driver_screenshot ("pirates-held");
  scene_assert_help (MM_HELP_PIRATES_MOVING, "Moving a Ship");
  scene_click ("h10");
  g_assert_cmpstr (driver_status (), ==, "A sloop sails only one point");
  driver_press ("Escape");
  g_assert_cmpuint (scene_marks ()->held, ==, PIRATES_NOWHERE);
  g_assert_cmpuint (scene_table ()->turns, ==, 2);

  scene_click ("h8");
  scene_click ("h9");
  g_assert_nonnull (scene_ship ("h9"));
  g_assert_cmpuint (scene_marks ()->last_moves[0].from, ==, scene_point ("h8"));

  scene_hover ("o14");
  driver_button (GDK_BUTTON_PRIMARY, TRUE);
  scene_hover ("n13");
  driver_button (GDK_BUTTON_PRIMARY, FALSE);
  g_assert_nonnull (scene_ship ("n13"));

  /* A press on open water that slides away launches nothing. */
  scene_hover ("c5");
  driver_button (GDK_BUTTON_PRIMARY, TRUE);
  scene_hover ("e5");
  driver_button (GDK_BUTTON_PRIMARY, FALSE);
  g_assert_cmpuint (scene_table ()->turns, ==, 4);
  scene_assert_board_is_true ();
}

static void
test_preview (void)
{
  const PiratesPreview *preview;

  scene_play ("hh", SCENE_OPENING "; place schooner e4; buy gun; place schooner f4;"
                                  "place schooner h5; buy gun; place schooner g4;"
                                  "move h8 h8; place schooner h6");
  preview = &scene_marks ()->preview;
  scene_hover ("h4");
  driver_screenshot ("pirates-capture-and-risk");
  g_assert_cmpuint (preview->n_captures, ==, 1);
  /* The prizes will be gone, so they neither draw fire nor return it. */
  g_assert_cmpuint (preview->n_targets, ==, 1);
  g_assert_cmpuint (preview->n_threats, ==, 0);
  g_assert_cmpuint (preview->n_risks, ==, 1);
  g_assert_true (driver_shows ("Captures 2 ships and $300,000"));
  g_assert_true (driver_shows ("An enemy arriving at h3"));

  scene_hover ("f2");
  g_assert_cmpuint (preview->n_targets, ==, 2);
  g_assert_cmpuint (preview->n_threats, ==, 2);
  g_assert_cmpuint (preview->n_captures + preview->n_risks, ==, 0);

  scene_click ("h4");
  scene_click ("h3");
  g_assert_null (scene_ship ("h4"));
}

static void
test_tag_keeps_clear (void)
{
  const PiratesPreview *preview;

  scene_play ("hh", SCENE_OPENING "; place schooner f2; place schooner f3; move h8 h8;"
                                  "place schooner f4");
  preview = &scene_marks ()->preview;
  scene_hover ("f5");
  g_assert_cmpuint (preview->n_captures, ==, 1);
  g_assert_false (pirates_marks_tag_is_below (preview, scene_table ()->size));
  scene_hover ("f7");
  g_assert_true (pirates_marks_tag_is_below (preview, scene_table ()->size));
}

static void
test_each_rival_is_marked (void)
{
  scene_play ("hhhh", SCENE_OPENING "; place sloop c12; place sloop k3; move h8 h9;"
                                    "move o14 o13; place schooner e5; sea vortex e5;"
                                    "place schooner m5; buy gun");
  g_assert_cmpuint (scene_marks ()->n_last_moves, ==, 2);
  g_assert_cmpuint (scene_marks ()->last_moves[0].to, ==, scene_point ("m5"));
  g_assert_cmpuint (scene_marks ()->last_moves[1].from, ==, scene_point ("o14"));
}

static void
test_cursor_is_for_keys (void)
{
  scene_play ("hh", SCENE_OPENING);
  scene_click ("f5");
  g_assert_cmpuint (scene_marks ()->cursor, ==, PIRATES_NOWHERE);
  driver_press ("Up");
  g_assert_cmpuint (scene_marks ()->cursor, ==, scene_point ("f6"));
}

static GdkCursor *
pointer_at (const char *point)
{
  scene_hover (point);
  return gtk_widget_get_cursor (pirates_board_get_chart (scene_board ()));
}

static gboolean
is_ship_button (GtkWidget *widget, gconstpointer name)
{
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0;
}

static GtkWidget *
find_ship_button (const char *name)
{
  return driver_find (driver_find_type (PIRATES_TYPE_ROW, 0), is_ship_button, name, 0);
}

static void
test_choosing_a_ship (void)
{
  g_autoptr (GdkCursor) schooner = NULL;

  scene_play ("hh", SCENE_OPENING "; place schooner a1; move o14 o14; place schooner b1;"
                                  "move o14 o14; place schooner c1; move o14 o14;"
                                  "place schooner d1; move o14 o14; buy sloop");
  schooner = g_object_ref (pointer_at ("c8"));
  driver_click (find_ship_button ("Sloop"));
  g_assert_null (gtk_widget_get_cursor (pirates_board_get_chart (scene_board ())));
  g_assert_nonnull (gtk_widget_get_cursor (GTK_WIDGET (driver_table ())));
  g_assert_true (gdk_cursor_get_texture (pointer_at ("c8")) != gdk_cursor_get_texture (schooner));
  driver_press ("s");
  g_assert_true (driver_shows ("c8: launch a schooner"));
  driver_press ("s");
  scene_click ("c8");
  g_assert_cmpint (scene_ship ("c8")->kind, ==, ITEM_SLOOP);
  g_assert_true (scene_ship ("c8")->armed);
  g_assert_null (find_ship_button ("Sloop"));
  g_assert_nonnull (find_ship_button ("Schooner"));
}

static void
test_keys (void)
{
  scene_play ("hh", "place sloop c3; place sloop o14");
  driver_press ("s");
  g_assert_cmpstr (driver_status (), ==, "You have no sloop to launch");
  driver_press ("Right Up Up");
  g_assert_true (driver_shows ("i10: launch a schooner"));
  driver_press ("d Return");
  g_assert_false (scene_ship ("i10")->armed);
  driver_press ("n Right Right");
  g_assert_true (driver_shows ("o14: sloop of Bartholomew Roberts, hull 32 of 32"));
  driver_press ("Return Down Return");
  g_assert_nonnull (scene_ship ("o13"));
  driver_press ("e");
  g_assert_cmpuint (scene_marks ()->cursor, ==, scene_point ("o13"));
}

static void
test_right_to_left (void)
{
  graphene_rect_t row;
  graphene_rect_t board;

  gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
  scene_play ("hhh", "place sloop c3");
  driver_press ("Right Right Return");
  g_assert_nonnull (scene_ship ("j8"));
  scene_click ("b12");
  g_assert_nonnull (scene_ship ("b12"));
  driver_press ("Left");
  driver_screenshot ("pirates-right-to-left");
  g_assert_cmpuint (scene_marks ()->cursor, ==, scene_point ("a12"));
  g_assert_true (gtk_widget_compute_bounds (driver_find_type (PIRATES_TYPE_ROW, 0),
                                            GTK_WIDGET (driver_table ()), &row));
  g_assert_true (gtk_widget_compute_bounds (GTK_WIDGET (scene_board ()),
                                            GTK_WIDGET (driver_table ()), &board));
  g_assert_cmpfloat (row.origin.x + row.size.width, <=, board.origin.x);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
}

/* An X server without a touch screen cannot send touches, so these start at the pointer's signals.
 */
static void
tap (const char *point)
{
  g_signal_emit_by_name (scene_pointer (), "pressed", (guint) scene_point (point), TRUE);
  g_signal_emit_by_name (scene_pointer (), "pointed", (guint) PIRATES_NOWHERE);
}

static void
test_touch (void)
{
  scene_play ("hh", SCENE_OPENING);
  tap ("f5");
  tap ("f4");
  g_assert_cmpuint (scene_table ()->turns, ==, 2);
  g_assert_cmpuint (scene_marks ()->preview.at, ==, scene_point ("f4"));
  tap ("f4");
  g_assert_nonnull (scene_ship ("f4"));

  tap ("o14");
  tap ("o14");
  driver_click_text ("Cancel the Move");
  g_assert_cmpuint (scene_marks ()->held, ==, PIRATES_NOWHERE);
  g_assert_cmpuint (scene_table ()->turns, ==, 3);
}

static void
test_passing (void)
{
  MmRecord *record = scene_new ("hh");
  PiratesState *state = record->history->state;
  PiratesTable *table = &state->table;

  /* No short game fills the chart, so the rival is handed the ships and the turns. */
  table->pirates[1].stock[ITEM_SCHOONER] = PIRATES_MAX_POINTS;
  table->seat = 1;
  for (int i = 0; i < table->size * table->size; i++)
    pirates_apply (state,
                   pirates_step_unpack (pirates_step_place (
                       ITEM_SCHOONER, pirates_point (i % table->size, i / table->size))),
                   NULL);
  table->seat = 0;
  table->phase = PIRATES_ACTING;
  mm_window_play (driver_window (), record);
  driver_settle ();

  driver_screenshot ("pirates-full-chart");
  driver_click_text ("Pass");
  g_assert_true (scene_log_has ("Blackbeard has no move, and passes"));
  driver_press ("Return");
  g_assert_true (scene_log_has ("Roberts has no move, and passes"));
}

static void
test_hint (void)
{
  PiratesPoint advised;

  scene_play ("hh", SCENE_OPENING);
  driver_press ("h");
  DRIVER_WAIT (scene_marks ()->hint.to != PIRATES_NOWHERE);
  driver_settle ();
  driver_screenshot ("pirates-hint");
  advised = scene_marks ()->hint.to;
  driver_press ("Return");
  g_assert_cmpuint (pirates_ship_at (scene_table (), advised)->seat, ==, 0);
  g_assert_cmpuint (scene_marks ()->hint.to, ==, PIRATES_NOWHERE);
}

static void
test_review (void)
{
  scene_play ("hh", SCENE_OPENING);
  driver_press ("ctrl+e");
  DRIVER_WAIT (mm_window_get_page (driver_window ()) == MM_PAGE_REVIEW);
  driver_settle ();
  driver_screenshot ("pirates-review");
  scene_click ("c5");
  g_assert_true (driver_shows ("c5: open water"));
  g_assert_null (scene_ship ("c5"));
  driver_press ("j o");
  g_assert_false (scene_dialog_is_open ());
}

static void
test_tips (void)
{
  g_settings_set_boolean (mm_settings (), "tips", TRUE);
  scene_play ("he", "");
  g_assert_true (driver_shows ("Guard your sloop"));
  driver_screenshot ("pirates-first-turn");
  scene_click ("h8");
  driver_wait_for_turn ();
  g_assert_true (driver_shows ("cannot shoot without a fire gun"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pirates/board/keys", "", test_keys);
  driver_add ("/pirates/board/trap", "", test_trap);
  driver_add ("/pirates/board/quick-click", "", test_quick_click);
  driver_add ("/pirates/board/too-poor-for-a-gun", "", test_too_poor_for_a_gun);
  driver_add ("/pirates/board/moving", "", test_moving);
  driver_add ("/pirates/board/preview", "", test_preview);
  driver_add ("/pirates/board/tag-keeps-clear", "", test_tag_keeps_clear);
  driver_add ("/pirates/board/each-rival-is-marked", "", test_each_rival_is_marked);
  driver_add ("/pirates/board/cursor-is-for-keys", "", test_cursor_is_for_keys);
  driver_add ("/pirates/board/choosing-a-ship", "", test_choosing_a_ship);
  driver_add ("/pirates/board/right-to-left", "", test_right_to_left);
  driver_add ("/pirates/board/touch", "", test_touch);
  driver_add ("/pirates/board/passing", "", test_passing);
  driver_add ("/pirates/board/hint", "", test_hint);
  driver_add ("/pirates/board/review", "", test_review);
  driver_add ("/pirates/board/tips", "", test_tips);
  return g_test_run ();
}
