#include "pirates-preview.h"

#include "pirates-check.h"

PiratesStep
pirates_intent_get_step (const PiratesIntent *intent, PiratesPoint at)
{
  return pirates_step_unpack (intent->held != PIRATES_NOWHERE
                                  ? pirates_step_move (intent->held, at)
                                  : pirates_step_place (intent->kind, at));
}

PiratesArming
pirates_intent_get_arming (const PiratesIntent *intent, const PiratesTable *table)
{
  const PiratesShip *held = pirates_ship_at (table, intent->held);
  const PiratesPirate *pirate = &table->pirates[table->seat];
  PiratesItem weapon = pirates_weapon_for (held != NULL ? held->kind : intent->kind);

  if ((held != NULL && held->armed) || pirate->stock[weapon] > 0)
    return ARMING_READY;
  if (pirate->cash < pirates_price (weapon))
    return ARMING_TOO_POOR;
  return intent->decoy ? ARMING_DECOY : ARMING_BUYS;
}

/* Whether the owner of `anchor` could bring another ship to an empty point. */
static gboolean
can_close_trap (const PiratesTable *table, const PiratesShip *anchor, PiratesPoint point)
{
  const PiratesPirate *pirate = &table->pirates[anchor->seat];

  if (pirate->stock[ITEM_SLOOP] + pirate->stock[ITEM_SCHOONER] > 0
      || pirate->cash >= PIRATES_SCHOONER_PRICE)
    return TRUE;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == anchor->seat && ship != anchor
        && pirates_distance (ship->at, point) <= pirates_reach (ship->kind))
      return TRUE;
  return FALSE;
}

static void
find_risks (const PiratesTable *table, const PiratesShip *ship, PiratesPreview *preview)
{
  for (guint direction = 0; direction < N_DIRECTIONS; direction++)
    {
      const PiratesShip *mate = pirates_ship_at (table, pirates_advance (ship->at, direction, 1));
      PiratesPoint ends[] = { pirates_advance (ship->at, direction, -1),
                              pirates_advance (ship->at, direction, 2) };

      if (mate == NULL || mate->seat != ship->seat)
        continue;

      for (guint end = 0; end < G_N_ELEMENTS (ends); end++)
        {
          const PiratesShip *anchor = pirates_ship_at (table, ends[end]);
          PiratesPoint gap = ends[1 - end];

          if (anchor != NULL && anchor->seat != ship->seat && pirates_is_empty (table, gap)
              && can_close_trap (table, anchor, gap))
            preview->risks[preview->n_risks++] = (PiratesLine){ anchor->at, gap };
        }
    }
}

static void
survey (const PiratesTable *table, PiratesPreview *preview)
{
  const PiratesShip *ship = pirates_ship_at (table, preview->at);

  if (ship == NULL)
    return;

  preview->ship = *ship;
  if (ship->armed)
    preview->n_targets = pirates_targets (table, ship, preview->targets);
  for (const PiratesShip *other = table->ships; other < table->ships + table->n_ships; other++)
    if (other->seat != ship->seat && other->armed
        && pirates_in_range (other->kind, other->at, ship->at))
      preview->threats[preview->n_threats++] = other->at;
  find_risks (table, ship, preview);
}

static void
try_turn (const PiratesView *view, PiratesPreview *preview)
{
  MmRandom random = { 0 };
  MmEvents events = { 0 };
  PiratesState state;

  /* The hiding places that this makes up change no ship's fate. */
  pirates_view_sample (view, &random, &state);
  for (guint i = 0; i < preview->turn.len; i++)
    pirates_apply (&state, pirates_step_unpack (preview->turn.steps[i]), &events);

  for (guint i = 0; i < events.len; i++)
    {
      PiratesEvent event = pirates_event_unpack (events.items[i]);

      if (event.kind == PIRATES_EVENT_CAPTURED)
        preview->captures[preview->n_captures++] = (PiratesLine){ event.from, event.to };
    }
  survey (&state.table, preview);
}

void
pirates_preview (const PiratesView *view, const PiratesIntent *intent, PiratesPoint at,
                 PiratesPreview *preview)
{
  const PiratesTable *table = &view->table;
  const PiratesShip *held;

  *preview = (PiratesPreview){ .at = at };
  preview->acts = intent != NULL && at != PIRATES_NOWHERE
                  && pirates_why_not (table, pirates_intent_get_step (intent, at)) == NULL;
  if (!preview->acts)
    {
      survey (table, preview);
      return;
    }

  held = pirates_ship_at (table, intent->held);
  preview->arming = pirates_intent_get_arming (intent, table);
  if (preview->arming == ARMING_BUYS)
    mm_turn_add (&preview->turn,
                 pirates_step_buy (pirates_weapon_for (held != NULL ? held->kind : intent->kind)));
  mm_turn_add (&preview->turn, pirates_step_pack (pirates_intent_get_step (intent, at)));
  try_turn (view, preview);
}
