#include "scene.h"

#include "pirates-game.h"
#include "pirates-notation.h"

static void
push (MmHistory *history, const char *text)
{
  g_autoptr (GError) error = NULL;
  MmStep step;

  if (!mm_game_parse_step (&pirates_game, text, &step, &error)
      || !mm_history_push (history, step, NULL, NULL, &error))
    g_error ("“%s”: %s", text, error->message);
}

static void
fill_in_before (MmHistory *history, const char *next)
{
  const PiratesTable *table = &((const PiratesState *) history->state)->table;

  while (table->phase == PIRATES_FIRING && !g_str_has_prefix (next, "shot"))
    mm_history_push (history, pirates_roll (history->state, history->seed), NULL, NULL, NULL);
  if (table->phase == PIRATES_AT_SEA && !g_str_has_prefix (next, "sea"))
    push (history, "sea");
}

void
scene_add (MmRecord *record, const char *script)
{
  g_auto (GStrv) steps = g_strsplit (script, ";", -1);

  for (GStrv step = steps; *step != NULL; step++)
    {
      fill_in_before (record->history, g_strstrip (*step));
      push (record->history, *step);
    }
  fill_in_before (record->history, "");
}

MmRecord *
scene_new (const char *seats)
{
  MmRecord *record;
  MmSetup setup;

  mm_setup_init (&setup, &pirates_game);
  setup.n_seats = (guint8) strlen (seats);
  record = mm_record_new (&pirates_game, &setup, 1);
  for (guint seat = 0; seat < setup.n_seats; seat++)
    record->seats[seat].player = seats[seat] == 'h'   ? MM_PLAYER_HUMAN
                                 : seats[seat] == 'e' ? MM_PLAYER_EASY
                                                      : MM_PLAYER_HARD;
  scene_add (record, "first 0; hide a1; hide b1; hide c1; hide d1");
  return record;
}

void
scene_play (const char *seats, const char *script)
{
  MmRecord *record = scene_new (seats);

  scene_add (record, script);
  mm_window_play (driver_window (), record);
  driver_settle ();
}

const PiratesTable *
scene_table (void)
{
  return &((const PiratesState *) driver_history ()->state)->table;
}

PiratesBoard *
scene_board (void)
{
  return pirates_screen_get_board (PIRATES_SCREEN (driver_table ()));
}

PiratesPointer *
scene_pointer (void)
{
  return pirates_screen_get_pointer (PIRATES_SCREEN (driver_table ()));
}

const PiratesMarks *
scene_marks (void)
{
  return pirates_board_get_marks (scene_board ());
}

PiratesPoint
scene_point (const char *name)
{
  return pirates_point (name[0] - 'a', (int) g_ascii_strtoll (name + 1, NULL, 10) - 1);
}

const PiratesShip *
scene_ship (const char *point)
{
  return pirates_ship_at (scene_table (), scene_point (point));
}

