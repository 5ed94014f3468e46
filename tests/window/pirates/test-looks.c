/* Every screen at every size, and fleets that do not depend on colour. */
#include "match-testing.h"
#include "mm-art.h"
#include "pirates-game.h"
#include "pirates-row.h"
#include "scene.h"

#define SMALLEST_SHIP 20
/* Of 255, between the same pixel of two ships in greyscale. */
#define CLEAR_CONTRAST 48

static void
play_battle (guint rounds)
{
  MmSetup setup;
  MmRecord *record;

  mm_setup_init (&setup, &pirates_game);
  setup.n_seats = PIRATES_MAX_SEATS;
  record = mm_record_new (&pirates_game, &setup, 12);
  play_record (record, MM_PLAYER_HARD, (rounds - 1) * PIRATES_MAX_SEATS);
  for (int seat = 0; seat < setup.n_seats; seat++)
    if (seat != mm_history_get_actor (record->history))
      record->seats[seat].player = MM_PLAYER_HARD;
  mm_window_play (driver_window (), record);
  driver_settle ();
}

static void
assert_inside (GtkWidget *widget, GtkWidget *frame)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, frame, &bounds));
  g_assert_true (graphene_rect_contains_rect (
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (frame), gtk_widget_get_height (frame)),
      &bounds));
}

static void
check_sliver_once (GdkFrameClock *clock)
{
  GtkWidget *log = mm_table_get_log (driver_table ());
  GtkTextView *view = GTK_TEXT_VIEW (driver_find_type (GTK_TYPE_TEXT_VIEW, 0));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t drawn;
  GdkRectangle visible;
  GdkRectangle line;
  GtkTextIter iter;

  GTK_WIDGET_GET_CLASS (log)->snapshot (log, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_get_bounds (node, &drawn);
  gtk_text_view_get_visible_rect (view, &visible);
  visible.y += (int) drawn.origin.y;
  gtk_text_view_get_iter_at_location (view, &iter, 0, visible.y);
  gtk_text_view_get_iter_location (view, &iter, &line);
  /* Exactly between two lines, a newer GTK names the upper one, of which nothing shows. */
  if (visible.y != line.y + line.height)
    g_assert_cmpint (visible.y - line.y, <=, line.height / 5);
  g_signal_handlers_disconnect_by_func (clock, check_sliver_once, NULL);
}

/* Between frames a layout may be pending, and then a widget cannot be drawn. */
static void
assert_log_shows_no_sliver (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (driver_table ()));
  gulong handler = g_signal_connect (clock, "after-paint", G_CALLBACK (check_sliver_once), NULL);

  gtk_widget_queue_draw (mm_table_get_log (driver_table ()));
  DRIVER_WAIT (!g_signal_handler_is_connected (clock, handler));
}

static void
shoot (const char *screen, const char *look)
{
  g_autofree char *name = g_strdup_printf ("pirates-%s-%s", screen, look);

  driver_screenshot (name);
}

static void
visit_dialog (const char *key, const char *title, const char *screen, const char *look)
{
  driver_press (key);
  scene_wait_for_dialog (title);
  shoot (screen, look);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (driver_front ())), <=,
                   gtk_widget_get_width (GTK_WIDGET (driver_window ())));
  scene_close_dialog ();
}

static void
visit_table (const char *look, int least_chart)
{
  GtkWidget *table;
  const PiratesCanvas *canvas;

  play_battle (11);
  table = GTK_WIDGET (driver_table ());
  canvas = pirates_board_get_canvas (scene_board ());
  DRIVER_WAIT (scene_log_shows_its_end ());
  shoot ("table", look);
  assert_log_shows_no_sliver ();
  scene_hover ("h8");
  shoot ("preview", look);
  g_assert_cmpint (MIN (canvas->width, canvas->height), >=, least_chart);
  for (guint seat = 0; seat < PIRATES_MAX_SEATS; seat++)
    assert_inside (driver_find_type (PIRATES_TYPE_ROW, seat), table);
  assert_inside (driver_find_type (GTK_TYPE_PROGRESS_BAR, 0), table);
  assert_inside (driver_find_class ("pirates-bar", 0), table);
  assert_inside (driver_find_class ("pirates-log", 0), table);
}

