/* The games that the model learns from, and the targets that they give it. */
#include "fit.h"
#include "interstate-players.h"

#define MAX_ROUND_STEPS (2 * INTERSTATE_DECK_SIZE)
#define EXPLORING_ODDS 100
#define HABIT_ODDS 8
#define OPTION_ODDS 6
/* The other games are against itself. */
#define HARD_ODDS 2
#define DRIVER_LAMBDA 0.8F
#define JUDGE_LAMBDA 0.9F

typedef struct
{
  InterstateDeck deck; /* before the draw; empty if there was none */
  InterstateCard card;
  InterstateCards held;
  InterstateCards useful; /* on the drawer's next turn */
} Draw;

typedef struct
{
  InterstateState state;
  guint64 seed;
  Draw latest_draws[INTERSTATE_SEATS];
} Game;

/* The position just after a step. */
typedef struct
{
  InterstatePass pass;
  InterstateOutlook best; /* had the best step been taken */
  gboolean explored;
  gboolean ended_round;
  InterstatePhase phase;
  guint seat;
  Draw draws[INTERSTATE_SEATS]; /* the learner's and the rival's, for their next turns */
} Moment;

typedef struct
{
  Moment moments[MAX_ROUND_STEPS];
  guint len;
} Trail;

/* How much more often than expected one card came up in a draw, and which weights price it. */
typedef struct
{
  float amount;
  gsize row;
} Surprise;

static InterstateOutlook
subtract (InterstateOutlook from, float share, InterstateOutlook amount)
{
  return (InterstateOutlook){ from.chance - share * amount.chance,
                              from.lead - share * amount.lead };
}

static void
start_game (Fit *fit, Game *game)
{
  MmSetup setup = { INTERSTATE_SEATS };

  for (guint option = 0; option < INTERSTATE_N_OPTIONS; option++)
    setup.options[option] = mm_random_one_in (&fit->random, OPTION_ODDS);
  *game = (Game){ .seed = mm_random_next (&fit->random) };
  interstate_start (&game->state, &setup);
}

static void
draw_card (Game *game)
{
  InterstateState *state = &game->state;
  InterstateStep step = interstate_step_unpack (interstate_roll (state, game->seed));
  Draw draw = { state->deck, step.card, state->hands[state->table.seat].kinds };

  game->latest_draws[state->table.seat] =
      state->table.phase == INTERSTATE_DRAWING ? draw : (Draw){ 0 };
  interstate_apply (state, step, NULL);
}

/* Mostly the best step; now and then another, so that the model meets odd positions too. */
static void
take_turn (Fit *fit, InterstateState *state, Moment *moment)
{
  InterstateRating ratings[INTERSTATE_MAX_STEPS];
  guint count = interstate_model_rate (&fit->weights.model, &state->table,
                                       &state->hands[state->table.seat], ratings);
  guint rank = 0;

  if (mm_random_one_in (&fit->random, EXPLORING_ODDS))
    rank = mm_random_below (&fit->random, 1 + mm_random_below (&fit->random, count));
  moment->best = ratings[0].outlook;
  moment->explored = rank > 0;
  interstate_apply (state, ratings[rank].step, NULL);
}

static void
take_learning_turn (Fit *fit, InterstateState *state, Moment *moment)
{
  guint seat = state->table.seat;

  take_turn (fit, state, moment);
  memset (moment->draws, 0, sizeof moment->draws);
  moment->ended_round = interstate_round_is_scored (&state->table);
  if (!moment->ended_round)
    interstate_model_drive (&fit->weights.model, state, seat, &moment->pass);
}

/* Tells each learner's latest moment of the new card in the hand of the seat to play. */
static void
note_draw (Game *game, Trail *trails)
{
  const InterstateTable *table = &game->state.table;
  Draw *draw = &game->latest_draws[table->seat];

  draw->useful = (interstate_playable (table, table->seat) & ~CARDS_SAFETY)
                 | interstate_bonus_safeties (&table->cars[table->seat]);
  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    if (trails[seat].len > 0)
      trails[seat].moments[trails[seat].len - 1].draws[seat != table->seat] = *draw;
  *draw = (Draw){ 0 };
}

static guint
list_surprises (const Moment *moment, Surprise surprises[INTERSTATE_SEATS * N_CARDS])
{
  guint count = 0;

  for (guint side = 0; side < INTERSTATE_SEATS; side++)
    {
      const Draw *draw = &moment->draws[side];
      guint size = interstate_deck_get_size (&draw->deck);

      for (guint card = 0; size > 0 && card < N_CARDS; card++)
        surprises[count++] = (Surprise){
          (float) (card == draw->card)
              - (float) interstate_deck_count (&draw->deck, card) / (float) size,
          offsetof (FitWeights, luck.worth[side][card][interstate_cards_have (draw->useful, card)]
                                          [interstate_cards_have (draw->held, card)])
              / sizeof (float),
        };
    }
  return count;
}

