#include "chart.h"

PiratesState chart;
PiratesTable *const table = &chart.table;
PiratesPirate *const pirates = chart.table.pirates;

void
chart_start (guint n_seats, const char *options)
{
  script_start (&pirates_game, &chart, n_seats, options);
  script_play ("first 0; hide m1; hide m2; hide m3; hide m5");
}

void
chart_start_afloat (guint n_seats)
{
  static const char *const sloops[] = { "sloop@a15", "sloop@c14", "sloop@e13" };

  chart_start (n_seats, "");
  for (guint seat = 0; seat < MIN (n_seats, G_N_ELEMENTS (sloops)); seat++)
    {
      pirates[seat].stock[ITEM_SLOOP] = pirates[seat].stock[ITEM_CANNON] = 0;
      chart_launch (seat, sloops[seat]);
    }
}

PiratesPoint
chart_point (const char *name)
{
  return pirates_point (name[0] - 'a', (int) g_ascii_strtoll (name + 1, NULL, 10) - 1);
}

static void
launch (guint8 seat, const char *item, const char *point)
{
  PiratesItem kind =
      g_str_equal (item, "sloop") || g_str_equal (item, "cannon") ? ITEM_SLOOP : ITEM_SCHOONER;
  guint16 *weapons = &pirates[seat].stock[pirates_weapon_for (kind)];
  guint16 kept = *weapons;
  guint n_ships = table->n_ships;

  *weapons = g_str_equal (item, "cannon") || g_str_equal (item, "gun");
  pirates[seat].stock[kind]++;
  table->seat = seat;
  g_assert_true (chart_is_empty (point));
  pirates_game.apply (&chart, pirates_step_place (kind, chart_point (point)), NULL);
  g_assert_cmpuint (table->n_ships, ==, n_ships + 1);
  *weapons = kept;
  table->seat = 0;
  table->phase = PIRATES_ACTING;
}

void
chart_launch (guint8 seat, const char *ships)
{
  g_auto (GStrv) words = g_strsplit_set (ships, " @", -1);

  for (GStrv word = words; *word != NULL; word += 2)
    launch (seat, word[0], word[1]);
}

PiratesShip *
chart_ship (const char *point)
{
  const PiratesShip *ship = pirates_ship_at (table, chart_point (point));

  g_assert_nonnull (ship);
  return (PiratesShip *) ship;
}

int
chart_hull (const char *point)
{
  return chart_ship (point)->hull;
}

gboolean
chart_is_empty (const char *point)
{
  return pirates_is_empty (table, chart_point (point));
}

void
chart_idle (const char *sea)
{
  const PiratesShip *ship = table->ships;

  g_assert_cmpuint (table->phase, ==, PIRATES_ACTING);
  while (ship->seat != table->seat)
    ship++;
  pirates_game.apply (&chart, pirates_step_move (ship->at, ship->at), NULL);
  while (table->phase == PIRATES_FIRING)
    pirates_game.apply (&chart, pirates_roll (&chart, 1), NULL);
  script_play (sea);
}
