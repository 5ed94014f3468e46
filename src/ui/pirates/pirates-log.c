#include "pirates-log.h"

#include <glib/gi18n-lib.h>

#include "pirates-rules.h"
#include "pirates-words.h"

static MmLogWeight
weigh (MmEvent event)
{
  switch (pirates_event_unpack (event).kind)
    {
    case PIRATES_EVENT_SHOT:
      return MM_LOG_SUMMED;
    case PIRATES_EVENT_ARMED:
    case PIRATES_EVENT_WAVE:
    case PIRATES_EVENT_WHALE:
    case PIRATES_EVENT_VORTEX:
      return MM_LOG_ASIDE;
    case PIRATES_EVENT_FIRST:
    case PIRATES_EVENT_OPTION:
    case PIRATES_EVENT_BOUGHT:
    case PIRATES_EVENT_PLACED:
    case PIRATES_EVENT_MOVED:
    case PIRATES_EVENT_PUT_BACK:
    case PIRATES_EVENT_PASSED:
      return MM_LOG_PLAIN;
    default:
      return MM_LOG_NEWS;
    }
}

static char *
describe_hits (MmEvent latest, guint hits, const char *const *names)
{
  PiratesEvent shot = pirates_event_unpack (latest);

  if (hits == 1)
    return pirates_describe_event (latest, names);
  return g_strdup_printf (
      /* Translators: a pirate, another pirate, and how many shots hit that one's ships. */
      g_dngettext (GETTEXT_PACKAGE, "%s hits %s %u time.", "%s hits %s %u times.", hits),
      names[shot.seat], names[shot.other], hits);
}

/* A line for each rival who was hit. */
static char *
sum_up_volley (const MmEvent *shots, guint n_shots, const char *const *names)
{
  GString *text = g_string_new (NULL);
  MmEvent latest[PIRATES_MAX_SEATS] = { 0 };
  guint hits[PIRATES_MAX_SEATS] = { 0 };
  guint victims = 0;

  for (guint i = 0; i < n_shots; i++)
    {
      guint victim = pirates_event_unpack (shots[i]).other;

      latest[victim] = shots[i];
      hits[victim]++;
      victims |= MM_BIT (victim);
    }
  MM_FOR_EACH_BIT (victim, victims)
    {
      g_autofree char *line = describe_hits (latest[victim], hits[victim], names);

      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
    }
  return g_string_free (text, FALSE);
}

const MmLogStyle pirates_log_style = { weigh, sum_up_volley };
