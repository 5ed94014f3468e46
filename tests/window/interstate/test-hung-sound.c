/* A sound server that takes the call and never answers. It is a program of its own, as the sound
 * thread stays stuck for the rest of it. */
#include "road-driver.h"

static GSocket *server;
static GSocket *call;

static gboolean
is_third_turn (const InterstateView *view)
{
  return view->table.turns >= 3 * INTERSTATE_SEATS;
}

static void
play_on (void)
{
  driver_wait_for_turn ();
  road_press_place (road_find (road_unplayable ()));
  g_assert_true (gtk_widget_has_css_class (driver_find_class ("status-line", 0), "refusal"));
  DRIVER_WAIT (g_socket_condition_check (server, G_IO_IN) != 0);
  call = g_socket_accept (server, NULL, NULL);
  road_play_until (is_third_turn);
}

static void
test_hung_server (void)
{
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (road_prepare_sound_socket ());

  server =
      g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_DEFAULT, NULL);
  g_assert_true (g_socket_bind (server, address, FALSE, NULL));
  g_assert_true (g_socket_listen (server, NULL));
  driver_reset ();
  driver_run (ROAD_SOLO, play_on);

  /* The app has started, played and quit, and its first call is still waiting for an answer. */
  g_assert_cmpint (g_socket_condition_check (call, G_IO_IN | G_IO_HUP), ==, G_IO_IN);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/sound/hung-server", test_hung_server);
  return g_test_run ();
}
