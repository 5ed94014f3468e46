/* What every MmGame promises, over seeded games with every set of options and number of seats. Each
 * seat plays at random, as Easy or as Hard. */
#include "interstate-game.h"
#include "interstate-rules.h"
#include "mm-games.h"
#include "pirates-game.h"
#include "pirates-rules.h"

#define GAMES 1200
#define MAX_STEPS 100000

/* A game just after one step. */
typedef struct
{
  const MmGame *game;
  MmSetup setup;
  gpointer state;
  guint index; /* of the step */
  MmStep step;
  MmEvents events;
  MmRandom random;
  int cash[MM_MAX_SEATS]; /* what the events have paid each seat */
} Walk;

typedef struct
{
  const char *name;
  void (*check) (Walk *walk);
  guint interval; /* a slow check looks at one step in this many */
} Property;

typedef struct
{
  const MmGame *game;
  const Property *property;
} Job;

static void
add_candidate (GArray *steps, const MmGame *game, char *text)
{
  MmStep step;

  g_assert_true (mm_game_parse_step (game, text, &step, NULL));
  g_array_append_val (steps, step);
  g_free (text);
}

/* Steps that a player might try, legal or not. Moves go one point farther than any ship can. */
static GArray *
get_candidates (const MmGame *game)
{
  static const char *const verbs[] = { "play", "discard", "wild", "draw" };
  static const char *const others[] = { "buy sloop", "buy schooner", "buy cannon",
                                        "buy gun",   "pass",         "first 0",
                                        "hide a1",   "shot a1 a2",   "sea" };
  static GArray *lists[MM_N_GAMES];
  GArray **list = &lists[mm_games_index (game)];

  if (*list != NULL)
    return *list;

  *list = g_array_new (FALSE, FALSE, sizeof (MmStep));
  if (game == &interstate_game)
    {
      for (guint i = 0; i < G_N_ELEMENTS (verbs) * N_CARDS; i++)
        add_candidate (*list, game,
                       g_strjoin (" ", verbs[i / N_CARDS], interstate_card_ids[i % N_CARDS], NULL));
      return *list;
    }

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    add_candidate (*list, game, g_strdup (others[i]));
  for (int column = 'a'; column <= 's'; column++)
    for (int row = 1; row <= 19; row++)
      {
        add_candidate (*list, game, g_strdup_printf ("place sloop %c%d", column, row));
        add_candidate (*list, game, g_strdup_printf ("place schooner %c%d", column, row));
        for (int x = MAX (column - 3, 'a'); x <= MIN (column + 3, 's'); x++)
          for (int y = MAX (row - 3, 1); y <= MIN (row + 3, 19); y++)
            add_candidate (*list, game, g_strdup_printf ("move %c%d %c%d", column, row, x, y));
      }
  return *list;
}

static GArray *
list_legal (const Walk *walk)
{
  GArray *steps = g_array_new (FALSE, FALSE, sizeof (MmStep));

  walk->game->legal (walk->state, steps);
  g_assert_cmpuint (steps->len, >, 0);
  return steps;
}

static gboolean
awaits_player (const Walk *walk)
{
  return walk->game->actor (walk->state) >= 0;
}

static void
check_legal_steps_pass (Walk *walk)
{
  g_autoptr (GArray) legal = awaits_player (walk) ? list_legal (walk) : NULL;

  for (guint i = 0; legal != NULL && i < legal->len; i++)
    g_assert_true (walk->game->check (walk->state, g_array_index (legal, MmStep, i), NULL));
}

static void
check_passing_steps_are_listed (Walk *walk)
{
  g_autoptr (GArray) legal = awaits_player (walk) ? list_legal (walk) : NULL;
  g_autoptr (GHashTable) listed = g_hash_table_new (g_int64_hash, g_int64_equal);
  GArray *candidates = get_candidates (walk->game);

  if (legal == NULL)
    return;

  for (guint i = 0; i < legal->len; i++)
    g_assert_true (g_hash_table_add (listed, &g_array_index (legal, MmStep, i)));
  for (guint i = 0; i < candidates->len; i++)
    if (walk->game->check (walk->state, g_array_index (candidates, MmStep, i), NULL))
      g_assert_true (g_hash_table_remove (listed, &g_array_index (candidates, MmStep, i)));
  g_assert_cmpuint (g_hash_table_size (listed), ==, 0);
}

static void
check_text (Walk *walk)
{
  g_autofree char *text = walk->game->format_step (walk->step);
  MmStep step;

  g_assert_true (mm_game_parse_step (walk->game, text, &step, NULL));
  g_assert_cmpuint (step.bits, ==, walk->step.bits);
}