static guint
count_sprites (void)
{
  GtkWidget *layer = gtk_widget_get_last_child (GTK_WIDGET (scene_board ()));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  if (!PIRATES_IS_LAYER (layer))
    layer = gtk_widget_get_prev_sibling (layer);
  GTK_WIDGET_GET_CLASS (layer)->snapshot (layer, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  if (node == NULL)
    return 0;
  return gsk_render_node_get_node_type (node) == GSK_CONTAINER_NODE
             ? gsk_container_node_get_n_children (node)
             : 1;
}

void
scene_assert_board_is_true (void)
{
  const PiratesTable *table = scene_table ();

  for (int i = 0; i < table->size * table->size; i++)
    {
      PiratesPoint at = pirates_point (i % table->size, i / table->size);
      const PiratesShip *ship = pirates_ship_at (table, at);
      const PiratesLook *look = pirates_board_get_look (scene_board (), at);

      g_assert_cmpint (look->treasure, ==, table->treasure == at);
      if (ship == NULL)
        {
          g_assert_null (look->livery);
          continue;
        }
      g_assert_true (look->livery
                     == pirates_seat_livery (mm_match_get_record (driver_match ()), ship->seat));
      g_assert_cmpint (look->kind, ==, ship->kind);
      g_assert_cmpint (look->armed, ==, ship->armed);
      g_assert_cmpint (look->aboard, ==, ship->pieces);
      g_assert_cmpint (look->damage, ==, pirates_full_hull (ship->kind) - ship->hull);
    }
  g_assert_cmpuint (count_sprites (), ==, 0);
  g_assert_null (driver_find_class ("pirates-banner", 0));
}

gboolean
scene_log_has (const char *part)
{
  GtkTextView *view = GTK_TEXT_VIEW (driver_find_type (GTK_TYPE_TEXT_VIEW, 0));
  g_autofree char *text = NULL;

  g_object_get (gtk_text_view_get_buffer (view), "text", &text, NULL);
  return strstr (text, part) != NULL;
}

gboolean
scene_log_shows_its_end (void)
{
  GtkTextView *view = GTK_TEXT_VIEW (driver_find_type (GTK_TYPE_TEXT_VIEW, 0));
  GdkRectangle visible;
  GdkRectangle last;
  GtkTextIter end;
  int below;

  gtk_text_buffer_get_end_iter (gtk_text_view_get_buffer (view), &end);
  gtk_text_view_get_iter_location (view, &end, &last);
  gtk_text_view_get_visible_rect (view, &visible);
  below = visible.y + visible.height - last.y - last.height;
  return below >= 0 && (visible.y <= 0 || below < last.height);
}

static graphene_point_t
locate (const char *point)
{
  return pirates_canvas_locate (pirates_board_get_canvas (scene_board ()), scene_point (point));
}

void
scene_hover (const char *point)
{
  driver_move_to (GTK_WIDGET (scene_board ()), locate (point).x, locate (point).y);
  /* GDK holds a motion back until a frame begins, so the end of a frame does not vouch for it. */
  DRIVER_WAIT (pirates_pointer_get_point (scene_pointer ()) == scene_point (point));
  driver_settle ();
}

void
scene_click (const char *point)
{
  graphene_point_t at = locate (point);

  driver_click_at (GTK_WIDGET (scene_board ()), at.x, at.y, GDK_BUTTON_PRIMARY);
}

static gboolean
is_choice (GtkWidget *widget, gconstpointer text)
{
  return GTK_IS_LABEL (widget) && gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER) != NULL
         && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
}

void
scene_choose (const char *title, const char *choice)
{
  driver_click_text (title);
  DRIVER_WAIT (driver_find (GTK_WIDGET (driver_front ()), is_choice, choice, 0) != NULL);
  driver_click (driver_find (GTK_WIDGET (driver_front ()), is_choice, choice, 0));
  DRIVER_WAIT (driver_find_type (GTK_TYPE_POPOVER, 0) == NULL);
}

gboolean
scene_dialog_is_open (void)
{
  return driver_front () != GTK_WINDOW (driver_window ());
}

void
scene_wait_for_dialog (const char *title)
{
  DRIVER_WAIT (g_strcmp0 (gtk_window_get_title (driver_front ()), title) == 0);
  driver_settle ();
}

void
scene_close_dialog (void)
{
  GtkWindow *dialog = driver_front ();

  driver_press ("Escape");
  DRIVER_WAIT (driver_front () != dialog);
  driver_settle ();
}

void
scene_set_speed (MmSpeed speed)
{
  g_settings_set_enum (mm_settings (), "speed", speed);
}

void
scene_assert_help (MmHelpTopic topic, const char *page_title)
{
  GtkWindow *asker = driver_front ();

  g_assert_cmpint (mm_help_find_topic (asker), ==, topic);
  driver_press ("F1");
  DRIVER_WAIT (driver_front () != asker);
  driver_settle ();
  g_assert_nonnull (driver_find_text (page_title));
  scene_close_dialog ();
  g_assert_true (driver_front () == asker);
}
