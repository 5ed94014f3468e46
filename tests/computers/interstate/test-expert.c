#include <math.h>

#include "interstate-model.h"
#include "mm-arena.h"
#include "race.h"
#include "road.h"

#define LOW_EFFORT 10

static void
assert_same_step (InterstateStep a, InterstateStep b)
{
  g_assert_cmpuint (a.verb, ==, b.verb);
  g_assert_cmpuint (a.card, ==, b.card);
}

/* Shows `check` every `stride`th decision of one game under each set of options. */
typedef struct
{
  void (*check) (const InterstateState *state, MmThinking thinking);
  guint stride;
} Survey;

static void
visit (const InterstateState *state, gpointer data)
{
  const Survey *survey = data;

  if (state->table.phase == INTERSTATE_PLAYING && state->table.turns % survey->stride == 0)
    survey->check (state, (MmThinking){ state->table.turns, LOW_EFFORT, 1 });
}

static void
test_survey (gconstpointer survey)
{
  for (guint options = 0; options < RACE_N_OPTION_SETS; options++)
    race_run (&(Race){ { MM_PLAYER_EASY, MM_PLAYER_EXPERT }, 0, options }, options, visit,
              (gpointer) survey);
}

/* Swaps the rival's cards for others from the deck, as far as the deck has them. */
static InterstateState
change_hidden_cards (InterstateState state, MmRandom *random)
{
  InterstateHand *hand = &state.hands[interstate_rival (state.table.seat)];
  InterstateHand returned = *hand;
  guint8 deck[N_CARDS];

  *hand = (InterstateHand){ 0 };
  for (guint card = 0; card < N_CARDS; card++)
    for (guint copies = returned.counts[card]; copies > 0; copies--)
      if (interstate_deck_get_size (&state.deck) > 0)
        {
          InterstateCard other = interstate_deck_card_at (
              &state.deck,
              mm_random_scale (mm_random_next (random), interstate_deck_get_size (&state.deck)));

          interstate_deck_remove (&state.deck, other);
          interstate_hand_add (hand, other);
        }
      else
        {
          interstate_hand_add (hand, card);
          returned.counts[card]--;
        }

  for (guint card = 0; card < N_CARDS; card++)
    deck[card] = (guint8) (interstate_deck_count (&state.deck, card) + returned.counts[card]);
  interstate_deck_fill (&state.deck, deck);
  return state;
}

static void
check_blind (const InterstateState *state, MmThinking thinking)
{
  InterstateState changed = change_hidden_cards (*state, &(MmRandom){ thinking.seed });

  if (state->table.deck_size >= INTERSTATE_HAND_SIZE)
    g_assert_true (memcmp (changed.hands, state->hands, sizeof changed.hands) != 0);
  MM_FOR_EACH_BIT (level, interstate_game.levels)
    assert_same_step (race_choose (state, level, &thinking),
                      race_choose (&changed, level, &thinking));
}

static void
check_threads (const InterstateState *state, MmThinking thinking)
{
  InterstateStep alone;

  thinking.effort = 3 * LOW_EFFORT;
  alone = race_choose (state, MM_PLAYER_EXPERT, &thinking);
  thinking.n_threads = 3;
  assert_same_step (race_choose (state, MM_PLAYER_EXPERT, &thinking), alone);
}

static void
check_legal (const InterstateState *state, MmThinking thinking)
{
  g_autoptr (GError) error = NULL;

  interstate_game.check (
      state, interstate_step_pack (race_choose (state, MM_PLAYER_EXPERT, &thinking)), &error);
  g_assert_no_error (error);
}

/* A cancelled search, however large, gives what the model alone would. */
static void
check_cancelled (const InterstateState *state, MmThinking thinking)
{
  const int cancelled = TRUE;

  assert_same_step (race_choose (state, MM_PLAYER_EXPERT,
                                 &(MmThinking){ thinking.seed, G_MAXUINT, 2, &cancelled }),
                    race_choose (state, MM_PLAYER_EXPERT, &(MmThinking){ thinking.seed, 0, 1 }));
}

static MmEntrantResult
run_match (MmPlayer level, MmPlayer rival, guint games, guint effort)
{
  MmArena arena = { &interstate_game, { INTERSTATE_SEATS },   { { level }, { rival } }, games, 1,
                    effort,           g_get_num_processors () };
  MmArenaResult result;

  mm_arena_run (&arena, &result);
  return result.entrants[0];
}

static void
test_order_of_levels (void)
{
  g_assert_cmpfloat (run_match (MM_PLAYER_HARD, MM_PLAYER_EASY, 1000, 0).low, >, 0.75);
  g_assert_cmpfloat (run_match (MM_PLAYER_EXPERT, MM_PLAYER_HARD, 1000, 0).low, >, 0.62);
}