static void
visit_everything (const char *look, int width, int height, int least_chart)
{
  driver_resize (width, height);
  visit_table (look, least_chart);
  visit_dialog ("t", "Pirate Trading", "trading", look);
  visit_dialog ("o", "Game Options", "options", look);
  visit_dialog ("m", "Treasure Map", "map", look);
  visit_dialog ("j", "Disk Options", "disk", look);

  driver_press ("ctrl+n");
  DRIVER_WAIT (driver_find_text ("About Blackbeard") != NULL);
  driver_settle ();
  shoot ("setup", look);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (driver_window ())), ==, width);
  driver_click_text ("About Blackbeard");
  scene_wait_for_dialog ("Blackbeard");
  shoot ("biography", look);
  scene_close_dialog ();
}

static void
test_light (void)
{
  visit_everything ("light", 1080, 760, 620);
}

static void
test_dark (void)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  visit_everything ("dark", 1080, 760, 620);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
}

static void
test_phone (void)
{
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close", NULL);
  visit_everything ("phone", 360, 600, 310);
  play_battle (11);
  g_assert_false (pango_layout_is_ellipsized (
      gtk_label_get_layout (GTK_LABEL (driver_find_text ("Pirates!")))));
  driver_press ("ctrl+e");
  g_assert_true (mm_match_is_review (driver_match ()));
  shoot ("review", "phone");
  assert_inside (driver_find_class ("pirates-log", 0), GTK_WIDGET (driver_table ()));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-decoration-layout");
}

static void
test_other_shapes (void)
{
  driver_resize (1920, 1080);
  visit_table ("large", 940);
  driver_resize (720, 420);
  visit_table ("low", 280);
  driver_resize (700, 1100);
  visit_table ("tall", 690);
}

static void
test_large_text (void)
{
  double frame;

  scene_play ("hh", SCENE_OPENING);
  frame = pirates_board_get_canvas (scene_board ())->frame;
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 132 * 1024, NULL);
  DRIVER_WAIT (pirates_board_get_canvas (scene_board ())->frame > 1.25 * frame);
  visit_everything ("large-text", 1080, 760, 600);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
}

static void
read_greys (const char *art, int greys[SMALLEST_SHIP * SMALLEST_SHIP])
{
  guint32 pixels[SMALLEST_SHIP * SMALLEST_SHIP];

  gdk_texture_download (mm_art_get_texture (art, SMALLEST_SHIP, SMALLEST_SHIP), (guchar *) pixels,
                        SMALLEST_SHIP * sizeof (guint32));
  for (guint i = 0; i < G_N_ELEMENTS (pixels); i++)
    greys[i] = (int) (0.299 * (pixels[i] >> 16 & 0xff) + 0.587 * (pixels[i] >> 8 & 0xff)
                      + 0.114 * (pixels[i] & 0xff));
}

static void
test_greyscale (void)
{
  int greys[2 * PIRATES_MAX_SEATS][SMALLEST_SHIP * SMALLEST_SHIP];

  for (guint i = 0; i < G_N_ELEMENTS (greys); i++)
    read_greys (pirates_livery (i / 2)->ships[i % 2], greys[i]);

  for (guint a = 0; a < G_N_ELEMENTS (greys); a++)
    for (guint b = 0; b < a; b++)
      {
        guint differing = 0;

        for (guint i = 0; i < G_N_ELEMENTS (greys[a]); i++)
          differing += ABS (greys[a][i] - greys[b][i]) >= CLEAR_CONTRAST;

        /* A patch of four pixels by four. */
        g_assert_cmpuint (differing, >=, 16);
      }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/pirates/looks/light", "", test_light);
  driver_add ("/pirates/looks/dark", "", test_dark);
  driver_add ("/pirates/looks/phone", "", test_phone);
  driver_add ("/pirates/looks/other-shapes", "", test_other_shapes);
  driver_add ("/pirates/looks/large-text", "", test_large_text);
  driver_add ("/pirates/looks/greyscale", "", test_greyscale);
  return g_test_run ();
}
