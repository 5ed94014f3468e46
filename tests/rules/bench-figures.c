/* Prints how games between Easy and Hard go, with the default options. */
#include <stdio.h>

#include "interstate-game.h"
#include "interstate-rules.h"
#include "pirates-game.h"
#include "pirates-rules.h"

#define GAMES 60000

typedef struct
{
  double wins; /* of the first level named */
  double first_mover_wins;
  double turns;
  guint trips;
  guint with_capture;
  guint rounds[PIRATES_LAST_ROUND + 1];
} Tally;

static guint
count_events (const MmGame *game, const MmEvents *events)
{
  guint count = 0;

  for (guint i = 0; i < events->len; i++)
    count +=
        game == &pirates_game
            ? pirates_event_unpack (events->items[i]).kind == PIRATES_EVENT_CAPTURED
            : interstate_event_unpack (events->items[i]).kind == INTERSTATE_EVENT_TRIP_COMPLETED;
  return count;
}

/* `levels` has an E or an H for each seat. They rotate from game to game. */
static void
play (const MmGame *game, const char *levels, guint seed, Tally *tally)
{
  g_autofree gpointer state = g_malloc0 (game->state_size);
  g_autofree gpointer view = g_malloc0 (game->view_size);
  MmStanding standing;
  MmSetup setup;
  guint turns = 0;
  guint notable = 0;
  MmActor first;

  mm_setup_init (&setup, game);
  setup.n_seats = (guint8) strlen (levels);
  game->start (state, &setup);
  mm_game_settle (game, state, seed);
  first = game->actor (state);
  for (MmActor seat; (seat = game->actor (state)) >= 0; mm_game_settle (game, state, seed))
    {
      MmThinking thinking = { mm_thinking_seed (seed, turns++), MM_FULL_EFFORT, 1 };
      MmEvents events;
      MmTurn turn;

      events.len = 0;
      game->view (state, seat, view);
      game->choose (view,
                    levels[(seat + seed) % setup.n_seats] == 'H' ? MM_PLAYER_HARD : MM_PLAYER_EASY,
                    &thinking, &turn);
      for (guint i = 0; i < turn.len; i++)
        game->apply (state, turn.steps[i], &events);
      notable += count_events (game, &events);
    }

  game->standing (state, &standing);
  MM_FOR_EACH_BIT (seat, standing.winners)
    {
      double share = 1.0 / mm_bits_count (standing.winners);

      tally->wins += (seat + seed) % setup.n_seats == 0 ? share : 0;
      tally->first_mover_wins += (MmActor) seat == first ? share : 0;
    }
  tally->turns += turns;
  tally->trips += notable;
  tally->with_capture += notable > 0;
  tally->rounds[standing.round]++;
}

static guint
find_quantile (const Tally *tally, double share)
{
  guint round = 0;

  for (guint seen = 0; seen < share * GAMES;)
    seen += tally->rounds[++round];
  return round;
}

static void
report (const MmGame *game, const char *levels)
{
  Tally tally = { 0 };

  for (guint seed = 0; seed < GAMES; seed++)
    play (game, levels, seed, &tally);

  printf ("%-10s %-6s first named wins %4.1f%%, first mover %4.1f%%, ", game->id, levels,
          100 * tally.wins / GAMES, 100 * tally.first_mover_wins / GAMES);
  if (game == &interstate_game)
    printf ("%.1f turns a round, %.1f%% completed trips\n", tally.turns / GAMES / INTERSTATE_ROUNDS,
            100.0 * tally.trips / GAMES / INTERSTATE_ROUNDS);
  else
    printf ("median %u rounds (quartiles %u and %u), %.1f%% with a capture\n",
            find_quantile (&tally, 0.5), find_quantile (&tally, 0.25), find_quantile (&tally, 0.75),
            100.0 * tally.with_capture / GAMES);
}

int
main (void)
{
  printf ("%d games for each line; E is Easy and H is Hard\n", GAMES);
  report (&interstate_game, "HE");
  report (&interstate_game, "HH");
  report (&pirates_game, "HE");
  report (&pirates_game, "HH");
  report (&pirates_game, "EEEE");
  report (&pirates_game, "HHHH");
  report (&pirates_game, "HHHHHH");
  return 0;
}
