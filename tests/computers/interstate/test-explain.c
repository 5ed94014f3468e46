/* Explains every legal step of many games, and checks each reason against the whole state. */
#include "race.h"

/* A step and its effect. `car` and `rival` are as they were before it. */
typedef struct
{
  const InterstateState *before;
  const InterstateState *after;
  InterstateCard card;
  guint seat;
  const InterstateCar *car;
  const InterstateCar *rival;
  const InterstateCar *car_after;
  const InterstateCar *rival_after;
  const char *detail; /* the number or card that the reason names */
} Case;

static gboolean
is_hidden (const Case *c, InterstateCard card)
{
  return interstate_deck_count (&c->before->deck, card)
             + c->before->hands[interstate_rival (c->seat)].counts[card]
         > 0;
}

static gboolean
can_play (const InterstateState *state, guint seat, InterstateCard card)
{
  return interstate_cards_have (interstate_playable (&state->table, seat), card);
}

static InterstateCard
get_named_card (const Case *c)
{
  InterstateCard card = 0;

  while (card < N_CARDS && !g_str_equal (interstate_card_get_name (card), c->detail))
    card++;
  g_assert_cmpuint (card, <, N_CARDS);
  return card;
}

static gboolean
names_miles_to_go (const Case *c, const InterstateCar *car)
{
  return g_ascii_strtoull (c->detail, NULL, 10) + car->miles == INTERSTATE_TRIP_MILES;
}

static gboolean
completes_trip (const Case *c)
{
  return c->car_after->miles == INTERSTATE_TRIP_MILES;
}

static gboolean
wins_game (const Case *c)
{
  return completes_trip (c) && race_get_result (c->after, c->seat) == 1;
}

static gboolean
avoids_shutout (const Case *c)
{
  return c->car->miles == 0 && c->car_after->miles > 0;
}

static gboolean
drives (const Case *c)
{
  return c->car_after->miles > c->car->miles && names_miles_to_go (c, c->car_after);
}

static gboolean
limits (const Case *c)
{
  return !c->rival->limited && c->rival_after->limited;
}

static gboolean
stops (const Case *c)
{
  return c->rival_after->status != c->rival->status && names_miles_to_go (c, c->rival);
}

static gboolean
strands (const Case *c)
{
  for (guint card = 0; card < N_CARDS; card++)
    if (is_hidden (c, card) && can_play (c->after, interstate_rival (c->seat), card)
        && (card == CARD_WILD || card == interstate_safety_for (c->card)
            || card == interstate_repair_for (c->card)))
      return FALSE;
  return c->rival_after->status != STATUS_ROLLING;
}

static gboolean
earns_bonus (const Case *c)
{
  InterstateCard hazard = get_named_card (c);

  return c->car_after->bonuses > c->car->bonuses && interstate_safety_for (hazard) == c->card
         && (hazard == CARD_LIMIT ? c->car->limited : c->car->status == (InterstateStatus) hazard);
}

static gboolean
gets_rolling (const Case *c)
{
  return c->car->status != STATUS_ROLLING && c->car_after->status == STATUS_ROLLING;
}

static gboolean
lifts_limit (const Case *c)
{
  return c->car->limited && !c->car_after->limited;
}

static gboolean
readies_roll (const Case *c)
{
  return !can_play (c->before, c->seat, CARD_ROLL) && can_play (c->after, c->seat, CARD_ROLL);
}

static gboolean
scores_safety (const Case *c)
{
  return interstate_score_so_far (c->car_after).safeties
         == interstate_score_so_far (c->car).safeties + 100;
}

static gboolean
finishing_loses (const Case *c)
{
  guint finishes = 0;

  MM_FOR_EACH_BIT (card, c->before->hands[c->seat].kinds & CARDS_MILEAGE)
    if (can_play (c->before, c->seat, card)
        && c->car->miles + interstate_card_miles[card] >= INTERSTATE_TRIP_MILES)
      {
        InterstateState end = *c->before;

        interstate_apply (&end, (InterstateStep){ INTERSTATE_PLAY, card }, NULL);
        if (end.table.phase != INTERSTATE_OVER || race_get_result (&end, c->seat) > 0)
          return FALSE;
        finishes++;
      }
  return finishes > 0;
}

/* Not even with both cars rolling freely. */
static gboolean
is_dead (const Case *c)
{
  InterstateState open_road = *c->before;

  for (guint seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      open_road.table.cars[seat].status = STATUS_ROLLING;
      open_road.table.cars[seat].limited = FALSE;
    }
  return !interstate_cards_have (CARDS_REPAIR, c->card) && !can_play (&open_road, c->seat, c->card);
}

static gboolean
has_safety (const Case *c)
{
  InterstateCard safety = get_named_card (c);

  return safety == interstate_safety_for (interstate_hazard_for (c->card))
         && interstate_cards_have (c->car->safeties | c->after->hands[c->seat].kinds, safety);
}

