#include "pirates-lookout.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"
#include "pirates-check.h"
#include "pirates-notation.h"

G_GNUC_PRINTF (2, 3)
static void
say (GString *report, const char *format, ...)
{
  va_list arguments;

  if (report->len > 0)
    g_string_append_c (report, ' ');
  va_start (arguments, format);
  g_string_append_vprintf (report, format, arguments);
  va_end (arguments);
}

char *
pirates_describe_pieces_held (guint pieces)
{
  guint count = mm_bits_count (pieces);

  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Holds %u map piece.", "Holds %u map pieces.", count), count);
}

static void
report_ship (GString *report, const PiratesShip *ship, const char *owner)
{
  g_autofree char *pieces = pirates_describe_pieces_held (ship->pieces);

  say (report,
       /* Translators: a point, a pirate, the hits that the ship can still take, and when new. */
       ship->kind == ITEM_SLOOP ? _ ("%s: sloop of %s, hull %d of %d.")
                                /* Translators: as for the sloop. */
                                : _ ("%s: schooner of %s, hull %d of %d."),
       pirates_point_name (ship->at).text, owner, ship->hull, pirates_full_hull (ship->kind));
  if (!ship->armed)
    say (report, _ ("This ship is unarmed."));
  if (ship->pieces != 0)
    say (report, "%s", pieces);
}

static void
report_action (GString *report, const PiratesIntent *intent, const PiratesPreview *preview)
{
  PiratesPointName name = pirates_point_name (preview->at);
  gboolean sloop = preview->ship.kind == ITEM_SLOOP;
  g_autofree char *price =
      mm_format_money (pirates_price (pirates_weapon_for (preview->ship.kind)));

  if (intent->held == PIRATES_NOWHERE)
    /* Translators: %s is a point, such as h8. */
    say (report, sloop ? _ ("%s: launch a sloop.") : _ ("%s: launch a schooner."), name.text);
  else if (intent->held == preview->at)
    /* Translators: %s is a point, such as h8. */
    say (report, _ ("%s: put the ship back."), name.text);
  else
    /* Translators: %s is a point, such as h8. */
    say (report, _ ("%s: sail here."), name.text);

  if (preview->arming == ARMING_BUYS)
    /* Translators: what a move would do. %s is an amount of money. */
    say (report, sloop ? _ ("Buys it a cannon for %s.") : _ ("Buys it a fire gun for %s."), price);
  else if (preview->arming == ARMING_DECOY)
    say (report, _ ("Unarmed, it will be only a decoy."));
  else if (preview->arming == ARMING_TOO_POOR)
    say (report, _ ("You cannot pay for a weapon, so it will be only a decoy."));
}

static void
report_map (GString *report, const PiratesTable *table, PiratesPoint at)
{
  gboolean piece = FALSE;

  for (guint i = 0; i < PIRATES_PIECES; i++)
    piece |= table->pieces[i].at == at;
  if (piece)
    say (report, _ ("A map piece lies here."));
  if (table->treasure == at)
    say (report, _ ("The X marks this spot."));
}

static void
report_battle (GString *report, const PiratesPreview *preview)
{
  guint prizes = 2 * preview->n_captures;
  g_autofree char *reward = mm_format_money ((int) preview->n_captures * PIRATES_CAPTURE_REWARD);

  if (prizes > 0)
    say (report,
         /* Translators: what a move would do. %s is an amount of money. */
         g_dngettext (GETTEXT_PACKAGE, "Captures %u ship and %s!", "Captures %u ships and %s!",
                      prizes),
         prizes, reward);
  for (guint i = 0; i < preview->n_risks; i++)
    /* Translators: %s is a point, such as h8. */
    say (report, _ ("An enemy arriving at %s would capture it!"),
         pirates_point_name (preview->risks[i].to).text);
  if (preview->n_targets > 0)
    say (report,
         g_dngettext (GETTEXT_PACKAGE, "Has %u target in range.", "Has %u targets in range.",
                      preview->n_targets),
         preview->n_targets);
  if (preview->n_threats > 0)
    say (report,
         g_dngettext (GETTEXT_PACKAGE, "%u enemy ship can fire on it.",
                      "%u enemy ships can fire on it.", preview->n_threats),
         preview->n_threats);
}

