#include "road-driver.h"

#include "interstate-face.h"
#include "interstate-players.h"

InterstateCockpit *
road_cockpit (void)
{
  return interstate_table_view_get_cockpit (INTERSTATE_TABLE_VIEW (driver_table ()));
}

const InterstateScene *
road_scene (void)
{
  return interstate_cockpit_get_scene (road_cockpit ());
}

const InterstateView *
road_view (void)
{
  return mm_match_get_view (driver_match ());
}

GSettings *
road_settings (void)
{
  return mm_settings_for (&interstate_game);
}

GtkWidget *
road_card (guint place)
{
  return driver_find_class ("interstate-card", place);
}

InterstateCard
road_face (guint place)
{
  return interstate_face_get_card (
      INTERSTATE_FACE (gtk_button_get_child (GTK_BUTTON (road_card (place)))));
}

GtkWidget *
road_box (InterstateBox box)
{
  return driver_find_class ("interstate-box", box);
}

InterstateBox
road_chosen_box (void)
{
  return interstate_boxes_get_chosen (interstate_cockpit_get_boxes (road_cockpit ()));
}

gboolean
road_has_dialog (void)
{
  return driver_front () != GTK_WINDOW (driver_window ());
}

guint
road_find (InterstateCards cards)
{
  guint place = 0;

  while (place < INTERSTATE_HAND_SIZE && !interstate_cards_have (cards, road_face (place)))
    place++;
  return place;
}

InterstateCards
road_playable (void)
{
  return interstate_playable (&road_view ()->table, road_view ()->seat) & road_view ()->hand.kinds
         & ~MM_BIT (CARD_WILD);
}

InterstateCards
road_unplayable (void)
{
  return road_view ()->hand.kinds & ~interstate_playable (&road_view ()->table, road_view ()->seat);
}

InterstateCards
road_flying (void)
{
  return interstate_air_get_cards (interstate_cockpit_get_air (road_cockpit ()));
}

InterstateStep
road_hard_step (void)
{
  return interstate_hard_choose (&road_view ()->table, &road_view ()->hand);
}

void
road_assert_step (guint index, InterstateVerb verb, InterstateCard card)
{
  InterstateStep step;

  DRIVER_WAIT (driver_history ()->cursor > index);
  step = interstate_step_unpack (mm_history_get_entry (driver_history (), index).step);
  g_assert_cmpint (step.verb, ==, verb);
  g_assert_cmpint (step.card, ==, card);
}

void
road_press_place (guint place)
{
  driver_press ((char[]){ (char) ('1' + place), '\0' });
}

void
road_right_click (guint place)
{
  driver_click_at (road_card (place), 20, 20, GDK_BUTTON_SECONDARY);
}

void
road_carry (guint place, GtkWidget *target)
{
  driver_move_to (road_card (place), 20, 40);
  driver_button (GDK_BUTTON_PRIMARY, TRUE);
  driver_move_to (road_card (place), 20, 10);
  driver_move_to (target, gtk_widget_get_width (target) / 2.0,
                  gtk_widget_get_height (target) / 2.0);
}

void
road_play_until (RoadCondition condition)
{
  for (;;)
    {
      DRIVER_WAIT (
          road_has_dialog ()
          || (!mm_table_is_busy (driver_table ()) && mm_match_awaits_human (driver_match ())));
      if (road_has_dialog ())
        {
          driver_settle ();
          driver_press ("Return");
        }
      else if (condition (road_view ()))
        break;
      else
        g_assert_true (
            mm_match_submit (driver_match (), interstate_step_pack (road_hard_step ()), NULL));
      g_assert_false (mm_match_is_over (driver_match ()));
    }
  driver_settle ();
}

gboolean
road_holds_wild (const InterstateView *view)
{
  return view->hand.counts[CARD_WILD] > 0;
}

gboolean
road_is_last_turn (const InterstateView *view)
{
  InterstateState state = *(const InterstateState *) driver_history ()->state;

  interstate_apply (&state, road_hard_step (), NULL);
  return state.table.rounds_scored > view->table.rounds_scored;
}

char *
road_dup_spoken (GtkWidget *widget, GtkAccessibleProperty property)
{
  if (!gtk_test_accessible_has_property (GTK_ACCESSIBLE (widget), property))
    return g_strdup ("");
  /* The check answers with the real value when it is not the one given. */
  return gtk_test_accessible_check_property (GTK_ACCESSIBLE (widget), property, "?");
}

char *
road_dup_picture (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  g_autoptr (GBytes) pixels = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  /* The paintable follows the widget a frame late. */
  driver_settle ();
  driver_settle ();
  gdk_paintable_snapshot (paintable, snapshot, gtk_widget_get_width (widget),
                          gtk_widget_get_height (widget));
  node = gtk_snapshot_free_to_node (snapshot);
  g_assert_nonnull (node);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                         node, NULL);
  pixels = gdk_texture_save_to_tiff_bytes (texture);
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, pixels);
}

const char *
road_prepare_sound_socket (void)
{
  const char *path = driver_path ("pulse/native");
  g_autofree char *address = g_strconcat ("unix:", path, NULL);

  g_assert_cmpstr (g_getenv ("PULSE_SERVER"), ==, address);
  g_assert_cmpint (g_mkdir_with_parents (driver_path ("pulse"), 0700), ==, 0);
  return path;
}
