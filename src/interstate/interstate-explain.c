#include "interstate-explain.h"

#include <glib/gi18n-lib.h>

static InterstateTable
try_step (const InterstateView *view, InterstateStep step)
{
  InterstateState state = { view->table };

  state.hands[view->seat] = view->hand;
  interstate_apply (&state, step, NULL);
  return state.table;
}

static gboolean
is_unseen (const InterstateView *view, InterstateCard card)
{
  return interstate_view_count_unseen (view, card) > 0;
}

static char *
explain_mileage (const InterstateView *view, const InterstateTable *after, const char *name)
{
  guint to_go = interstate_miles_to_go (&after->cars[view->seat]);

  if (to_go == 0 && interstate_winners (after) == MM_BIT (view->seat))
    /* Translators: %s is a mileage card. */
    return g_strdup_printf (_ ("Play %s: it completes the trip and wins the game."), name);
  if (to_go == 0)
    /* Translators: %s is a mileage card. */
    return g_strdup_printf (_ ("Play %s: it completes the trip."), name);
  if (view->table.cars[view->seat].miles == 0)
    /* Translators: %s is a mileage card. A shutout is the bonus for holding a rival to 0 miles. */
    return g_strdup_printf (_ ("Play %s: your first miles save you from a shutout."), name);
  /* Translators: %s is a mileage card. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Play %s: it leaves you %u mile to go.",
                                       "Play %s: it leaves you %u miles to go.", to_go),
                          name, to_go);
}

static char *
explain_hazard (const InterstateView *view, InterstateCard hazard, const char *name)
{
  guint to_go = interstate_miles_to_go (&view->table.cars[interstate_rival (view->seat)]);

  if (hazard == CARD_LIMIT)
    /* Translators: %s is the Speed Limit card. */
    return g_strdup_printf (_ ("Play %s: it holds your rival to 50 miles a turn."), name);
  if (!is_unseen (view, interstate_repair_for (hazard))
      && !is_unseen (view, interstate_safety_for (hazard)) && !is_unseen (view, CARD_WILD))
    /* Translators: %s is a hazard card. */
    return g_strdup_printf (_ ("Play %s: no card is left that could get your rival going again."),
                            name);
  /* Translators: %s is a hazard card. */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                       "Play %s: it stops your rival with %u mile to go.",
                                       "Play %s: it stops your rival with %u miles to go.", to_go),
                          name, to_go);
}

static char *
explain_remedy (const InterstateCar *car, const InterstateCar *after, InterstateCard card,
                const char *name)
{
  if (after->bonuses > car->bonuses)
    /* Translators: a safety card, then a hazard card. */
    return g_strdup_printf (_ ("Play %s: it undoes %s and earns a Point Bonus."), name,
                            interstate_card_get_name (after->limited < car->limited
                                                          ? CARD_LIMIT
                                                          : (InterstateCard) car->status));
  if (car->status != STATUS_ROLLING && after->status == STATUS_ROLLING)
    /* Translators: %s is a card. */
    return g_strdup_printf (_ ("Play %s: it gets you rolling."), name);
  if (card == CARD_END_LIMIT)
    /* Translators: %s is a card. */
    return g_strdup_printf (_ ("Play %s: it lifts your speed limit."), name);
  if (interstate_cards_have (CARDS_REPAIR, card))
    /* Translators: %s is a repair card, and Roll is the name of a card. */
    return g_strdup_printf (_ ("Play %s: after that, a Roll will get you going."), name);
  /* Translators: %s is a safety card. */
  return g_strdup_printf (_ ("Play %s: a safety scores 100 points, but only once it is played."),
                          name);
}

static char *
explain_play (const InterstateView *view, InterstateStep step)
{
  InterstateTable after = try_step (view, step);
  const char *card = interstate_card_get_name (step.card);
  g_autofree char *name =
      step.verb == INTERSTATE_WILD
          /* Translators: the name of a wild card that stands for the card %s. It takes the place of
             a card's name in hints such as "Play %s: it gets you rolling." */
          ? g_strdup_printf (C_ ("card", "Wild Card as %s"), card)
          : g_strdup (card);

  if (interstate_cards_have (CARDS_MILEAGE, step.card))
    return explain_mileage (view, &after, name);
  if (interstate_cards_have (CARDS_HAZARD, step.card))
    return explain_hazard (view, step.card, name);
  return explain_remedy (&view->table.cars[view->seat], &after.cars[view->seat], step.card, name);
}

