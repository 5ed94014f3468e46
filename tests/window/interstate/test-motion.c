/* Animations: what they show, and that they leave no trace. */
#include "road-driver.h"

static void
submit (InterstateStep step)
{
  g_assert_true (mm_match_submit (driver_match (), interstate_step_pack (step), NULL));
}

static gboolean
would_play (InterstateCard card)
{
  return road_hard_step ().verb == INTERSTATE_PLAY && road_hard_step ().card == card;
}

static gboolean
would_drive (const InterstateView *view)
{
  return would_play (CARD_100);
}

static gboolean
would_crash (const InterstateView *view)
{
  return would_play (CARD_FENDER);
}

static gboolean
is_in_flight (void)
{
  return road_flying () != 0;
}

static gboolean
is_driving (void)
{
  return road_scene ()->miles[0] > road_scene ()->set_off[0];
}

static void
test_undo_in_motion (void)
{
  static gboolean (*const moments[]) (void) = { is_in_flight, is_driving };
  g_autofree char *before = NULL;
  GtkWidget *windshield;

  g_settings_set_boolean (road_settings (), "sort", TRUE);
  road_play_until (would_drive);
  windshield = driver_find_class ("interstate-panel", 0);
  before = road_dup_picture (windshield);
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_SLOW);

  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      InterstateScene scene = *road_scene ();
      g_autofree char *after = NULL;

      submit (road_hard_step ());
      DRIVER_WAIT (moments[i]());
      gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.undo", NULL);
      after = road_dup_picture (windshield);

      g_assert_true (mm_table_can_act (driver_table ()));
      g_assert_false (is_in_flight ());
      g_assert_cmpstr (after, ==, before);
      g_assert_cmpmem (&road_scene ()->view, sizeof scene.view, &scene.view, sizeof scene.view);
      g_assert_cmpmem (&road_scene ()->places, sizeof scene.places, &scene.places,
                       sizeof scene.places);
      g_assert_cmpint (road_scene ()->mark.spot.kind, ==, scene.mark.spot.kind);
    }
}

static float
x_of_box (void)
{
  graphene_rect_t bounds;

  g_assert_true (
      gtk_widget_compute_bounds (road_box (BOX_PLAY), GTK_WIDGET (driver_table ()), &bounds));
  return bounds.origin.x;
}

static void
test_shake_and_pace (void)
{
  double lengths[2];

  road_play_until (would_crash);
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_SLOW);
  mm_match_hold (driver_match ());
  for (int sound = FALSE; sound <= TRUE; sound++)
    {
      float rest = x_of_box ();
      gboolean shook = FALSE;

      g_settings_set_boolean (mm_settings (), "sound", sound);
      submit (road_hard_step ());
      lengths[sound] = mm_timeline_get_length (mm_table_get_timeline (driver_table ()));
      for (; mm_table_is_busy (driver_table ()); g_main_context_iteration (NULL, TRUE))
        shook = shook || x_of_box () != rest;
      g_assert_cmpint (shook, ==, sound);

      driver_settle ();
      g_assert_cmpfloat (x_of_box (), ==, rest);
      mm_match_undo (driver_match ());
    }
  g_assert_cmpfloat (lengths[FALSE], <, lengths[TRUE] * 0.7);
  mm_match_release (driver_match ());
}

static void
watch_the_deal (void)
{
  DRIVER_WAIT (is_in_flight ());
  g_assert_cmpuint (road_scene ()->view.table.deck_size, ==, INTERSTATE_DECK_SIZE);
  g_assert_cmpstr (driver_status (), ==, "Shuffling and dealing…");
  DRIVER_WAIT (road_face (0) != CARD_NONE);
  g_assert_cmpint (road_face (INTERSTATE_HAND_SIZE - 1), ==, CARD_NONE);
  DRIVER_WAIT (mm_table_can_act (driver_table ()));
  g_assert_cmpint (road_face (INTERSTATE_HAND_SIZE - 1), !=, CARD_NONE);
  g_assert_false (is_in_flight ());
}

static void
test_deal (void)
{
  driver_reset ();
  g_settings_set_enum (mm_settings (), "speed", MM_SPEED_NORMAL);
  driver_run (ROAD_SOLO, watch_the_deal);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/motion/deal", test_deal);
  driver_add ("/motion/undo", ROAD_SOLO, test_undo_in_motion);
  driver_add ("/motion/shake-and-pace", ROAD_SOLO, test_shake_and_pace);

  return g_test_run ();
}
