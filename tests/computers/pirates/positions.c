#include "positions.h"

#include "pirates-plan.h"

#define QUICK_EFFORT 2

void
position_start (PiratesState *state, guint n_seats, PiratesChartSize size, gboolean hints,
                guint64 seed)
{
  MmSetup setup;

  mm_setup_init (&setup, &pirates_game);
  setup.n_seats = (guint8) n_seats;
  setup.options[PIRATES_OPTION_SIZE] = size;
  setup.options[PIRATES_OPTION_HINTS] = (guint8) hints;
  pirates_start (state, &setup);
  mm_game_settle (&pirates_game, state, seed);
}

void
position_crowded (PiratesState *state, guint n_ships, guint64 seed)
{
  PiratesTable *table = &state->table;
  MmRandom random = { seed };

  position_start (state, PIRATES_MAX_SEATS, CHART_LARGE, TRUE, seed);
  while (table->n_ships < n_ships)
    {
      PiratesPirate *pirate = &table->pirates[table->seat];
      PiratesItem kind = pirate->afloat[ITEM_SLOOP] == 0 ? ITEM_SLOOP : ITEM_SCHOONER;
      PiratesPoint point = pirates_random_empty_point (table, &random);

      pirate->stock[ITEM_SCHOONER] = PIRATES_START_SCHOONERS;
      pirate->stock[ITEM_GUN] = kind == ITEM_SCHOONER;
      if (pirates_capture_lines (table, table->seat, point) == 0)
        pirates_plan_apply ((PiratesPlan){ PIRATES_NOWHERE, point, kind }, state);
      table->phase = PIRATES_ACTING;
      table->seat = (table->seat + 1) % PIRATES_MAX_SEATS;
    }
}

MmTurn
position_choose (const PiratesState *state, MmPlayer level, const MmThinking *thinking)
{
  PiratesView view;
  MmTurn turn;

  pirates_view (state, state->table.seat, &view);
  pirates_game.choose (&view, level, thinking, &turn);
  return turn;
}

void
position_play (PiratesState *state, const MmTurn *turn)
{
  for (guint i = 0; i < turn->len; i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_cmpint (state->table.phase, ==, PIRATES_ACTING);
      pirates_game.check (state, turn->steps[i], &error);
      g_assert_no_error (error);
      pirates_game.apply (state, turn->steps[i], NULL);
    }
  g_assert_cmpint (state->table.phase, !=, PIRATES_ACTING);
}

static void
play_level (PiratesState *state, MmPlayer level, guint64 seed)
{
  MmThinking thinking = { mm_thinking_seed (seed, state->table.turns), QUICK_EFFORT, 1 };
  MmTurn turn = position_choose (state, level, &thinking);

  position_play (state, &turn);
}

void
position_advance (PiratesState *state, MmPlayer level, guint64 seed)
{
  play_level (state, level, seed);
  mm_game_settle (&pirates_game, state, seed);
}

void
calibration_add_game (Calibration *calibration, guint n_seats, MmPlayer level, guint64 seed)
{
  guint calls[PIRATES_MAX_SEATS][CALIBRATION_BINS] = { 0 };
  PiratesState state;

  position_start (&state, n_seats, CHART_MEDIUM, seed % 2 == 0, seed);
  while (state.table.phase != PIRATES_OVER)
    {
      double chances[MM_MAX_SEATS];

      pirates_game.forecast (&state, chances);
      for (guint seat = 0; seat < n_seats; seat++)
        if (state.table.pirates[seat].in)
          {
            guint bin = ((guint) (chances[seat] * 2 * (CALIBRATION_BINS - 1)) + 1) / 2;

            calls[seat][bin]++;
            calibration->count[bin]++;
            calibration->called[bin] += chances[seat];
          }
      if (state.table.phase == PIRATES_ACTING)
        play_level (&state, level, seed);
      else
        mm_game_settle (&pirates_game, &state, seed);
    }

  MM_FOR_EACH_BIT (seat, state.table.winners)
    for (guint bin = 0; bin < CALIBRATION_BINS; bin++)
      calibration->won[bin] += (double) calls[seat][bin] / mm_bits_count (state.table.winners);
}
