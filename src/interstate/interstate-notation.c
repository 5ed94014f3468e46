#include "interstate-notation.h"

static const char *const verbs[] = { "play", "discard", "wild", "draw", NULL };
static const char *const statuses[] = { "nail", "syphon", "fender", "stop", "waiting", "rolling" };

gboolean
interstate_parse_step (const char *const *words, MmStep *step, GError **error)
{
  guint verb;
  guint card;

  if (!mm_parse_choice (words[0], verbs, &verb, error)
      || !mm_parse_choice (words[1], interstate_card_ids, &card, error)
      || !mm_parse_end (words[2], error))
    return FALSE;

  *step = interstate_step (verb, card);
  return TRUE;
}

char *
interstate_format_step (MmStep packed)
{
  InterstateStep step = interstate_step_unpack (packed);

  return g_strconcat (verbs[step.verb], " ", interstate_card_ids[step.card], NULL);
}

static GVariant *
dump_seat (const InterstateState *state, guint seat)
{
  const InterstateCar *car = &state->table.cars[seat];
  GVariantBuilder hand = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  GVariantBuilder safeties = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);

  for (guint card = 0; card < N_CARDS; card++)
    for (guint i = 0; i < state->hands[seat].counts[card]; i++)
      g_variant_builder_add (&hand, "s", interstate_card_ids[card]);
  MM_FOR_EACH_BIT (card, car->safeties)
    g_variant_builder_add (&safeties, "s", interstate_card_ids[card]);

  return g_variant_new_parsed (
      "{'hand': %v, 'status': <%s>, 'limit': <%b>, 'safeties': %v,"
      " 'bonuses': <%u>, 'miles': <%u>, 'two_hundreds': <%u>, 'total': <%u>}",
      g_variant_builder_end (&hand), statuses[car->status], car->limited,
      g_variant_builder_end (&safeties), car->bonuses, car->miles, car->two_hundreds,
      interstate_total (&state->table, seat));
}

GVariant *
interstate_dump (const InterstateState *state)
{
  return g_variant_new_parsed ("{'turn': <%u>, 'deck': <%u>, 'seats': <[%@a{sv}, %@a{sv}]>}",
                               state->table.seat, state->table.deck_size, dump_seat (state, 0),
                               dump_seat (state, 1));
}