char *
pirates_lookout_report (const PiratesTable *table, const PiratesIntent *intent,
                        const PiratesPreview *preview, const char *const *names)
{
  GString *report = g_string_new (NULL);
  const PiratesShip *ship = pirates_ship_at (table, preview->at);

  if (preview->acts)
    report_action (report, intent, preview);
  else if (ship != NULL)
    report_ship (report, ship, names[ship->seat]);
  else
    /* Translators: %s is a point, such as h8. */
    say (report, _ ("%s: open water."), pirates_point_name (preview->at).text);

  report_map (report, table, preview->at);
  report_battle (report, preview);
  if (!preview->acts && ship == NULL && intent != NULL)
    say (report, "%s", pirates_why_not (table, pirates_intent_get_step (intent, preview->at)));
  return g_string_free (report, FALSE);
}

static void
report_pirate (GString *report, const PiratesTable *table, guint seat, const char *name)
{
  const PiratesPirate *pirate = &table->pirates[seat];
  guint schooners = pirate->afloat[ITEM_SCHOONER];
  g_autofree char *cash = mm_format_money (pirate->cash);

  say (report,
       /* Translators: said by a screen reader: a pirate, an amount of money, a count. */
       g_dngettext (GETTEXT_PACKAGE, "%s has %s and %u schooner afloat.",
                    "%s has %s and %u schooners afloat.", schooners),
       name, cash, schooners);
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == seat && (ship->kind == ITEM_SLOOP || ship->pieces != 0))
      report_ship (report, ship, name);
}

char *
pirates_lookout_survey (const PiratesView *view, const char *const *names)
{
  const PiratesTable *table = &view->table;
  GString *report = g_string_new (NULL);

  say (report, _ ("Round %u"), table->round);
  for (guint i = 0; i < table->n_seats; i++)
    {
      guint seat = (view->seat + i) % table->n_seats;

      if (!table->pirates[seat].in)
        continue;
      g_string_append_c (report, '\n');
      report_pirate (report, table, seat, names[seat]);
    }
  return g_string_free (report, FALSE);
}

char *
pirates_lookout_prompt (const PiratesTable *table, const PiratesIntent *intent, const char *name)
{
  const PiratesPirate *pirate = &table->pirates[table->seat];

  if (pirates_must_pass (table))
    /* Translators: %s is the pirate who is spoken to. */
    return g_strdup_printf (_ ("%s, there is no room for your sloop: pass."), name);
  if (intent->held != PIRATES_NOWHERE)
    /* Translators: %s is the pirate who is spoken to. */
    return g_strdup_printf (_ ("%s, sail to a ring, or put the ship back."), name);
  if (pirate->afloat[ITEM_SLOOP] == 0)
    /* Translators: %s is the pirate who is spoken to. */
    return g_strdup_printf (_ ("%s, launch your sloop on any free point."), name);
  if (pirate->stock[intent->kind] == 0)
    /* Translators: %s is the pirate who is spoken to. */
    return g_strdup_printf (_ ("Round %u: %s, move a ship, or trade for more."), table->round,
                            name);
  /* Translators: %s is the pirate who is spoken to. */
  return g_strdup_printf (_ ("Round %u: %s, launch a ship, move one, or trade."), table->round,
                          name);
}

char *
pirates_lookout_dup_tag (const PiratesPreview *preview)
{
  if (preview->arming == ARMING_READY)
    return NULL;
  if (preview->arming == ARMING_BUYS)
    return mm_format_money (pirates_price (pirates_weapon_for (preview->ship.kind)));
  /* Translators: a small warning under a ship that would be launched with no weapon. */
  return g_strdup (_ ("Unarmed!"));
}
