#include "big-games.h"

#include "pirates-game.h"
#include "pirates-rules.h"

#define ARMED_SCHOONER_PRICE (PIRATES_SCHOONER_PRICE + PIRATES_GUN_PRICE)

typedef enum
{
  AIM_CROWD,
  AIM_SHOTS,
} Aim;

static const PiratesTable *
table_of (const MmRecord *record)
{
  return &((const PiratesState *) record->history->state)->table;
}

static void
play (MmRecord *record, MmStep step)
{
  g_autoptr (GError) error = NULL;

  mm_history_play (record->history, step, NULL, NULL, &error);
  g_assert_no_error (error);
}

/* No two are on one ray, so no sloop ever fires at another. */
static PiratesPoint
anchorage (guint seat)
{
  static const int rows[PIRATES_MAX_SEATS] = { 1, 3, 5, 0, 2, 4 };

  return pirates_point (2 + 3 * (int) seat, 2 + 3 * rows[seat]);
}

static gboolean
spares_sloops (const PiratesTable *table, PiratesPoint point)
{
  for (guint seat = 0; seat < table->n_seats; seat++)
    if (seat != table->seat && pirates_distance (point, anchorage (seat)) <= PIRATES_GUN_RANGE)
      return FALSE;
  return TRUE;
}

/* Captures pay for more ships, but take away hulls that could have been shot at. */
static PiratesPoint
choose_point (const PiratesTable *table, Aim aim, MmRandom *random)
{
  gboolean short_of_cash = table->pirates[table->seat].cash < 2 * ARMED_SCHOONER_PRICE;
  PiratesPoint best = PIRATES_NOWHERE;
  int best_score = G_MININT;

  for (PiratesPoint point = 0; point < PIRATES_POINT_LIMIT; point++)
    if (pirates_is_empty (table, point) && spares_sloops (table, point))
      {
        int score = (int) mm_random_below (random, 1000);

        if (aim == AIM_SHOTS)
          score += 200 * (int) mm_bits_count (pirates_enemies_around (table, table->seat, point));
        if (pirates_capture_lines (table, table->seat, point) != 0)
          score += short_of_cash ? 10000 : -10000;
        if (score > best_score)
          {
            best = point;
            best_score = score;
          }
      }
  return best;
}

static void
take_turn (MmRecord *record, Aim aim, MmRandom *random)
{
  const PiratesTable *table = table_of (record);
  const PiratesPirate *pirate = &table->pirates[table->seat];
  const PiratesShip *oldest = table->ships;
  PiratesPoint point = choose_point (table, aim, random);

  if (pirate->afloat[ITEM_SLOOP] == 0)
    {
      play (record, pirates_step_place (ITEM_SLOOP, anchorage (table->seat)));
      return;
    }

  if (pirate->stock[ITEM_SCHOONER] == 0 && pirate->cash >= PIRATES_SCHOONER_PRICE)
    play (record, pirates_step_buy (ITEM_SCHOONER));
  if (pirate->stock[ITEM_SCHOONER] == 0)
    {
      while (oldest->seat != table->seat)
        oldest++;
      play (record, pirates_step_move (oldest->at, oldest->at));
      return;
    }

  if (pirate->cash >= ARMED_SCHOONER_PRICE && (aim == AIM_SHOTS || mm_random_one_in (random, 6)))
    play (record, pirates_step_buy (ITEM_GUN));
  play (record, pirates_step_place (ITEM_SCHOONER, point));
}

static gboolean
is_crowded (const PiratesTable *table)
{
  return table->n_ships >= BIG_GAME_CROWD && table->seat == 0;
}

static MmRecord *
play_game (Aim aim)
{
  const MmSetup setup = { PIRATES_MAX_SEATS, { CHART_LARGE, ODDS_NEVER, TRUE } };
  MmRecord *record = mm_record_new (&pirates_game, &setup, 1718);
  const PiratesTable *table = table_of (record);
  MmRandom random = { 1 };

  for (guint seat = 1; seat < setup.n_seats; seat++)
    record->seats[seat].player = MM_PLAYER_HARD;
  mm_history_settle (record->history, NULL, NULL);
  while (table->phase != PIRATES_OVER && !(aim == AIM_CROWD && is_crowded (table)))
    take_turn (record, aim, &random);
  return record;
}

MmRecord *
big_game_new_crowded (void)
{
  MmRecord *record = play_game (AIM_CROWD);

  play (record, pirates_step_option (PIRATES_OPTION_ODDS, ODDS_OCCASIONALLY));
  return record;
}

MmRecord *
big_game_new_longest (void)
{
  return play_game (AIM_SHOTS);
}