static gboolean
is_safe_from (const Case *c)
{
  return interstate_repair_for (get_named_card (c)) == c->card
         && !is_hidden (c, get_named_card (c));
}

static gboolean
is_smallest (const Case *c)
{
  MM_FOR_EACH_BIT (card, c->before->hands[c->seat].kinds & CARDS_MILEAGE)
    if (interstate_card_miles[card] < interstate_card_miles[c->card])
      return FALSE;
  return interstate_card_miles[c->card] > 0;
}

static gboolean
holds_another (const Case *c)
{
  return c->after->hands[c->seat].counts[c->card] > 0;
}

static gboolean
leaves_cars (const Case *c)
{
  return c->car->miles == c->car_after->miles && c->car->status == c->car_after->status
         && c->rival->status == c->rival_after->status;
}

static gboolean
brings_card (const Case *c)
{
  return c->after->table.phase == INTERSTATE_DRAWING;
}

static gboolean
trades_idle_card (const Case *c)
{
  return brings_card (c) && !can_play (c->before, c->seat, c->card);
}

/* A * stands for the detail. */
static struct
{
  const char *text;
  gboolean (*is_true) (const Case *c);
  guint uses;
} reasons[] = {
  { "it completes the trip and wins the game.", wins_game },
  { "it completes the trip.", completes_trip },
  { "your first miles save you from a shutout.", avoids_shutout },
  { "it leaves you * miles to go.", drives },
  { "it holds your rival to 50 miles a turn.", limits },
  { "no card is left that could get your rival going again.", strands },
  { "it stops your rival with * miles to go.", stops },
  { "it undoes * and earns a Point Bonus.", earns_bonus },
  { "it gets you rolling.", gets_rolling },
  { "it lifts your speed limit.", lifts_limit },
  { "after that, a Roll will get you going.", readies_roll },
  { "a safety scores 100 points, but only once it is played.", scores_safety },
  { "completing the trip now would lose you the game.", finishing_loses },
  { "it can no longer be played this round.", is_dead },
  { "you do not need it, as you have *.", has_safety },
  { "your rival can neither hold nor draw *.", is_safe_from },
  { "it is your smallest mileage card.", is_smallest },
  { "you hold more than one.", holds_another },
  { "it leaves both cars as they are.", leaves_cars },
  { "you cannot play it now, and it makes room for a new card.", trades_idle_card },
  { "it makes room for a new card.", brings_card },
};

static void
check_line (const InterstateState *state, InterstateStep step, const char *line)
{
  static const char *const verbs[] = { "Play ", "Discard ", "Play Wild Card as " };
  g_autofree char *advice =
      g_strconcat (verbs[step.verb], interstate_card_get_name (step.card), ": ", NULL);
  InterstateState after = *state;
  guint seat = state->table.seat;
  guint rival = interstate_rival (seat);

  g_assert_true (g_str_has_prefix (line, advice));
  interstate_apply (&after, step, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (g_pattern_match_simple (reasons[i].text, line + strlen (advice)))
      {
        const char *reason = line + strlen (advice);
        g_autofree char *detail = g_strndup (reason + strcspn (reasons[i].text, "*"),
                                             strlen (reason) + 1 - strlen (reasons[i].text));
        Case c = { state,
                   &after,
                   step.card,
                   seat,
                   &state->table.cars[seat],
                   &state->table.cars[rival],
                   &after.table.cars[seat],
                   &after.table.cars[rival],
                   detail };

        if (!reasons[i].is_true (&c))
          g_error ("Untrue: %s", line);
        reasons[i].uses++;
        return;
      }
  g_error ("Unknown reason: %s", line);
}

static void
check_all_steps (const InterstateState *state, gpointer data)
{
  InterstateStep steps[INTERSTATE_MAX_STEPS];
  InterstateView view;

  if (state->table.phase != INTERSTATE_PLAYING)
    return;

  interstate_view (state, state->table.seat, &view);
  for (guint i = interstate_legal (&view.table, &view.hand, steps); i-- > 0;)
    {
      g_autofree char *line =
          interstate_game.explain (&view, &(MmTurn){ 1, { interstate_step_pack (steps[i]) } });

      check_line (state, steps[i], line);
    }
}

static void
test_reasons (void)
{
  for (guint game = 0; game < 60; game++)
    race_run (&(Race){ { MM_PLAYER_EASY, MM_PLAYER_EXPERT }, 0, game % RACE_N_OPTION_SETS }, game,
              check_all_steps, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (reasons[i].uses == 0)
      g_error ("Never given: %s", reasons[i].text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/explain/every-reason-is-true", test_reasons);
  return g_test_run ();
}
