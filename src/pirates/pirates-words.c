/* Each kind of ship has whole sentences of its own, as their genders differ between languages. */
#include "pirates-words.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"
#include "pirates-notation.h"

/* An event, with its parts ready to print. */
typedef struct
{
  PiratesEvent event;
  const char *name;
  const char *other;
  const char *from;
  const char *to;
  gboolean sloop;
} Report;

const char *
pirates_item_get_name (PiratesItem item)
{
  static const char *const names[N_ITEMS] = { NC_ ("item", "Sloop"), NC_ ("item", "Schooner"),
                                              NC_ ("item", "Cannon"), NC_ ("item", "Fire Gun") };

  return g_dpgettext2 (GETTEXT_PACKAGE, "item", names[item]);
}

const char *
pirates_odds_get_name (PiratesOdds odds)
{
  static const char *const names[] = { NC_ ("odds", "Never"), NC_ ("odds", "Seldom"),
                                       NC_ ("odds", "Occasionally"), NC_ ("odds", "Frequently") };

  return g_dpgettext2 (GETTEXT_PACKAGE, "odds", names[odds]);
}

static char *
describe_purchase (const Report *r)
{
  switch (r->event.item)
    {
    case ITEM_SLOOP:
      return g_strdup_printf (_ ("%s buys a sloop."), r->name);
    case ITEM_SCHOONER:
      return g_strdup_printf (_ ("%s buys a schooner."), r->name);
    case ITEM_CANNON:
      return g_strdup_printf (_ ("%s buys a cannon."), r->name);
    default:
      return g_strdup_printf (_ ("%s buys a fire gun."), r->name);
    }
}

static char *
describe_option (const Report *r)
{
  if (r->event.amount == PIRATES_OPTION_ODDS)
    /* Translators: %s is Never, Seldom, Occasionally or Frequently. */
    return g_strdup_printf (_ ("The sea’s odds are now set to “%s”."),
                            pirates_odds_get_name (r->event.value));
  return g_strdup (r->event.value ? _ ("The map’s hiding places are now marked.")
                                  : _ ("The map’s hiding places are no longer marked."));
}

static char *
describe_launch (const Report *r)
{
  if (r->event.value)
    return g_strdup_printf (r->sloop ? _ ("%s launches a sloop at %s.")
                                     : _ ("%s launches a schooner at %s."),
                            r->name, r->to);
  return g_strdup_printf (r->sloop ? _ ("%s launches an unarmed sloop at %s.")
                                   : _ ("%s launches an unarmed schooner at %s."),
                          r->name, r->to);
}

static char *
describe_wave (const Report *r)
{
  if (r->name == NULL)
    return g_strdup_printf (_ ("A wave rolls through empty water at %s."), r->from);
  if (r->event.from == r->event.to)
    return g_strdup_printf (_ ("A wave rocks the ship of %s at %s, but cannot move it."), r->name,
                            r->from);
  return g_strdup_printf (_ ("A wave pushes the ship of %s from %s to %s."), r->name, r->from,
                          r->to);
}

static char *
describe_reward (const Report *r)
{
  g_autofree char *money = NULL;

  switch (r->event.kind)
    {
    case PIRATES_EVENT_CAPTURED:
      money = mm_format_money (PIRATES_CAPTURE_REWARD);
      /* Translators: a pirate, another pirate, two points, an amount of money. */
      return g_strdup_printf (_ ("%s captures the ships of %s at %s and %s, and gains %s."),
                              r->name, r->other, r->from, r->to, money);
    case PIRATES_EVENT_SUNK:
      money = mm_format_money (PIRATES_SINKING_REWARD);
      return g_strdup_printf (r->sloop ? _ ("%s sinks the sloop of %s at %s, and gains %s.")
                                       : _ ("%s sinks the schooner of %s at %s, and gains %s."),
                              r->name, r->other, r->to, money);
    default:
      money = mm_format_money (PIRATES_TREASURE_REWARD);
      /* Translators: a pirate, a point, an amount of money. */
      return g_strdup_printf (_ ("%s raises the treasure at %s, and gains %s!"), r->name, r->to,
                              money);
    }
}

