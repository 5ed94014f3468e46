#include "interstate-words.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"

static const char *
why_stopped (InterstateStatus status)
{
  switch (status)
    {
    case STATUS_NAIL:
      return _ ("You have a flat tire to change first");
    case STATUS_SYPHON:
      return _ ("You have an empty tank to fill first");
    case STATUS_FENDER:
      return _ ("You have a dented car to fix first");
    default:
      return _ ("You need a Roll before you can drive");
    }
}

static char *
why_no_mileage (const InterstateCar *car, InterstateCard card)
{
  guint miles = interstate_card_miles[card];

  if (car->status != STATUS_ROLLING)
    return g_strdup (why_stopped (car->status));
  if (car->limited && miles > INTERSTATE_LIMIT_MILES)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u mile is over your speed limit",
                                         "%u miles is over your speed limit", miles),
                            miles);
  if (card == CARD_200 && car->two_hundreds == INTERSTATE_MAX_200S)
    return g_strdup (_ ("You have already used this round’s two 200s"));
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u mile would take you past the finish",
                                       "%u miles would take you past the finish", miles),
                          miles);
}

static char *
why_no_hazard (const InterstateCar *rival, InterstateCard hazard)
{
  InterstateCard safety = interstate_safety_for (hazard);

  if (interstate_cards_have (rival->safeties, safety))
    /* Translators: %s is the name of a safety card. */
    return g_strdup_printf (_ ("Your rival is protected by %s"), interstate_card_get_name (safety));
  if (rival->status != STATUS_ROLLING)
    return g_strdup (_ ("Hazards only work on a rival who is rolling"));
  return g_strdup (_ ("Your rival is already under a speed limit"));
}

char *
interstate_why_not (const InterstateTable *table, guint seat, InterstateCard card)
{
  const InterstateCar *car = &table->cars[seat];

  if (interstate_cards_have (interstate_playable (table, seat), card))
    return NULL;

  switch (card)
    {
    case CARD_TIRE:
      return g_strdup (_ ("You have no flat tire"));
    case CARD_FUEL:
      return g_strdup (_ ("Your tank is not empty"));
    case CARD_FIX:
      return g_strdup (_ ("Your car needs no fixing"));
    case CARD_END_LIMIT:
      return g_strdup (_ ("You are not under a speed limit"));
    case CARD_ROLL:
      return g_strdup (car->status == STATUS_ROLLING ? _ ("You are already rolling")
                                                     : why_stopped (car->status));
    default:
      /* A wild always has a use: a repair, a Roll or 25 miles. */
      return interstate_cards_have (CARDS_HAZARD, card)
                 ? why_no_hazard (&table->cars[interstate_rival (seat)], card)
                 : why_no_mileage (car, card);
    }
}

gboolean
interstate_check (const InterstateState *state, InterstateStep step, GError **error)
{
  const InterstateTable *table = &state->table;
  InterstateCard held = step.verb == INTERSTATE_WILD ? CARD_WILD : step.card;
  g_autofree char *reason = NULL;

  if (table->phase != INTERSTATE_PLAYING)
    {
      if (step.verb != INTERSTATE_DRAW)
        return mm_fail (error, MM_ERROR_ILLEGAL, _ ("A card must be drawn first"));
      if (interstate_deck_count (&state->deck, step.card) == 0)
        /* Translators: %s is the name of a card. */
        return mm_fail (error, MM_ERROR_ILLEGAL, _ ("The deck holds no more of the card “%s”"),
                        interstate_card_get_name (step.card));
      return TRUE;
    }

  if (step.verb == INTERSTATE_DRAW)
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("A card must be played or discarded first"));
  if (state->hands[table->seat].counts[held] == 0)
    /* Translators: %s is the name of a card. */
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("The card “%s” is not in your hand"),
                    interstate_card_get_name (held));
  if (step.verb == INTERSTATE_DISCARD)
    return TRUE;
  if (step.verb == INTERSTATE_PLAY && step.card == CARD_WILD)
    return mm_fail (error, MM_ERROR_ILLEGAL, _ ("Choose the card that the wild stands for"));
  if (step.verb == INTERSTATE_WILD && !interstate_cards_have (CARDS_WILD_CHOICE, step.card))
    return mm_fail (error, MM_ERROR_ILLEGAL,
                    _ ("A wild cannot stand for a safety, a 200 or a wild"));

  reason = interstate_why_not (table, table->seat, step.card);
  return reason == NULL || mm_fail (error, MM_ERROR_ILLEGAL, "%s", reason);
}

static char *
describe_play (InterstateEvent event, const char *name, const char *rival)
{
  const char *card = interstate_card_get_name (event.card);
  gboolean hazard = interstate_cards_have (CARDS_HAZARD, event.card);

  if (event.wild && hazard)
    /* Translators: a driver, a hazard card, the other driver. */
    return g_strdup_printf (_ ("%s plays a wild as %s on %s."), name, card, rival);
  if (event.wild)
    /* Translators: a driver, a card. */
    return g_strdup_printf (_ ("%s plays a wild as %s."), name, card);
  if (hazard)
    /* Translators: a driver, a hazard card, the other driver. */
    return g_strdup_printf (_ ("%s plays %s on %s."), name, card, rival);
  if (event.amount > 0)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%s drives %u mile.", "%s drives %u miles.", event.amount),
        name, event.amount);
  /* Translators: a driver, a card. */
  return g_strdup_printf (_ ("%s plays %s."), name, card);
}

char *
interstate_describe_event (MmEvent packed, const char *const *names)
{
  InterstateEvent event = interstate_event_unpack (packed);
  const char *name = names[event.seat];
  g_autofree char *points = NULL;

  switch (event.kind)
    {
    case INTERSTATE_EVENT_SHUFFLED:
      return g_strdup_printf (_ ("Round %u is dealt, and %s starts."), event.amount, name);
    case INTERSTATE_EVENT_PLAYED:
      return describe_play (event, name, names[interstate_rival (event.seat)]);
    case INTERSTATE_EVENT_DISCARDED:
      /* Translators: a driver, a card. */
      return g_strdup_printf (_ ("%s discards %s."), name, interstate_card_get_name (event.card));
    case INTERSTATE_EVENT_BONUS:
      return g_strdup_printf (_ ("%s earns a Point Bonus of %u."), name, INTERSTATE_BONUS_POINTS);
    case INTERSTATE_EVENT_TRIP_COMPLETED:
      return g_strdup_printf (_ ("%s completes the trip."), name);
    case INTERSTATE_EVENT_CARDS_RAN_OUT:
      return g_strdup (_ ("The cards have run out."));
    case INTERSTATE_EVENT_SCORED:
      points = mm_format_number (event.amount);
      /* Translators: a driver, a number. */
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s scores %s point.",
                                           "%s scores %s points.", event.amount),
                              name, points);
    case INTERSTATE_EVENT_WON:
      return g_strdup_printf (_ ("%s wins the race."), name);
    case INTERSTATE_EVENT_TIED:
      return g_strdup (_ ("The race ends in a tie."));
    case INTERSTATE_EVENT_DEALT:
    case INTERSTATE_EVENT_DREW:
      break;
    }
  return NULL;
}