/* Teaches one moment, and returns its target less the luck of the draws that followed. That luck
 * averages zero, so taking it out changes nothing but the noise. */
static InterstateOutlook
teach_moment (Fit *fit, const Moment *moment, InterstateOutlook target)
{
  const InterstatePass *pass = &moment->pass;
  const float *summary = pass->summaries[0].units;
  Surprise surprises[INTERSTATE_SEATS * N_CARDS];
  guint count = list_surprises (moment, surprises);
  InterstateSummary prices = { 0 };
  InterstateOutlook luck = { 0 };
  InterstateOutlook error;

  for (guint n = 0; n < count; n++)
    mm_lanes_add_scaled (prices.units, &fit->weights.all[surprises[n].row], surprises[n].amount,
                         INTERSTATE_WIDTH);
  for (guint i = 0; i < INTERSTATE_WIDTH; i++)
    luck.lead += prices.units[i] * summary[i] * INTERSTATE_MODEL_POINTS;
  luck.chance = luck.lead * pass->outlook.chance * (1 - pass->outlook.chance)
                * interstate_odds_per_point (pass->features[0].rounds_to_come + 1);

  target = subtract (target, 1, luck);
  error = subtract (pass->outlook, 1, target);
  fit_teach_driver (fit, pass, error);
  for (guint n = 0; n < count; n++)
    mm_lanes_add_scaled (&fit->gradient.all[surprises[n].row], summary,
                         surprises[n].amount * error.lead / INTERSTATE_MODEL_POINTS,
                         INTERSTATE_WIDTH);
  return target;
}

/* Watkins's Q(λ): what follows an exploring step says nothing about the turns before it. */
static void
review_driver (Fit *fit, Trail *trail, InterstateOutlook target)
{
  while (trail->len > 0)
    {
      const Moment *moment = &trail->moments[--trail->len];

      if (!moment->ended_round)
        target = teach_moment (fit, moment, target);
      target = subtract (moment->best, moment->explored ? 0 : DRIVER_LAMBDA,
                         subtract (moment->best, 1, target));
    }
}

void
fit_play_driver_game (Fit *fit)
{
  static Trail trails[INTERSTATE_SEATS];
  gboolean against_hard = mm_random_one_in (&fit->random, HARD_ODDS);
  guint hard_seat = mm_random_below (&fit->random, INTERSTATE_SEATS);
  Game game;
  const InterstateTable *table = &game.state.table;

  for (start_game (fit, &game); table->phase != INTERSTATE_OVER;)
    {
      Trail *trail = &trails[table->seat];

      if (table->phase != INTERSTATE_PLAYING)
        {
          draw_card (&game);
          continue;
        }

      note_draw (&game, trails);
      if (mm_random_one_in (&fit->random, HABIT_ODDS))
        fit_teach_habits (fit, &game.state);
      if (against_hard && table->seat == hard_seat)
        interstate_apply (&game.state, interstate_hard_choose (table, &game.state.hands[hard_seat]),
                          NULL);
      else
        take_learning_turn (fit, &game.state, &trail->moments[trail->len++]);

      if (interstate_round_is_scored (table))
        for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
          review_driver (fit, &trails[seat], interstate_outlook_between_rounds (table, seat));
    }

  fit->games_against_hard += against_hard;
  fit->wins_against_hard += against_hard && interstate_lead (table, hard_seat) < 0;
}

/* TD(λ). `target` is seat 0's outlook. */
static void
review_judge (Fit *fit, Trail *trail, InterstateOutlook target)
{
  for (guint seat = 0; trail->len > 0;)
    {
      const Moment *moment = &trail->moments[--trail->len];
      InterstateOutlook error;

      if (moment->seat != seat)
        target = interstate_outlook_reverse (target);
      seat = moment->seat;
      error = subtract (moment->pass.outlook, 1, target);
      fit_teach_judge (fit, &moment->pass, moment->phase, error);
      target = subtract (moment->pass.outlook, JUDGE_LAMBDA, error);
    }
}

void
fit_play_judged_game (Fit *fit)
{
  static Trail trail;
  Game game;
  const InterstateTable *table = &game.state.table;

  for (start_game (fit, &game); table->phase != INTERSTATE_OVER;)
    {
      Moment *moment = &trail.moments[trail.len];

      if (table->phase == INTERSTATE_PLAYING)
        take_turn (fit, &game.state, moment);
      else
        draw_card (&game);

      if (interstate_round_is_scored (table))
        review_judge (fit, &trail, interstate_outlook_between_rounds (table, 0));
      else
        {
          moment->phase = table->phase;
          moment->seat = table->seat;
          interstate_model_judge (&fit->weights.model, &game.state, &moment->pass);
          trail.len++;
        }
    }
}
