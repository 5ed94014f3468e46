#include "pirates-players.h"

#include "pirates-check.h"

#define EASY_RADIUS 3
#define HARD_RADIUS 2
#define SLOOP_PRIZE_SCORE 10

typedef struct
{
  const PiratesTable *table;
  const PiratesPirate *me;
  gboolean hard;
  int spendable;
  MmRandom *random;
  MmTurn *turn;
} Player;

/* Keeps the best of the steps offered, and any one of equals as likely as another. */
typedef struct
{
  MmStep step;
  int score;
  guint ties;
} Best;

static void
offer (Best *best, MmStep step, int score, MmRandom *random)
{
  if (best->ties == 0 || score > best->score)
    *best = (Best){ step, score, 1 };
  else if (score == best->score && mm_random_one_in (random, ++best->ties))
    best->step = step;
}

/* Adds an action to the turn, after buying the ship and weapon that it needs, within `budget`. */
static gboolean
act (Player *player, MmStep action, int budget)
{
  PiratesStep step = pirates_step_unpack (action);
  const PiratesShip *ship =
      step.verb == PIRATES_MOVE ? pirates_ship_at (player->table, step.from) : NULL;
  PiratesItem weapon = pirates_weapon_for (ship != NULL ? ship->kind : step.item);

  if (ship == NULL && player->me->stock[step.item] == 0)
    {
      mm_turn_add (player->turn, pirates_step_buy (step.item));
      budget -= pirates_price (step.item);
    }
  if ((ship == NULL || !ship->armed) && player->me->stock[weapon] == 0
      && budget >= pirates_price (weapon))
    mm_turn_add (player->turn, pirates_step_buy (weapon));
  mm_turn_add (player->turn, action);
  return TRUE;
}

static gboolean
is_mine (const Player *player, const PiratesShip *ship)
{
  return ship->seat == player->table->seat;
}

static int
capture_score (const PiratesTable *table, PiratesPoint point)
{
  int score = 0;

  MM_FOR_EACH_BIT (direction, pirates_capture_lines (table, table->seat, point))
    {
      score++;
      for (int steps = 1; steps <= 2; steps++)
        if (table->ships[table->ship_number[pirates_advance (point, direction, steps)] - 1].kind
            == ITEM_SLOOP)
          score += SLOOP_PRIZE_SCORE;
    }
  return score;
}

static void
offer_captures_at (Player *player, PiratesPoint point, Best *best)
{
  const PiratesTable *table = player->table;
  const PiratesPirate *me = player->me;
  gboolean sloop_afloat = me->afloat[ITEM_SLOOP] > 0;
  /* Doubled, so that a placement can win a tie by one. */
  int score = 2 * capture_score (table, point);

  if (score == 0)
    return;

  if (sloop_afloat && (me->stock[ITEM_SCHOONER] > 0 || me->cash >= PIRATES_SCHOONER_PRICE))
    offer (best, pirates_step_place (ITEM_SCHOONER, point), score + 1, player->random);
  else if (me->stock[ITEM_SLOOP] > 0)
    offer (best, pirates_step_place (ITEM_SLOOP, point), score + 1, player->random);
  else
    MM_FOR_EACH_BIT (bit, pirates_area_window (&me->fleet, point))
      {
        const PiratesShip *ship =
            &table->ships[table->ship_number[pirates_window_point (point, bit)] - 1];

        if (pirates_distance (ship->at, point) <= pirates_reach (ship->kind))
          offer (best, pirates_step_move (ship->at, point), score, player->random);
      }
}

static gboolean
capture (Player *player)
{
  const PiratesTable *table = player->table;
  PiratesArea tried = { 0 };
  Best best = { 0 };

  for (const PiratesShip *anchor = table->ships; anchor < table->ships + table->n_ships; anchor++)
    {
      PiratesWindow enemies =
          is_mine (player, anchor) ? pirates_enemies_around (table, table->seat, anchor->at) : 0;

      MM_FOR_EACH_BIT (bit, enemies & WINDOW_WITHIN_1)
        {
          int heading = pirates_window_point (anchor->at, bit) - anchor->at;
          PiratesPoint point = (PiratesPoint) (anchor->at + 3 * heading);
          gboolean pair = (enemies >> (2 * bit - WINDOW_CENTRE_BIT)) & 1;

          if (pair && pirates_is_empty (table, point) && !pirates_area_has (&tried, point))
            {
              pirates_area_add (&tried, point);
              offer_captures_at (player, point, &best);
            }
        }
    }
  return best.ties > 0 && act (player, best.step, player->me->cash);
}

static gboolean
launch_sloop (Player *player)
{
  return player->me->afloat[ITEM_SLOOP] == 0
         && act (player,
                 pirates_step_place (ITEM_SLOOP,
                                     pirates_random_empty_point (player->table, player->random)),
                 player->me->cash);
}

static gboolean
arm_oldest (Player *player)
{
  const PiratesTable *table = player->table;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (!ship->armed && is_mine (player, ship))
      {
        PiratesItem weapon = pirates_weapon_for (ship->kind);

        if (player->me->stock[weapon] > 0 || player->spendable >= pirates_price (weapon))
          return act (player, pirates_step_move (ship->at, ship->at), player->spendable);
      }
  return FALSE;
}

static guint
list_enemy_sloops (const Player *player, PiratesPoint sloops[PIRATES_MAX_POINTS])
{
  const PiratesTable *table = player->table;
  guint count = 0;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->kind == ITEM_SLOOP && !is_mine (player, ship))
      sloops[count++] = ship->at;
  return count;
}

