/* The games that the weights learn from. */
#include "fit.h"
#include "pirates-check.h"
#include "pirates-game.h"
#include "pirates-players.h"

#define BREADTH 6
#define WHIM_BREADTH 10
#define WHIM_ODDS 16
#define MAX_TURNS (PIRATES_LAST_ROUND * PIRATES_MAX_SEATS)

/* Ways to play that self-play would soon give up, but that an opponent may have. */
typedef enum
{
  HABIT_NONE,
  HABIT_PLAYS_AS_HARD,
  HABIT_TAKES_PIECES,
  HABIT_LAUNCHES_ANYWHERE,
} Habit;

/* The plans within the waters, in the position at hand. */
typedef struct
{
  guint len;
  PiratesPlan items[PIRATES_MAX_PLANS];
} Plans;

static const Plans *
list_plans (const PiratesHunches *hunches)
{
  static Plans plans;

  plans.len = pirates_list_plans (hunches->table, &hunches->traits.open_water, plans.items);
  return &plans;
}

static PiratesPlan
think (School *school, const PiratesState *state, const PiratesHunches *hunches)
{
  PiratesChances chances;

  if (mm_random_one_in (&school->random, school->study_odds))
    {
      const Plans *plans = list_plans (hunches);

      return school_study (school, state, plans->items, plans->len);
    }
  return pirates_follow_hunches (school->weights.named.networks, state, hunches, BREADTH, &chances);
}

/* A plan that is worth trying now and then. */
static PiratesPlan
have_whim (MmRandom *random, const PiratesHunches *hunches)
{
  PiratesPlan shortlist[WHIM_BREADTH];

  if (mm_random_one_in (random, 3))
    {
      const Plans *plans = list_plans (hunches);

      return plans->items[mm_random_below (random, plans->len)];
    }
  return shortlist[mm_random_below (random, pirates_shortlist (hunches, WHIM_BREADTH, shortlist))];
}

static gboolean
follow_habit (MmRandom *random, const PiratesHunches *hunches, Habit habit, MmTurn *turn)
{
  const PiratesTable *table = hunches->table;
  const Plans *plans;

  if (habit == HABIT_PLAYS_AS_HARD || (habit == HABIT_LAUNCHES_ANYWHERE && table->round == 1))
    {
      pirates_manual_choose (table, MM_PLAYER_HARD, random, turn);
      return TRUE;
    }
  if (habit != HABIT_TAKES_PIECES)
    return FALSE;

  plans = list_plans (hunches);
  for (const PiratesPlan *plan = plans->items; plan < plans->items + plans->len; plan++)
    for (guint piece = 0; piece < PIRATES_PIECES; piece++)
      if (plan->to == table->pieces[piece].at && mm_random_one_in (random, 3))
        {
          pirates_plan_to_turn (*plan, table, turn);
          return TRUE;
        }
  return FALSE;
}

/* Plays one action, and tells the lesson before it what the best action was worth. */
static void
act (School *school, PiratesState *state, Habit habit, Lesson *previous)
{
  static PiratesHunches hunches;
  MmRandom *random = &school->random;
  PiratesState imagined;
  PiratesPlan best;
  MmTurn turn;

  pirates_imagine (&state->table, random, &imagined);
  pirates_instinct_sense (&school->weights.named.instinct, &state->table, &hunches);
  best = think (school, &imagined, &hunches);
  pirates_plan_apply (best, &imagined);
  previous->target = pirates_forecast (school->weights.named.networks, &imagined.table);
  previous->best_followed = FALSE;
  if (!follow_habit (random, &hunches, habit, &turn))
    {
      previous->best_followed = !mm_random_one_in (random, WHIM_ODDS * state->table.n_seats);
      pirates_plan_to_turn (previous->best_followed ? best : have_whim (random, &hunches),
                            &state->table, &turn);
    }
  for (guint i = 0; i < turn.len; i++)
    pirates_game.apply (state, turn.steps[i], NULL);
}

/* Mostly duels, which are short. A few games start rich or late, since play seldom gets there. */
static void
set_up (MmRandom *random, PiratesState *state, Habit habits[PIRATES_MAX_SEATS])
{
  static const guint8 crowds[] = { 3, 3, 4, 4, 4, 4, 5, 6 };
  static const Habit mix[16] = { HABIT_PLAYS_AS_HARD,     HABIT_TAKES_PIECES,
                                 HABIT_TAKES_PIECES,      HABIT_LAUNCHES_ANYWHERE,
                                 HABIT_LAUNCHES_ANYWHERE, HABIT_LAUNCHES_ANYWHERE,
                                 HABIT_LAUNCHES_ANYWHERE };
  gboolean rich = mm_random_one_in (random, 12);
  MmSetup setup;

  mm_setup_init (&setup, &pirates_game);
  setup.n_seats =
      mm_random_one_in (random, 6) ? crowds[mm_random_below (random, G_N_ELEMENTS (crowds))] : 2;
  setup.options[PIRATES_OPTION_SIZE] = mm_random_below (random, CHART_LARGE + 1);
  setup.options[PIRATES_OPTION_HINTS] = !mm_random_one_in (random, 3);
  pirates_start (state, &setup);
  for (guint seat = 0; seat < PIRATES_MAX_SEATS; seat++)
    {
      habits[seat] = mix[mm_random_below (random, G_N_ELEMENTS (mix))];
      state->table.pirates[seat].cash +=
          rich ? (int) mm_random_below (random, 100) * PIRATES_GUN_PRICE : 0;
    }
  if (mm_random_one_in (random, 25))
    state->table.round = PIRATES_LAST_ROUND - mm_random_below (random, 60);
}

void
school_play_game (School *school)
{
  static Lesson lessons[MAX_TURNS];
  MmRandom *random = &school->random;
  guint64 seed = mm_random_next (random);
  Habit habits[PIRATES_MAX_SEATS];
  PiratesChances outcome;
  PiratesState state;
  guint count = 0;

  set_up (random, &state, habits);
  mm_game_settle (&pirates_game, &state, seed);
  while (state.table.phase != PIRATES_OVER && !pirates_must_pass (&state.table))
    {
      Lesson *lesson = &lessons[count++];
      gboolean before_the_shots = !mm_random_one_in (random, 4);

      lesson->best_followed = TRUE;
      if (before_the_shots)
        pirates_measure (&state.table, &lesson->features);
      mm_game_settle (&pirates_game, &state, seed);
      if (state.table.phase == PIRATES_OVER || pirates_must_pass (&state.table))
        {
          lesson->target = pirates_forecast (school->weights.named.networks, &state.table);
          count -= !before_the_shots;
          break;
        }
      if (!before_the_shots)
        pirates_measure (&state.table, &lesson->features);
      act (school, &state, habits[state.table.seat], lesson);
    }

  outcome = pirates_forecast (school->weights.named.networks, &state.table);
  while (count-- > 0)
    {
      Lesson *lesson = &lessons[count];

      for (guint seat = 0; lesson->best_followed && seat < PIRATES_MAX_SEATS; seat++)
        lesson->target.of[seat] += school->lambda * (outcome.of[seat] - lesson->target.of[seat]);
      outcome = lesson->target;
      school_remember (school, lesson);
    }
}