static gboolean
finishing_would_lose (const InterstateView *view)
{
  MM_FOR_EACH_BIT (card, view->hand.kinds & CARDS_MILEAGE
                             & interstate_playable (&view->table, view->seat))
    {
      InterstateTable after = try_step (view, (InterstateStep){ INTERSTATE_PLAY, card });

      if (interstate_miles_to_go (&after.cars[view->seat]) == 0)
        return interstate_winners (&after) == MM_BIT (interstate_rival (view->seat));
    }
  return FALSE;
}

/* Says why a card has no use left, or returns NULL if it may have one. */
static char *
explain_dead_card (const InterstateView *view, InterstateCard card, const char *name)
{
  InterstateCards safeties = view->table.cars[view->seat].safeties | view->hand.kinds;
  InterstateCards unplayable =
      interstate_hazards_barred_by (view->table.cars[interstate_rival (view->seat)].safeties)
      | (CARDS_MILEAGE & ~interstate_usable_mileage (&view->table, view->seat));
  InterstateCard hazard = interstate_hazard_for (card);

  if (interstate_cards_have (unplayable, card))
    /* Translators: %s is a card. */
    return g_strdup_printf (_ ("Discard %s: it can no longer be played this round."), name);
  if (!interstate_cards_have (CARDS_REPAIR, card))
    return NULL;
  if (interstate_cards_have (safeties, interstate_safety_for (hazard)))
    /* Translators: a repair card, then a safety card. */
    return g_strdup_printf (_ ("Discard %s: you do not need it, as you have %s."), name,
                            interstate_card_get_name (interstate_safety_for (hazard)));
  if (card != CARD_ROLL && !is_unseen (view, hazard)
      && !interstate_cards_have (interstate_playable (&view->table, view->seat), card))
    /* Translators: a repair card, then the hazard card that it undoes. */
    return g_strdup_printf (_ ("Discard %s: your rival can neither hold nor draw %s."), name,
                            interstate_card_get_name (hazard));
  return NULL;
}

static char *
explain_discard (const InterstateView *view, InterstateCard card)
{
  const char *name = interstate_card_get_name (card);
  InterstateCards mileage = view->hand.kinds & CARDS_MILEAGE;
  char *line;

  if (view->table.deck_size > 0 && finishing_would_lose (view))
    /* Translators: %s is a card. */
    return g_strdup_printf (_ ("Discard %s: completing the trip now would lose you the game."),
                            name);
  line = explain_dead_card (view, card, name);
  if (line != NULL)
    return line;
  if (mm_bits_count (mileage) > 1 && card == mm_bits_lowest (mileage))
    /* Translators: %s is a mileage card. */
    return g_strdup_printf (_ ("Discard %s: it is your smallest mileage card."), name);
  if (view->hand.counts[card] > 1)
    /* Translators: %s is a card. */
    return g_strdup_printf (_ ("Discard %s: you hold more than one."), name);
  if (view->table.deck_size == 0)
    /* Translators: %s is a card. */
    return g_strdup_printf (_ ("Discard %s: it leaves both cars as they are."), name);
  if (!interstate_cards_have (interstate_playable (&view->table, view->seat), card))
    /* Translators: %s is a card. */
    return g_strdup_printf (
        _ ("Discard %s: you cannot play it now, and it makes room for a new card."), name);
  /* Translators: %s is a card. */
  return g_strdup_printf (_ ("Discard %s: it makes room for a new card."), name);
}

char *
interstate_explain (const InterstateView *view, InterstateStep step)
{
  return step.verb == INTERSTATE_DISCARD ? explain_discard (view, step.card)
                                         : explain_play (view, step);
}
