#include "pirates-game.h"

#include <glib/gi18n-lib.h>

#include "pirates-check.h"
#include "pirates-expert.h"
#include "pirates-explain.h"
#include "pirates-notation.h"
#include "pirates-players.h"
#include "pirates-veteran.h"
#include "pirates-view.h"
#include "pirates-words.h"

static const MmCharacter characters[PIRATES_MAX_SEATS] = {
  { "blackbeard", N_ ("Blackbeard") }, { "roberts", N_ ("Bartholomew Roberts") },
  { "rackham", N_ ("Calico Jack") },   { "bonny", N_ ("Anne Bonny") },
  { "read", N_ ("Mary Read") },        { "bellamy", N_ ("Samuel Bellamy") },
};

static const PiratesTable *
table_of (gconstpointer state)
{
  return &((const PiratesState *) state)->table;
}

static void
start (gpointer state, const MmSetup *setup)
{
  pirates_start (state, setup);
}

static MmActor
actor (gconstpointer state)
{
  return pirates_actor (table_of (state));
}

static void
legal (gconstpointer state, GArray *steps)
{
  pirates_legal (table_of (state), steps);
}

static gboolean
check (gconstpointer state, MmStep step, GError **error)
{
  return pirates_check (state, pirates_step_unpack (step), error);
}

static MmStep
roll (gconstpointer state, guint64 seed)
{
  return pirates_roll (state, seed);
}

static void
apply (gpointer state, MmStep step, MmEvents *events)
{
  pirates_apply (state, pirates_step_unpack (step), events);
}

static void
get_standing (gconstpointer state, MmStanding *standing)
{
  const PiratesTable *table = table_of (state);

  *standing =
      (MmStanding){ table->phase == PIRATES_OVER, table->winners, table->round, table->turns };
  for (guint seat = 0; seat < table->n_seats; seat++)
    standing->scores[seat] = table->pirates[seat].in ? pirates_wealth (table, seat) : 0;
}

static void
get_view (gconstpointer state, guint seat, gpointer view)
{
  pirates_view (state, seat, view);
}

static void
sample (gconstpointer view, MmRandom *random, gpointer state)
{
  pirates_view_sample (view, random, state);
}

static GVariant *
dump (gconstpointer state)
{
  return pirates_dump (state);
}

static void
choose (gconstpointer data, MmPlayer level, const MmThinking *thinking, MmTurn *turn)
{
  const PiratesView *view = data;
  MmRandom random = { thinking->seed };

  if (level <= MM_PLAYER_HARD || pirates_must_pass (&view->table))
    pirates_manual_choose (&view->table, level, &random, turn);
  else if (level == MM_PLAYER_VETERAN)
    pirates_veteran_choose (&view->table, &random, turn);
  else
    pirates_expert_choose (&view->table, thinking, turn);
}

static void
finish (gpointer data, const MmPlayer *levels, guint64 seed)
{
  PiratesState *state = data;
  const PiratesTable *table = &state->table;

  for (pirates_settle (state, seed); table->phase != PIRATES_OVER; pirates_settle (state, seed))
    {
      MmRandom random = { mm_thinking_seed (seed, table->turns) };
      MmTurn turn;

      pirates_manual_choose (table, levels[table->seat], &random, &turn);
      for (guint i = 0; i < turn.len; i++)
        apply (state, turn.steps[i], NULL);
    }
}

static void
forecast (gconstpointer state, double *chances)
{
  PiratesChances rough = pirates_forecast (pirates_weights.named.networks, table_of (state));
  double total = 0;

  /* Shared out again, so that they add up to 1 in double precision too. */
  for (guint seat = 0; seat < table_of (state)->n_seats; seat++)
    total += rough.of[seat];
  for (guint seat = 0; seat < table_of (state)->n_seats; seat++)
    chances[seat] = rough.of[seat] / total;
}

static char *
explain (gconstpointer view, const MmTurn *turn)
{
  return pirates_explain (&((const PiratesView *) view)->table, turn);
}

const MmGame pirates_game = {
  .id = "pirates",
  .title = N_ ("Captured by Pirates!"),
  .min_seats = PIRATES_MIN_SEATS,
  .max_seats = PIRATES_MAX_SEATS,
  .usual_seats = 4,
  .levels = MM_BIT (MM_PLAYER_EASY) | MM_BIT (MM_PLAYER_HARD) | MM_BIT (MM_PLAYER_VETERAN)
            | MM_BIT (MM_PLAYER_EXPERT),
  .options = pirates_options,
  .n_options = PIRATES_N_OPTIONS,
  .characters = characters,
  .state_size = sizeof (PiratesState),
  .view_size = sizeof (PiratesView),
  .start = start,
  .actor = actor,
  .legal = legal,
  .check = check,
  .roll = roll,
  .apply = apply,
  .standing = get_standing,
  .view = get_view,
  .sample = sample,
  .parse_step = pirates_parse_step,
  .format_step = pirates_format_step,
  .describe_event = pirates_describe_event,
  .dump = dump,
  .choose = choose,
  .finish = finish,
  .forecast = forecast,
  .explain = explain,
};
