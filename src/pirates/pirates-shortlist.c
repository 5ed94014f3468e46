#include "pirates-shortlist.h"

/* The most appealing plans so far, in order. */
typedef struct
{
  PiratesPlan *plans;
  float appeals[PIRATES_MAX_SHORTLIST];
  guint len;
  guint most;
  float bar;
} Shortlist;

/* How each point of open water appeals in one role. Several sorties share each role. */
typedef struct
{
  gboolean known;
  float most;
  float at[PIRATES_POINT_LIMIT];
} Soundings;

static void
admit (Shortlist *list, PiratesPlan plan, float appeal)
{
  guint rank = list->len;

  while (rank > 0 && list->appeals[rank - 1] < appeal)
    rank--;
  /* Plans of equal appeal are much alike. */
  if (rank > 0 && list->appeals[rank - 1] == appeal)
    return;

  list->len = MIN (list->len + 1, list->most);
  for (guint later = list->len - 1; later > rank; later--)
    {
      list->plans[later] = list->plans[later - 1];
      list->appeals[later] = list->appeals[later - 1];
    }
  list->plans[rank] = plan;
  list->appeals[rank] = appeal;
  if (list->len == list->most)
    list->bar = list->appeals[list->len - 1];
}

static inline void
offer (Shortlist *list, PiratesPlan sortie, PiratesPoint to, float appeal)
{
  if (appeal > list->bar)
    admit (list, pirates_plan_bound_for (sortie, to), appeal);
}

static void
sound (Soundings *soundings, const PiratesHunches *hunches, PiratesRole role)
{
  float most = -G_MAXFLOAT;

  if (soundings->known)
    return;
  PIRATES_FOR_EACH_POINT (point, &hunches->traits.open_water, hunches->table->size)
    {
      soundings->at[point] = pirates_hunches_feel (hunches, point, role);
      most = MAX (most, soundings->at[point]);
    }
  soundings->known = TRUE;
  soundings->most = most;
}

static void
offer_launches (Shortlist *list, const PiratesHunches *hunches, PiratesPlan sortie,
                Soundings *soundings)
{
  float base = pirates_hunches_feel_outlay (hunches, sortie, ROLE_LAUNCH + sortie.kind);

  sound (soundings, hunches, ROLE_LAUNCH + sortie.kind);
  if (base + soundings->most > list->bar)
    PIRATES_FOR_EACH_POINT (point, &hunches->traits.open_water, hunches->table->size)
      offer (list, sortie, point, base + soundings->at[point]);
}

/* `soundings` are for schooners. Sloops are few, and reach few points. */
static void
offer_moves (Shortlist *list, const PiratesHunches *hunches, PiratesPlan sortie,
             Soundings *soundings)
{
  PiratesRole role = ROLE_ARRIVE + sortie.kind;
  float base = pirates_hunches_feel_outlay (hunches, sortie, role)
               + pirates_hunches_feel (hunches, sortie.from, ROLE_LEAVE + sortie.kind);

  offer (list, sortie, sortie.from, pirates_hunches_get_appeal (hunches, sortie));
  if (sortie.kind == ITEM_SCHOONER)
    {
      sound (soundings, hunches, role);
      if (base + soundings->most <= list->bar)
        return;
    }
  MM_FOR_EACH_BIT (
      bit, pirates_destinations (hunches->table, pirates_ship_on (hunches->table, sortie.from)))
    {
      PiratesPoint to = pirates_window_point (sortie.from, bit);

      offer (list, sortie, to, base + pirates_hunches_feel (hunches, to, role));
    }
}

guint
pirates_shortlist (const PiratesHunches *hunches, guint most, PiratesPlan *plans)
{
  Shortlist list = { plans, .most = most, .bar = -G_MAXFLOAT };
  PiratesPlan sorties[PIRATES_MAX_SORTIES];
  guint n_sorties = pirates_list_sorties (hunches->table, sorties);
  Soundings launches[ITEM_SCHOONER + 1];
  Soundings arrivals;

  launches[ITEM_SLOOP].known = launches[ITEM_SCHOONER].known = arrivals.known = FALSE;
  for (const PiratesPlan *sortie = sorties; sortie < sorties + n_sorties; sortie++)
    if (sortie->from == PIRATES_NOWHERE)
      offer_launches (&list, hunches, *sortie, &launches[sortie->kind]);
    else
      offer_moves (&list, hunches, *sortie, &arrivals);
  return list.len;
}