static PiratesPoint
choose_target (Player *player)
{
  PiratesPoint sloops[PIRATES_MAX_POINTS];
  guint count = list_enemy_sloops (player, sloops);

  return count > 0 ? sloops[mm_random_below (player->random, count)]
                   : pirates_random_empty_point (player->table, player->random);
}

/* Three times in four, Hard looks for a point that the target's cannon cannot reach. */
static gboolean
wants_blind_spot (Player *player)
{
  return player->hard && !mm_random_one_in (player->random, 4);
}

static PiratesPoint
choose_point_near (Player *player, PiratesPoint target)
{
  const PiratesTable *table = player->table;
  PiratesWindow near = pirates_area_window (&table->empty, target);
  PiratesPoint points[PIRATES_MAX_POINTS];
  guint count = 0;

  if (wants_blind_spot (player) && (near & WINDOW_KNIGHT) != 0)
    near &= WINDOW_KNIGHT;
  if (player->hard && near != 0)
    return pirates_window_point (target, mm_bits_pick (near, player->random));

  for (int radius = EASY_RADIUS; count == 0; radius++)
    for (int row = MAX (pirates_row (target) - radius, 0); row <= pirates_row (target) + radius;
         row++)
      for (int column = MAX (pirates_column (target) - radius, 0);
           column <= MIN (pirates_column (target) + radius, table->size - 1); column++)
        if (pirates_is_empty (table, pirates_point (column, row)))
          points[count++] = pirates_point (column, row);
  return points[mm_random_below (player->random, count)];
}

static gboolean
launch_schooner (Player *player)
{
  PiratesPoint point;

  if (player->me->stock[ITEM_SCHOONER] == 0
      && player->spendable < PIRATES_SCHOONER_PRICE + PIRATES_GUN_PRICE)
    return FALSE;

  point = choose_point_near (player, choose_target (player));
  return act (player, pirates_step_place (ITEM_SCHOONER, point), player->spendable);
}

static const PiratesShip *
choose_idle_schooner (Player *player)
{
  const PiratesTable *table = player->table;
  PiratesPoint sloops[PIRATES_MAX_POINTS];
  guint n_sloops = list_enemy_sloops (player, sloops);
  Best best = { 0 };

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    {
      gboolean idle = is_mine (player, ship) && ship->kind == ITEM_SCHOONER
                      && pirates_destinations (table, ship) != 0;

      for (guint i = 0; idle && i < n_sloops; i++)
        idle = pirates_distance (ship->at, sloops[i]) > PIRATES_GUN_RANGE;
      if (idle)
        offer (&best, pirates_step_move (ship->at, ship->at), ship->armed, player->random);
    }
  return best.ties > 0 ? pirates_ship_at (table, pirates_step_unpack (best.step).from) : NULL;
}

static gboolean
close_in (Player *player)
{
  const PiratesShip *ship = choose_idle_schooner (player);
  int radius = player->hard ? HARD_RADIUS : EASY_RADIUS;
  PiratesPoint target;
  gboolean blind_spot;
  Best best = { 0 };

  if (ship == NULL)
    return FALSE;

  target = choose_target (player);
  blind_spot = wants_blind_spot (player);
  MM_FOR_EACH_BIT (bit, pirates_destinations (player->table, ship))
    {
      PiratesPoint to = pirates_window_point (ship->at, bit);
      int distance = pirates_distance (to, target);
      gboolean unseen = blind_spot && distance == HARD_RADIUS && !pirates_on_ray (to, target);

      offer (&best, pirates_step_move (ship->at, to), unseen ? 0 : -MAX (distance, radius),
             player->random);
    }
  return act (player, best.step, player->spendable);
}

static const PiratesShip *
oldest_ship (const Player *player)
{
  const PiratesShip *ship = player->table->ships;

  while (!is_mine (player, ship))
    ship++;
  return ship;
}

static gboolean
aim_sloop (Player *player)
{
  const PiratesShip *sloop = oldest_ship (player);
  PiratesPoint target;
  Best best = { 0 };

  if (player->me->afloat[ITEM_SCHOONER] > 0)
    return FALSE;

  target = choose_target (player);
  MM_FOR_EACH_BIT (bit, pirates_destinations (player->table, sloop) | MM_BIT (WINDOW_CENTRE_BIT))
    {
      PiratesPoint to = pirates_window_point (sloop->at, bit);

      offer (&best, pirates_step_move (sloop->at, to),
             pirates_on_ray (to, target) ? 0 : -pirates_distance (to, target), player->random);
    }
  return act (player, best.step, player->spendable);
}

void
pirates_manual_choose (const PiratesTable *table, MmPlayer level, MmRandom *random, MmTurn *turn)
{
  const PiratesPirate *me = &table->pirates[table->seat];
  Player player = {
    .table = table,
    .me = me,
    .hard = level == MM_PLAYER_HARD,
    .spendable = me->cash >= PIRATES_SLOOP_PRICE ? me->cash - PIRATES_SLOOP_PRICE : me->cash,
    .random = random,
    .turn = turn,
  };
  gboolean room = !pirates_chart_is_full (table);
  PiratesPoint oldest;

  turn->len = 0;
  if (pirates_must_pass (table))
    {
      mm_turn_add (turn, pirates_step_pass ());
      return;
    }

  if ((player.hard && capture (&player)) || launch_sloop (&player) || arm_oldest (&player)
      || (room && (launch_schooner (&player) || close_in (&player) || aim_sloop (&player))))
    return;

  oldest = oldest_ship (&player)->at;
  act (&player, pirates_step_move (oldest, oldest), player.spendable);
}
