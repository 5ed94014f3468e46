#include "pirates-tree.h"

#include <math.h>

#include "pirates-check.h"

#define MAX_DEPTH 40
#define MAX_CHILDREN 10
#define FIRST_CHILDREN 4
#define VISITS_PER_CHILD 3
/* Low, since a deep, narrow tree plays better than a broad one. */
#define CURIOSITY 0.03F
/* How far luck can move a ship up the queue for the next hit, and for how many turns it holds. */
#define LUCK_IN_HITS 3
#define LUCK_TURNS 4

/* The costs of the parts of a search, beyond one unit for each ship afloat. */
#define WORK_PER_PIRATE 10
#define FORECASTS_PER_SHORTLIST 8

typedef struct
{
  PiratesPlan plan;
  guint8 n_children;
  guint8 n_tried; /* the children that have a forecast */
  guint first_child;
  guint visits;
  float at_first_sight; /* the prospects of the pirate who chooses it */
  PiratesChances chances;
} Node;

struct PiratesTree
{
  const PiratesState *start;
  GArray *nodes;
  PiratesFuture future;
  guint work;
};

static Node *
node_at (const PiratesTree *self, guint index)
{
  return &g_array_index (self->nodes, Node, index);
}

static int
add_wear (PiratesTable *table, PiratesPoint point, int wear)
{
  PiratesShip *ship = (PiratesShip *) pirates_ship_on (table, point);

  ship->wear = (gint8) CLAMP (ship->wear + wear, G_MININT8, G_MAXINT8);
  return ship->wear;
}

/* A shot goes where most damage is owed, give or take luck, and what is still owed is kept as wear.
 * So a forecast sees each hull at its expected value, and luck only decides when a ship sinks. */
static PiratesStep
average_shot (PiratesTable *table, guint64 luck)
{
  const PiratesShip *ship = &table->ships[table->shooter];
  PiratesPoint targets[PIRATES_MAX_POINTS];
  guint count = pirates_targets (table, ship, targets);
  int share = PIRATES_WEAR_PER_HIT * pirates_damage (ship->kind) / (int) MAX (count, 1);
  PiratesPoint hit = ship->at;
  int most = G_MININT;

  for (guint i = 0; i < count; i++)
    {
      guint64 dice = mm_random_derive (luck + table->turns / LUCK_TURNS, targets[i]);
      int wear = add_wear (table, targets[i], share)
                 + (int) mm_random_scale (dice, LUCK_IN_HITS * PIRATES_WEAR_PER_HIT);

      hit = wear > most ? targets[i] : hit;
      most = MAX (most, wear);
    }
  add_wear (table, hit, -share * (int) count);
  return (PiratesStep){ PIRATES_SHOT, .from = ship->at, .to = hit };
}

/* Plays a plan, and goes on over a calm sea to the next decision. */
static void
sail (PiratesState *state, PiratesPlan plan, guint64 luck)
{
  static const PiratesStep calm = { PIRATES_SEA, .wave = PIRATES_NOWHERE, .whale = PIRATES_NOWHERE,
                                    .vortex = PIRATES_NOWHERE };
  PiratesTable *table = &state->table;

  pirates_plan_apply (plan, state);
  while (table->phase != PIRATES_OVER)
    if (table->phase == PIRATES_FIRING)
      pirates_apply (state, average_shot (table, luck), NULL);
    else if (table->phase == PIRATES_AT_SEA)
      pirates_apply (state, calm, NULL);
    else if (pirates_must_pass (table))
      pirates_apply (state, (PiratesStep){ PIRATES_PASS }, NULL);
    else
      return;
}

static guint
forecast_work (const PiratesTable *table)
{
  return table->n_ships + WORK_PER_PIRATE * table->n_seats;
}

static void
add_children (PiratesTree *self, guint parent, const PiratesTable *table, PiratesHunches *hunches)
{
  guint first = self->nodes->len;
  guint shortlist[MAX_CHILDREN];
  guint count;

  pirates_instinct_rate (&pirates_weights.named.instinct, table, hunches);
  count = pirates_hunches_shortlist (hunches, MAX_CHILDREN, shortlist);
  g_array_set_size (self->nodes, first + count);
  for (guint i = 0; i < count; i++)
    *node_at (self, first + i) = (Node){ hunches->plans[shortlist[i]] };
  node_at (self, parent)->first_child = first;
  node_at (self, parent)->n_children = (guint8) count;
  self->work += FORECASTS_PER_SHORTLIST * forecast_work (table);
}