static void
check_events (Walk *walk)
{
  static const char *const names[] = { "A", "B", "C", "D", "E", "F", NULL };

  g_assert_cmpuint (walk->events.len, <=, MM_MAX_EVENTS);
  for (guint i = 0; i < walk->events.len; i++)
    {
      g_autofree char *sentence = walk->game->describe_event (walk->events.items[i], names);
      InterstateEvent event = interstate_event_unpack (walk->events.items[i]);

      /* A card that is drawn is a secret, and needs no words. */
      if (walk->game == &interstate_game
          && (event.kind == INTERSTATE_EVENT_DEALT || event.kind == INTERSTATE_EVENT_DREW))
        g_assert_true (sentence == NULL && event.card == CARD_NONE);
      else
        g_assert_true (sentence != NULL && strstr (sentence, "(null)") == NULL
                       && (g_str_has_suffix (sentence, ".") || g_str_has_suffix (sentence, "!")));
    }
}

static void
check_cards (const InterstateState *state)
{
  guint total = state->table.deck_size;

  /* Between rounds the deck is whole again, while the old hands are still on show. */
  if (state->table.phase == INTERSTATE_SHUFFLING)
    {
      g_assert_cmpuint (interstate_deck_get_size (&state->deck), ==, 108);
      return;
    }

  for (guint card = 0; card < N_CARDS; card++)
    {
      g_assert_cmpuint (interstate_deck_count (&state->deck, card) + state->table.spent[card]
                            + state->hands[0].counts[card] + state->hands[1].counts[card],
                        ==, interstate_card_amounts[card]);
      total += state->table.spent[card];
    }
  g_assert_cmpuint (total + state->table.cars[0].hand_size + state->table.cars[1].hand_size, ==,
                    108);
}

static void
check_money_and_ships (Walk *walk)
{
  static const int prices[] = { 1000000, 100000, 250000, 25000 };
  static const int payments[PIRATES_EVENT_WON + 1] = {
    [PIRATES_EVENT_CAPTURED] = 300000,
    [PIRATES_EVENT_SUNK] = 100000,
    [PIRATES_EVENT_TREASURE] = 2500000,
    [PIRATES_EVENT_NEW_SLOOP] = -1000000,
  };
  const PiratesTable *table = &((const PiratesState *) walk->state)->table;
  PiratesPirate counted[MM_MAX_SEATS] = { 0 };
  guint pieces = 0;

  for (guint i = 0; i < walk->events.len; i++)
    {
      PiratesEvent event = pirates_event_unpack (walk->events.items[i]);

      if (event.seat != PIRATES_NO_SEAT)
        walk->cash[event.seat] +=
            event.kind == PIRATES_EVENT_BOUGHT ? -prices[event.item] : payments[event.kind];
    }
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    {
      g_assert_true (pirates_ship_at (table, ship->at) == ship && ship->hull > 0);
      g_assert_true (table->pirates[ship->seat].in && (pieces & ship->pieces) == 0);
      counted[ship->seat].afloat[ship->kind]++;
      counted[ship->seat].pieces |= ship->pieces;
      pieces |= ship->pieces;
    }
  for (guint seat = 0; seat < table->n_seats; seat++)
    {
      const PiratesPirate *pirate = &table->pirates[seat];

      g_assert_cmpint (pirate->cash, ==, 500000 + walk->cash[seat]);
      g_assert_cmpint (pirate->cash, >=, 0);
      g_assert_cmpmem (pirate->afloat, sizeof pirate->afloat, counted[seat].afloat,
                       sizeof pirate->afloat);
      g_assert_cmpuint (pirate->pieces, ==, counted[seat].pieces);
      g_assert_cmpint (pirate->in, ==, pirate->afloat[ITEM_SLOOP] + pirate->stock[ITEM_SLOOP] > 0);
    }
  for (guint i = 0; i < PIRATES_PIECES; i++)
    g_assert_cmpint (table->pieces[i].state == PIECE_ABOARD, ==, pieces >> i & 1);
}

static void
check_conservation (Walk *walk)
{
  if (walk->game == &interstate_game)
    check_cards (walk->state);
  else
    check_money_and_ships (walk);
}

static void
check_sample (Walk *walk)
{
  const MmGame *game = walk->game;
  guint seat = walk->index % walk->setup.n_seats;
  g_autofree gpointer view = g_malloc0 (game->view_size);
  g_autofree gpointer again = g_malloc0 (game->view_size);
  g_autofree gpointer sampled = g_malloc0 (game->state_size);
  MmRandom random = { walk->index };

  game->view (walk->state, seat, view);
  game->sample (view, &random, sampled);
  game->view (sampled, seat, again);
  g_assert_cmpmem (view, game->view_size, again, game->view_size);
  if (game == &interstate_game)
    check_cards (sampled);
}

