#include "interstate-game.h"

#include <glib/gi18n-lib.h>

#include "interstate-expert.h"
#include "interstate-explain.h"
#include "interstate-model.h"
#include "interstate-notation.h"
#include "interstate-players.h"
#include "interstate-view.h"
#include "interstate-words.h"

static const char *const off_on[] = { "off", "on", NULL };

static const MmOption options[INTERSTATE_N_OPTIONS] = {
  [INTERSTATE_OPTION_EXACT] = { "exact", off_on, FALSE },
  [INTERSTATE_OPTION_PLAY_OUT] = { "play-out", off_on, FALSE },
};

static void
start (gpointer state, const MmSetup *setup)
{
  interstate_start (state, setup);
}

static MmActor
actor (gconstpointer state)
{
  return interstate_actor (&((const InterstateState *) state)->table);
}

static void
legal (gconstpointer data, GArray *steps)
{
  const InterstateState *state = data;
  InterstateStep found[INTERSTATE_MAX_STEPS];
  guint count = interstate_legal (&state->table, &state->hands[state->table.seat], found);

  for (guint i = 0; i < count; i++)
    {
      MmStep step = interstate_step_pack (found[i]);

      g_array_append_val (steps, step);
    }
}

static gboolean
check (gconstpointer state, MmStep step, GError **error)
{
  return interstate_check (state, interstate_step_unpack (step), error);
}

static MmStep
roll (gconstpointer state, guint64 seed)
{
  return interstate_roll (state, seed);
}

static void
apply (gpointer state, MmStep step, MmEvents *events)
{
  interstate_apply (state, interstate_step_unpack (step), events);
}

static void
get_standing (gconstpointer state, MmStanding *standing)
{
  const InterstateTable *table = &((const InterstateState *) state)->table;

  *standing = (MmStanding){
    .over = table->phase == INTERSTATE_OVER,
    .winners = interstate_winners (table),
    .round = table->round,
    .turns = table->turns,
    .scores = { (int) interstate_standing (table, 0), (int) interstate_standing (table, 1) },
  };
}

static void
get_view (gconstpointer state, guint seat, gpointer view)
{
  interstate_view (state, seat, view);
}

static void
sample (gconstpointer view, MmRandom *random, gpointer state)
{
  interstate_view_sample (view, random, state);
}

static GVariant *
dump (gconstpointer state)
{
  return interstate_dump (state);
}

static void
choose (gconstpointer data, MmPlayer level, const MmThinking *thinking, MmTurn *turn)
{
  const InterstateView *view = data;
  MmRandom random = { thinking->seed };
  InterstateStep step;

  if (level == MM_PLAYER_EXPERT)
    step = interstate_expert_choose (view, thinking);
  else if (level == MM_PLAYER_EASY)
    step = interstate_easy_choose (&view->table, &view->hand, &random);
  else
    step = interstate_hard_choose (&view->table, &view->hand);
  turn->len = 1;
  turn->steps[0] = interstate_step_pack (step);
}

static void
finish (gpointer state, const MmPlayer *levels, guint64 seed)
{
  interstate_manual_finish (state, levels, seed);
}

static void
forecast (gconstpointer state, double *chances)
{
  chances[0] = interstate_forecast (state);
  chances[1] = 1 - chances[0];
}

static char *
explain (gconstpointer view, const MmTurn *turn)
{
  return interstate_explain (view, interstate_step_unpack (turn->steps[0]));
}

const MmGame interstate_game = {
  .id = "interstate",
  .title = N_ ("InterState"),
  .min_seats = INTERSTATE_SEATS,
  .max_seats = INTERSTATE_SEATS,
  .usual_seats = INTERSTATE_SEATS,
  .levels = MM_BIT (MM_PLAYER_EASY) | MM_BIT (MM_PLAYER_HARD) | MM_BIT (MM_PLAYER_EXPERT),
  .options = options,
  .n_options = G_N_ELEMENTS (options),
  .state_size = sizeof (InterstateState),
  .view_size = sizeof (InterstateView),
  .start = start,
  .actor = actor,
  .legal = legal,
  .check = check,
  .roll = roll,
  .apply = apply,
  .standing = get_standing,
  .view = get_view,
  .sample = sample,
  .parse_step = interstate_parse_step,
  .format_step = interstate_format_step,
  .describe_event = interstate_describe_event,
  .dump = dump,
  .choose = choose,
  .finish = finish,
  .forecast = forecast,
  .explain = explain,
};
