/* Each takes the plan that suits its idea best, and leaves ties to Veteran's judgement. So it also
 * plays as Veteran whenever its idea has nothing to ask, and it never passes up a capture. */
#include "rivals.h"

#include "pirates-threats.h"
#include "pirates-veteran.h"

/* Higher is better. */
typedef int (*Idea) (const PiratesTable *before, PiratesPlan plan, const PiratesTable *after);

#define CAPTURE_FIRST 100
/* A plan that keeps less of the best plan's chance than this is a blunder, whatever the idea. */
#define BLUNDER 0.4F

static const PiratesShip *
my_sloop (const PiratesTable *table)
{
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == table->seat && ship->kind == ITEM_SLOOP)
      return ship;
  return NULL;
}

static int
from_edge (const PiratesTable *table, int line)
{
  return MIN (line, table->size - 1 - line);
}

/* Keeps its sloop in a corner, and fills each point from which a gun could hit it. */
static int
fortify (const PiratesTable *before, PiratesPlan plan, const PiratesTable *after)
{
  if (plan.kind == ITEM_SLOOP && plan.from != plan.to)
    return -from_edge (before, pirates_row (plan.to)) - from_edge (before, pirates_column (plan.to))
           - (my_sloop (before) != NULL ? 30 : 0);
  return -(int) mm_bits_count (pirates_area_window (&after->empty, my_sloop (after)->at));
}

/* Collects the pieces, besieges any enemy that has one, and makes for the X. */
static int
rush (const PiratesTable *before, PiratesPlan plan, const PiratesTable *after)
{
  const PiratesShip *ship = pirates_ship_on (after, plan.to);
  int score = 0;

  if (after->pirates[after->seat].pieces != before->pirates[before->seat].pieces)
    return 10;
  for (const PiratesShip *other = after->ships; other < after->ships + after->n_ships; other++)
    if (other->seat != ship->seat && (other->pieces != 0 || other->at == after->treasure))
      score |=
          ship->armed && pirates_in_range (ship->kind, plan.to, other->at)
          && (plan.from == PIRATES_NOWHERE || !pirates_in_range (ship->kind, plan.from, other->at));
  return score;
}

/* Launches its sloop with room to run, and runs whenever that sheds a gun's worth of fire. */
static int
flee (const PiratesTable *before, PiratesPlan plan, const PiratesTable *after)
{
  if (my_sloop (before) == NULL)
    return MIN (MIN (from_edge (before, pirates_row (plan.to)),
                     from_edge (before, pirates_column (plan.to))),
                4);
  return plan.kind == ITEM_SLOOP && plan.from != PIRATES_NOWHERE
         && pirates_fire_on (after, pirates_ship_on (after, plan.to))
                <= pirates_fire_on (before, pirates_ship_on (before, plan.from))
                       - PIRATES_GUN_DAMAGE;
}

/* Hunts schooners for their bounty, and never spends the price of a spare sloop. */
static int
farm (const PiratesTable *before, PiratesPlan plan, const PiratesTable *after)
{
  const PiratesShip *ship = pirates_ship_on (after, plan.to);
  PiratesPoint targets[PIRATES_MAX_POINTS];
  guint count = ship->armed ? pirates_targets (after, ship, targets) : 0;

  if (pirates_sloops_affordable (after, after->seat)
      < pirates_sloops_affordable (before, before->seat))
    return -1;
  for (guint i = 0; i < count; i++)
    if (pirates_ship_on (after, targets[i])->kind == ITEM_SCHOONER)
      return 1;
  return 0;
}

static void
follow (Idea idea, const PiratesView *view, const MmThinking *thinking, MmTurn *turn)
{
  const PiratesTable *table = &view->table;
  MmRandom random = { thinking->seed };
  g_autoptr (GArray) choices = NULL;
  const PiratesChoice *ranked;
  PiratesState state;
  int best = G_MININT;

  *turn = (MmTurn){ 1, { pirates_step_pass () } };
  pirates_imagine (table, &random, &state);
  choices = pirates_rank_plans (&state, &random);
  ranked = (const PiratesChoice *) choices->data;
  for (guint i = 0; i < choices->len && ranked[i].prospects >= BLUNDER * ranked[0].prospects; i++)
    {
      PiratesState after = state;
      int score;

      pirates_plan_apply (ranked[i].plan, &after);
      score = after.table.n_ships < table->n_ships ? CAPTURE_FIRST
                                                   : idea (table, ranked[i].plan, &after.table);
      if (score > best)
        {
          best = score;
          pirates_plan_to_turn (ranked[i].plan, table, turn);
        }
    }
}

#define DEFINE_RIVAL(idea)                                                                         \
  static void choose_to_##idea (gconstpointer view, MmPlayer level, const MmThinking *thinking,    \
                                MmTurn *turn)                                                      \
  {                                                                                                \
    follow (idea, view, thinking, turn);                                                           \
  }

DEFINE_RIVAL (fortify)
DEFINE_RIVAL (rush)
DEFINE_RIVAL (flee)
DEFINE_RIVAL (farm)

const Rival rivals[N_RIVALS] = {
  { "corner fortress", choose_to_fortify },
  { "map rush", choose_to_rush },
  { "fleeing sloop", choose_to_flee },
  { "money farmer", choose_to_farm },
};
