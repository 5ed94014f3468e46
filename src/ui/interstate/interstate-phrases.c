#include "interstate-phrases.h"

#include <glib/gi18n-lib.h>

#include "interstate-words.h"
#include "mm-locale.h"

const char *
interstate_leg_get_name (guint round)
{
  static const char *const names[INTERSTATE_ROUNDS] = {
    /* Translators: the five legs of a drive across America, one for each round. */
    NC_ ("leg", "Atlantic Coast"), NC_ ("leg", "Farm Country"),  NC_ ("leg", "Great Plains"),
    NC_ ("leg", "Red Desert"),     NC_ ("leg", "Pacific Coast"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "leg", names[round - 1]);
}

char *
interstate_phrase_round (guint round)
{
  return g_strdup_printf (_ ("Round %u of %u"), round, INTERSTATE_ROUNDS);
}

const char *
interstate_status_get_name (InterstateStatus status)
{
  static const char *const names[] = {
    [STATUS_NAIL] = NC_ ("car status", "Flat tire"),
    [STATUS_SYPHON] = NC_ ("car status", "Out of fuel"),
    [STATUS_FENDER] = NC_ ("car status", "Dented"),
    [STATUS_STOP] = NC_ ("car status", "Stopped"),
    [STATUS_WAITING] = NC_ ("car status", "Needs a Roll"),
    [STATUS_ROLLING] = NC_ ("car status", "Rolling"),
  };

  return g_dpgettext2 (GETTEXT_PACKAGE, "car status", names[status]);
}

char *
interstate_phrase_driver (const InterstateTable *table, guint seat, const char *name)
{
  const InterstateCar *car = &table->cars[seat];
  g_autofree char *score = mm_format_number ((int) interstate_standing (table, seat));
  GString *text = g_string_new (name);

  g_string_append_c (text, '\n');
  g_string_append_printf (text, g_dngettext (GETTEXT_PACKAGE, "%u mile", "%u miles", car->miles),
                          car->miles);
  g_string_append_printf (text, "\n%s\n", interstate_status_get_name (car->status));
  if (car->limited)
    g_string_append_printf (text, "%s\n", interstate_card_get_name (CARD_LIMIT));
  MM_FOR_EACH_BIT (safety, car->safeties)
    g_string_append_printf (text, "%s\n", interstate_card_get_name (safety));
  /* Translators: how many 200-mile cards a driver has played, and how many a round allows. */
  g_string_append_printf (text, _ ("200s used: %u of %u"), car->two_hundreds, INTERSTATE_MAX_200S);
  g_string_append_c (text, '\n');
  /* Translators: %s is a number of points. */
  g_string_append_printf (text, _ ("Score: %s"), score);
  return g_string_free (text, FALSE);
}

static char *
phrase_gap (int lead)
{
  guint miles = ABS (lead);

  if (lead == 0)
    return g_strdup (_ ("The cars are level"));
  if (lead > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Your rival is %u mile behind",
                                         "Your rival is %u miles behind", miles),
                            miles);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Your rival is %u mile ahead",
                                       "Your rival is %u miles ahead", miles),
                          miles);
}

char *
interstate_phrase_road (const InterstateView *view)
{
  const InterstateCar *cars = view->table.cars;
  g_autofree char *round = interstate_phrase_round (view->table.round);
  g_autofree char *gap =
      phrase_gap (cars[view->seat].miles - cars[interstate_rival (view->seat)].miles);

  return g_strjoin ("\n", round, interstate_leg_get_name (view->table.round), gap, NULL);
}

char *
interstate_phrase_piles (const InterstateTable *table)
{
  GString *text = g_string_new (NULL);

  g_string_append_printf (text,
                          g_dngettext (GETTEXT_PACKAGE, "%u card in the deck",
                                       "%u cards in the deck", table->deck_size),
                          table->deck_size);
  if (table->top_discard != CARD_NONE)
    {
      g_string_append_c (text, '\n');
      /* Translators: %s is the name of a card. */
      g_string_append_printf (text, _ ("Last discard: %s"),
                              interstate_card_get_name (table->top_discard));
    }
  return g_string_free (text, FALSE);
}

char *
interstate_phrase_prospect (const InterstateView *view, InterstateCard card)
{
  char *refusal = interstate_why_not (&view->table, view->seat, card);

  if (refusal != NULL)
    return refusal;
  if (interstate_cards_have (interstate_bonus_safeties (&view->table.cars[view->seat]), card))
    /* Translators: said of a safety card; %u is a number of points. */
    return g_strdup_printf (_ ("Play it now for a Point Bonus of %u"), INTERSTATE_BONUS_POINTS);
  /* Translators: said of a card. */
  return g_strdup (_ ("Can be played"));
}

MmLogWeight
interstate_weigh_event (MmEvent packed)
{
  InterstateEvent event = interstate_event_unpack (packed);

  switch (event.kind)
    {
    case INTERSTATE_EVENT_PLAYED:
      return interstate_cards_have (CARDS_HAZARD | CARDS_SAFETY, event.card) ? MM_LOG_NEWS
                                                                             : MM_LOG_PLAIN;
    case INTERSTATE_EVENT_TRIP_COMPLETED:
    case INTERSTATE_EVENT_CARDS_RAN_OUT:
    case INTERSTATE_EVENT_WON:
    case INTERSTATE_EVENT_TIED:
      return MM_LOG_NEWS;
    case INTERSTATE_EVENT_BONUS:
    case INTERSTATE_EVENT_SCORED:
      return MM_LOG_ASIDE;
    default:
      return MM_LOG_PLAIN;
    }
}