/* Seat 0 could end the last round with its 100, this far behind from the rounds before. */
static InterstateStep
choose_at_the_line (guint16 deficit)
{
  road_start ("");
  road.table.round = INTERSTATE_ROUNDS;
  road.table.rounds_scored = INTERSTATE_ROUNDS - 1;
  road.table.scores[0][1].miles = deficit;
  *my_car =
      (InterstateCar){ .miles = 900, .status = STATUS_ROLLING, .hand_size = INTERSTATE_HAND_SIZE };
  rival_car->miles = 100;
  road_hold ("100 steel-tire roll roll fuel fix 25");
  return race_choose (&road, MM_PLAYER_EXPERT, &(MmThinking){ 1, MM_FULL_EFFORT, 1 });
}

static void
test_plays_for_the_game (void)
{
  InterstateStep behind = choose_at_the_line (1350);

  assert_same_step (choose_at_the_line (1250), (InterstateStep){ INTERSTATE_PLAY, CARD_100 });
  /* Finishing now would win the round by 1,300 and lose the game; the safety's 100 come first. */
  g_assert_cmpuint (behind.card, !=, CARD_100);
}

/* The chance, as the seat to play sees it, that one unseen copy of a card is in the other hand. */
static float
expect_held (InterstateCard card)
{
  InterstateTells tells;

  interstate_tells_read (&tells, &interstate_model.habits, &road.table,
                         &road.hands[road.table.seat], road.table.seat);
  return tells.held[card] / (float) tells.unseen[card];
}

/* Seat 0 discards twice. Only a Roll in between would have let it play a Stop instead. */
static float
expect_stop_after (const char *reply)
{
  road_start ("");
  road_turn ("discard 25");
  road_turn (reply);
  road_turn ("discard 25");
  return expect_held (CARD_STOP);
}

static void
test_tells (void)
{
  float untold;

  road_start ("");
  untold = expect_held (CARD_ROLL);
  road_turn ("discard 25");
  g_assert_cmpfloat (expect_held (CARD_ROLL), <, untold / 2);
  g_assert_cmpfloat (expect_held (CARD_STOP), >, untold * 0.8);

  g_assert_cmpfloat (expect_stop_after ("play roll"), <, 0.9 * expect_stop_after ("discard fuel"));
}

typedef struct
{
  double told;
  double blind;
} Misses;

static void
guess_hand (const InterstateState *state, gpointer data)
{
  const InterstateTable *table = &state->table;
  guint rival = interstate_rival (table->seat);
  float share = (float) table->cars[rival].hand_size
                / (float) (table->cars[rival].hand_size + table->deck_size);
  Misses *misses = data;
  InterstateTells tells;

  if (table->phase != INTERSTATE_PLAYING)
    return;
  interstate_tells_read (&tells, &interstate_model.habits, table, &state->hands[table->seat],
                         table->seat);
  for (guint card = 0; card < N_CARDS; card++)
    {
      double truth = state->hands[rival].counts[card];

      misses->told += pow (tells.held[card] - truth, 2);
      misses->blind += pow (share * (float) tells.unseen[card] - truth, 2);
    }
}

/* Easy plays at random, so there is nothing to read, but it must not mislead much. */
static void
test_guesses (void)
{
  MM_FOR_EACH_BIT (level, interstate_game.levels)
    {
      Misses misses = { 0 };

      for (guint seed = 0; seed < 4; seed++)
        race_run (&(Race){ { level, level } }, seed, guess_hand, &misses);
      g_test_message ("%s: %.2f of a blind guess's squared error", mm_player_get_id (level),
                      misses.told / misses.blind);
      g_assert_cmpfloat (misses.told, <, (level == MM_PLAYER_EASY ? 1.1 : 0.9) * misses.blind);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/levels/blind-to-hidden-cards", &(Survey){ check_blind, 7 }, test_survey);
  g_test_add_func ("/levels/in-order", test_order_of_levels);
  g_test_add_data_func ("/expert/threads-do-not-matter", &(Survey){ check_threads, 19 },
                        test_survey);
  g_test_add_data_func ("/expert/legal", &(Survey){ check_legal, 3 }, test_survey);
  g_test_add_data_func ("/expert/cancelled", &(Survey){ check_cancelled, 7 }, test_survey);
  g_test_add_func ("/expert/plays-for-the-game", test_plays_for_the_game);
  g_test_add_func ("/expert/reads-tells", test_tells);
  g_test_add_func ("/expert/guesses-hands", test_guesses);
  return g_test_run ();
}
