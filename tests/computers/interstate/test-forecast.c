#include <math.h>

#include "calibration.h"

static const Race experts = { { MM_PLAYER_EXPERT, MM_PLAYER_EXPERT } };

static double
forecast (const InterstateState *state)
{
  double chances[INTERSTATE_SEATS];

  interstate_game.forecast (state, chances);
  g_assert_true (chances[0] >= 0 && chances[0] <= 1);
  g_assert_cmpfloat_with_epsilon (chances[0] + chances[1], 1, 1e-9);
  return chances[0];
}

static void
test_calibration (void)
{
  CalibrationBand bands[CALIBRATION_BANDS];

  calibration_measure (&experts, 1, 1200, bands);
  for (guint i = 0; i < CALIBRATION_BANDS; i++)
    {
      g_assert_cmpuint (bands[i].states, >, 700);
      g_assert_cmpfloat_with_epsilon (bands[i].won, bands[i].called, 0.05);
    }
}

static void
check_lead_helps (const InterstateState *state, gpointer data)
{
  InterstateState ahead = *state;
  double chance = forecast (state);

  if (state->table.rounds_scored == 0 || chance < 0.1 || chance > 0.9)
    return;
  ahead.table.scores[0][0].bonuses += 3 * INTERSTATE_BONUS_POINTS;
  g_assert_cmpfloat (forecast (&ahead), >, chance);
}

/* Easy reaches positions that the model seldom met. */
static void
test_lead_helps (void)
{
  for (guint game = 0; game < 20; game++)
    race_run (&(Race){ { MM_PLAYER_EASY, MM_PLAYER_EASY }, 0, game % RACE_N_OPTION_SETS }, game,
              check_lead_helps, NULL);
}

typedef struct
{
  double drift;
  double swing;
} Luck;

/* What seat 0 gains, over all the cards that might come next, and how much that varies. */
static void
add_luck (const InterstateState *state, gpointer data)
{
  Luck *luck = data;
  double before = forecast (state);
  double drift = 0;

  for (guint card = 0; card < N_CARDS && state->table.phase != INTERSTATE_PLAYING; card++)
    if (interstate_deck_count (&state->deck, card) > 0)
      {
        double odds = (double) interstate_deck_count (&state->deck, card)
                      / interstate_deck_get_size (&state->deck);
        InterstateState after = *state;
        double change;

        interstate_apply (&after, (InterstateStep){ INTERSTATE_DRAW, card }, NULL);
        change = forecast (&after) - before;
        drift += odds * change;
        luck->swing += odds * change * change;
      }
  if (state->table.phase == INTERSTATE_DRAWING)
    g_assert_cmpfloat_with_epsilon (drift, 0, 1e-9);
  luck->drift += drift;
}

/* The review calls the sum of these changes luck, so it must favour neither seat, even when one
 * drives much better than the other. */
static void
test_luck_is_fair (void)
{
  const guint games = 40;
  Luck luck = { 0 };

  for (guint game = 0; game < games; game++)
    race_run (&(Race){ { MM_PLAYER_EXPERT, MM_PLAYER_EASY } }, game, add_luck, &luck);
  g_test_message ("drift %.3f, swing %.3f", luck.drift / games, sqrt (luck.swing / games));
  g_assert_cmpfloat (fabs (luck.drift / games), <, 0.05);
  g_assert_cmpfloat (sqrt (luck.swing / games), >, 0.2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/forecast/calibrated", test_calibration);
  g_test_add_func ("/forecast/a-lead-helps", test_lead_helps);
  g_test_add_func ("/forecast/luck-is-fair", test_luck_is_fair);
  return g_test_run ();
}