static void
check_standing (Walk *walk)
{
  MmStanding standing;

  walk->game->standing (walk->state, &standing);
  g_assert_cmpint (standing.over, ==, walk->game->actor (walk->state) == MM_ACTOR_NOBODY);
  g_assert_cmpint (standing.over, ==, standing.winners != 0);
  g_assert_cmpuint (standing.winners, <, MM_BIT (walk->setup.n_seats));
  MM_FOR_EACH_BIT (winner, standing.winners)
    for (guint seat = 0; seat < walk->setup.n_seats; seat++)
      g_assert_cmpint (standing.scores[winner], >=, standing.scores[seat]);
}

/* Every step of every walk must pass the checker: the computers', and chance's too. */
static void
take (Walk *walk, const Property *property, MmStep step)
{
  g_autoptr (GError) error = NULL;

  walk->game->check (walk->state, step, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (++walk->index, <, MAX_STEPS);
  walk->step = step;
  walk->events.len = 0;
  walk->game->apply (walk->state, step, &walk->events);
  if (mm_random_one_in (&walk->random, property->interval))
    property->check (walk);
}

static void
take_turn (Walk *walk, const Property *property, MmPlayer level, gpointer view)
{
  MmThinking thinking = { mm_random_next (&walk->random), MM_FULL_EFFORT, 1 };
  MmActor actor = walk->game->actor (walk->state);
  MmTurn turn;

  if (level == MM_PLAYER_HUMAN)
    {
      g_autoptr (GArray) legal = list_legal (walk);
      /* Purchases are listed first, and would otherwise be lost among the placements. */
      guint range = mm_random_one_in (&walk->random, 3) ? MIN (legal->len, 4) : legal->len;

      take (walk, property, g_array_index (legal, MmStep, mm_random_below (&walk->random, range)));
      return;
    }

  walk->game->view (walk->state, actor, view);
  walk->game->choose (view, level, &thinking, &turn);
  for (guint i = 0; i < turn.len; i++)
    {
      g_assert_cmpint (walk->game->actor (walk->state), ==, actor);
      take (walk, property, turn.steps[i]);
    }
  g_assert_cmpint (walk->game->actor (walk->state), !=, actor);
}

/* Counts through every number of seats and every value of every option. */
static MmSetup
nth_setup (const MmGame *game, guint number)
{
  guint choices = game->max_seats - game->min_seats + 1;
  MmSetup setup = { (guint8) (game->min_seats + number % choices) };

  for (guint i = 0; i < game->n_options; i++)
    {
      number /= choices;
      choices = g_strv_length ((GStrv) game->options[i].values);
      setup.options[i] = (guint8) (number % choices);
    }
  return setup;
}

static void
test_property (gconstpointer data)
{
  const Job *job = data;
  const MmGame *game = job->game;
  g_autofree gpointer state = g_malloc0 (game->state_size);
  g_autofree gpointer view = g_malloc0 (game->view_size);

  for (guint number = 0; number < GAMES; number++)
    {
      guint64 seed = mm_random_derive (g_str_hash (job->property->name), number);
      Walk walk = { game, nth_setup (game, number), state, .random = { seed } };

      game->start (state, &walk.setup);
      for (MmActor actor; (actor = game->actor (state)) != MM_ACTOR_NOBODY;)
        if (actor == MM_ACTOR_CHANCE)
          take (&walk, job->property, game->roll (state, seed));
        else
          take_turn (&walk, job->property, mm_random_derive (seed, actor) % (MM_PLAYER_HARD + 1),
                     view);
    }
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "legal-steps-pass-the-checker", check_legal_steps_pass, 2 },
    { "steps-that-pass-are-listed-once", check_passing_steps_are_listed, 400 },
    { "steps-round-trip-as-text", check_text, 1 },
    { "events-can-be-described", check_events, 1 },
    { "cards-money-and-ships-are-conserved", check_conservation, 1 },
    { "sample-gives-its-view-back", check_sample, 2 },
    { "game-ends-with-the-best-score-winning", check_standing, 1 },
  };
  Job jobs[MM_N_GAMES * G_N_ELEMENTS (properties)];

  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (jobs); i++)
    {
      g_autofree char *path = NULL;

      jobs[i] = (Job){ mm_games[i % MM_N_GAMES], &properties[i / MM_N_GAMES] };
      path = g_strdup_printf ("/%s/%s", jobs[i].game->id, jobs[i].property->name);
      g_test_add_data_func (path, &jobs[i], test_property);
    }
  return g_test_run ();
}