/* The more a node is visited, the further down its shortlist it looks. */
static void
try_children (PiratesTree *self, Node *node, const PiratesState *state)
{
  while (node->n_tried < MIN (node->n_children, FIRST_CHILDREN + node->visits / VISITS_PER_CHILD))
    {
      Node *child = node_at (self, node->first_child + node->n_tried++);

      child->chances = pirates_try_plan (pirates_weights.named.networks, state, child->plan);
      child->at_first_sight = child->chances.of[state->table.seat];
      child->visits = 1;
      self->work += forecast_work (&state->table);
    }
}

static guint
pick_child (const PiratesTree *self, const Node *node, guint seat)
{
  gboolean plans = seat == self->start->table.seat || self->future.rivals_plan;
  float at_stake = MIN (node->chances.of[seat], 1.05F - node->chances.of[seat]);
  /* Unlike most of the maths library, a square root is exact on every machine. */
  float curiosity = CURIOSITY * at_stake * sqrtf ((float) node->visits);
  float best_promise = -G_MAXFLOAT;
  guint best = 0;

  for (guint i = node->first_child; i < node->first_child + node->n_tried; i++)
    {
      const Node *child = node_at (self, i);
      float promise = plans ? child->chances.of[seat] + curiosity / (float) (1 + child->visits)
                            : child->at_first_sight;

      if (promise > best_promise)
        {
          best_promise = promise;
          best = i;
        }
    }
  return best;
}

/* Walks down to a leaf, gives it children, and averages the best of them into the way there. */
static void
explore (PiratesTree *self, PiratesHunches *hunches)
{
  PiratesState state;
  const PiratesTable *table = &state.table;
  guint path[MAX_DEPTH + 1] = { 0 };
  guint depth = 0;
  PiratesChances chances;

  pirates_state_copy (&state, self->start);
  for (;;)
    {
      guint index = path[depth++];
      gboolean is_leaf = node_at (self, index)->n_children == 0;

      sail (&state, node_at (self, index)->plan, self->future.luck);
      self->work += 1 + forecast_work (table) / 3;
      if (table->phase == PIRATES_OVER || depth == MAX_DEPTH)
        {
          chances = pirates_prospects (pirates_weights.named.networks, table);
          break;
        }
      if (is_leaf)
        add_children (self, index, table, hunches);
      try_children (self, node_at (self, index), &state);
      path[depth] = pick_child (self, node_at (self, index), table->seat);
      if (is_leaf)
        {
          chances = node_at (self, path[depth])->chances;
          break;
        }
    }

  while (depth-- > 0)
    {
      Node *node = node_at (self, path[depth]);
      float weight = 1 / (float) ++node->visits;

      for (guint seat = 0; seat < PIRATES_MAX_SEATS; seat++)
        node->chances.of[seat] += weight * (chances.of[seat] - node->chances.of[seat]);
    }
}

PiratesTree *
pirates_tree_new (const PiratesState *state, PiratesPlan plan, PiratesFuture future)
{
  PiratesTree *self = g_new (PiratesTree, 1);
  Node root = { plan, .visits = 1,
                .chances = pirates_try_plan (pirates_weights.named.networks, state, plan) };

  *self = (PiratesTree){ state, g_array_new (FALSE, FALSE, sizeof (Node)), future };
  g_array_append_val (self->nodes, root);
  return self;
}

void
pirates_tree_free (PiratesTree *self)
{
  g_array_unref (self->nodes);
  g_free (self);
}

void
pirates_tree_grow (PiratesTree *self, guint work, const MmThinking *thinking)
{
  g_autofree PiratesHunches *hunches = g_new (PiratesHunches, 1);

  for (self->work = 0; self->work < work && !mm_thinking_is_cancelled (thinking);)
    explore (self, hunches);
}

float
pirates_tree_get_prospects (const PiratesTree *self)
{
  return node_at (self, 0)->chances.of[self->start->table.seat];
}
