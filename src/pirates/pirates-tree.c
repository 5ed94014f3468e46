#include "pirates-tree.h"

#include "pirates-check.h"

#define MAX_DEPTH 40
#define MAX_CHILDREN 16
#define FIRST_CHILDREN 5
#define CURIOSITY 0.1F
/* Each turn of waiting takes this much from a chance, so that a win is not put off. */
#define IMPATIENCE 0.001F

/* The costs of the parts of a search, beyond one unit for each ship afloat. */
#define WORK_PER_PIRATE 10
#define FORECASTS_PER_SHORTLIST 8

/* One hull point, in a unit that shares out evenly among up to six targets. */
#define WHOLE_HIT 60

typedef struct
{
  PiratesPlan plan;
  guint8 n_children;
  guint8 n_tried; /* the children that have a forecast */
  guint first_child;
  guint visits;
  PiratesChances chances;
} Node;

struct PiratesTree
{
  const PiratesState *start;
  GArray *nodes;
  guint work;
};

/* One walk from the root. */
typedef struct
{
  PiratesState state;
  gint16 owed[PIRATES_POINT_LIMIT]; /* the damage expected on a point, less the damage done */
} Voyage;

static Node *
node_at (const PiratesTree *self, guint index)
{
  return &g_array_index (self->nodes, Node, index);
}

/* Shots go where most damage is owed, which keeps each hull close to its expected value. */
static PiratesStep
average_shot (Voyage *voyage)
{
  const PiratesTable *table = &voyage->state.table;
  const PiratesShip *ship = &table->ships[table->shooter];
  PiratesPoint targets[PIRATES_MAX_POINTS];
  guint count = pirates_targets (table, ship, targets);
  int share = WHOLE_HIT * pirates_damage (ship->kind) / (int) count;
  PiratesPoint hit = targets[0];

  for (guint i = 0; i < count; i++)
    voyage->owed[targets[i]] += share;
  for (guint i = 1; i < count; i++)
    hit = voyage->owed[targets[i]] > voyage->owed[hit] ? targets[i] : hit;
  voyage->owed[hit] -= share * (int) count;
  return (PiratesStep){ PIRATES_SHOT, .from = ship->at, .to = hit };
}

/* Plays a plan, and goes on over a calm sea to the next decision. */
static void
sail (Voyage *voyage, PiratesPlan plan)
{
  static const PiratesStep calm = { PIRATES_SEA, .wave = PIRATES_NOWHERE, .whale = PIRATES_NOWHERE,
                                    .vortex = PIRATES_NOWHERE };
  const PiratesTable *table = &voyage->state.table;

  if (plan.from != plan.to)
    voyage->owed[plan.to] = plan.from != PIRATES_NOWHERE ? voyage->owed[plan.from] : 0;
  pirates_plan_apply (plan, &voyage->state);
  while (table->phase != PIRATES_OVER)
    if (table->phase == PIRATES_FIRING)
      pirates_apply (&voyage->state, average_shot (voyage), NULL);
    else if (table->phase == PIRATES_AT_SEA)
      pirates_apply (&voyage->state, calm, NULL);
    else if (pirates_must_pass (table))
      pirates_apply (&voyage->state, (PiratesStep){ PIRATES_PASS }, NULL);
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
  while (node->n_tried < MIN (node->n_children, FIRST_CHILDREN + node->visits - 1))
    {
      Node *child = node_at (self, node->first_child + node->n_tried++);

      child->chances = pirates_try_plan (pirates_weights.named.networks, state, child->plan);
      child->visits = 1;
      self->work += forecast_work (&state->table);
    }
}

static guint
pick_child (const PiratesTree *self, const Node *node, guint seat)
{
  float curiosity = CURIOSITY * __builtin_sqrtf ((float) node->visits);
  float best_promise = -G_MAXFLOAT;
  guint best = 0;

  for (guint i = node->first_child; i < node->first_child + node->n_tried; i++)
    {
      const Node *child = node_at (self, i);
      float promise = child->chances.of[seat] + curiosity / (float) (1 + child->visits);

      if (promise > best_promise)
        {
          best_promise = promise;
          best = i;
        }
    }
  return best;
}

static void
explore (PiratesTree *self, PiratesHunches *hunches)
{
  Voyage voyage;
  const PiratesTable *table = &voyage.state.table;
  guint path[MAX_DEPTH + 1] = { 0 };
  guint depth = 0;
  PiratesChances chances;

  pirates_state_copy (&voyage.state, self->start);
  memset (voyage.owed, 0, sizeof voyage.owed);
  for (;;)
    {
      guint index = path[depth++];
      gboolean is_leaf = node_at (self, index)->n_children == 0;

      sail (&voyage, node_at (self, index)->plan);
      self->work += 1 + forecast_work (table) / 3;
      if (table->phase == PIRATES_OVER || depth == MAX_DEPTH)
        {
          chances =
              pirates_forecast (pirates_weights.named.networks, table, PIRATES_PLANNING_SHARPNESS);
          break;
        }
      if (is_leaf)
        add_children (self, index, table, hunches);
      try_children (self, node_at (self, index), &voyage.state);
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
        {
          node->chances.of[seat] += weight * (chances.of[seat] - node->chances.of[seat]);
          chances.of[seat] += IMPATIENCE * (0.5F - chances.of[seat]);
        }
    }
}

PiratesTree *
pirates_tree_new (const PiratesState *state, PiratesPlan plan)
{
  PiratesTree *self = g_new (PiratesTree, 1);
  Node root = { plan, .visits = 1,
                .chances = pirates_try_plan (pirates_weights.named.networks, state, plan) };

  *self = (PiratesTree){ state, g_array_new (FALSE, FALSE, sizeof (Node)) };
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

PiratesPlan
pirates_tree_get_plan (const PiratesTree *self)
{
  return node_at (self, 0)->plan;
}

float
pirates_tree_get_chance (const PiratesTree *self)
{
  return node_at (self, 0)->chances.of[self->start->table.seat];
}