static char *
describe_pieces (const Report *r)
{
  guint count = mm_bits_count (r->event.value);

  switch (r->event.kind)
    {
    case PIRATES_EVENT_PIECES_FOUND:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s finds %u map piece at %s.",
                                           "%s finds %u map pieces at %s.", count),
                              r->name, count, r->to);
    case PIRATES_EVENT_PIECES_SEIZED:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s takes %u map piece from %s.",
                                           "%s takes %u map pieces from %s.", count),
                              r->name, count, r->other);
    default:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u map piece floats free at %s.",
                                           "%u map pieces float free at %s.", count),
                              count, r->to);
    }
}

static char *
describe (const Report *r)
{
  switch (r->event.kind)
    {
    case PIRATES_EVENT_FIRST:
      return g_strdup_printf (_ ("%s is drawn to move first."), r->name);
    case PIRATES_EVENT_OPTION:
      return describe_option (r);
    case PIRATES_EVENT_BOUGHT:
      return describe_purchase (r);
    case PIRATES_EVENT_PLACED:
      return describe_launch (r);
    case PIRATES_EVENT_MOVED:
      return g_strdup_printf (r->sloop ? _ ("%s sails a sloop from %s to %s.")
                                       : _ ("%s sails a schooner from %s to %s."),
                              r->name, r->from, r->to);
    case PIRATES_EVENT_PUT_BACK:
      return g_strdup_printf (_ ("%s stays put at %s."), r->name, r->to);
    case PIRATES_EVENT_ARMED:
      return g_strdup_printf (r->sloop ? _ ("%s mounts a cannon on the sloop at %s.")
                                       : _ ("%s mounts a fire gun on the schooner at %s."),
                              r->name, r->to);
    case PIRATES_EVENT_PASSED:
      return g_strdup_printf (_ ("%s has no move, and passes."), r->name);
    case PIRATES_EVENT_SHOT:
      /* Translators: a pirate, a point, another pirate, a point. */
      return g_strdup_printf (_ ("%s fires from %s and hits %s at %s."), r->name, r->from, r->other,
                              r->to);
    case PIRATES_EVENT_CAPTURED:
    case PIRATES_EVENT_SUNK:
    case PIRATES_EVENT_TREASURE:
      return describe_reward (r);
    case PIRATES_EVENT_LOST_AT_SEA:
      return g_strdup_printf (r->sloop ? _ ("%s loses a sloop to the sea at %s.")
                                       : _ ("%s loses a schooner to the sea at %s."),
                              r->name, r->to);
    case PIRATES_EVENT_WAVE:
      return describe_wave (r);
    case PIRATES_EVENT_WHALE:
      return r->name == NULL
                 ? g_strdup_printf (_ ("A whale surfaces in empty water at %s."), r->to)
                 : g_strdup_printf (_ ("A whale strikes the ship of %s at %s."), r->name, r->to);
    case PIRATES_EVENT_VORTEX:
      return r->name == NULL ? g_strdup_printf (_ ("A vortex swirls in empty water at %s."), r->to)
                             : g_strdup_printf (_ ("A vortex opens under the ship of %s at %s."),
                                                r->name, r->to);
    case PIRATES_EVENT_PIECES_FOUND:
    case PIRATES_EVENT_PIECES_SEIZED:
    case PIRATES_EVENT_PIECES_ADRIFT:
      return describe_pieces (r);
    case PIRATES_EVENT_X_SHOWN:
      return g_strdup_printf (_ ("%s holds the whole map: the X is at %s!"), r->name, r->to);
    case PIRATES_EVENT_NEW_SLOOP:
      return g_strdup_printf (_ ("%s pays for a new sloop, which has no cannon yet."), r->name);
    case PIRATES_EVENT_OUT:
      return g_strdup_printf (_ ("%s has no sloop left, and is out."), r->name);
    case PIRATES_EVENT_OUT_OF_ROUNDS:
      return g_strdup (_ ("The last round is over, so wealth decides."));
    case PIRATES_EVENT_WON:
      return g_strdup_printf (_ ("%s wins and rules the sea."), r->name);
    }
  g_return_val_if_reached (NULL);
}

char *
pirates_describe_event (MmEvent packed, const char *const *names)
{
  PiratesEvent event = pirates_event_unpack (packed);
  PiratesPointName from = pirates_point_name (event.from);
  PiratesPointName to = pirates_point_name (event.to);
  Report report = {
    .event = event,
    .name = event.seat == PIRATES_NO_SEAT ? NULL : names[event.seat],
    .other = names[event.other],
    .from = from.text,
    .to = to.text,
    .sloop = event.item == ITEM_SLOOP,
  };

  return describe (&report);
}
