#include "mm-record.h"

#include <glib/gi18n-lib.h>

MmRecord *
mm_record_new (const MmGame *game, const MmSetup *setup, guint32 seed)
{
  MmRecord *self = g_new0 (MmRecord, 1);

  self->history = mm_history_new (game, setup, seed);
  for (guint seat = 0; seat < MM_MAX_SEATS; seat++)
    self->seats[seat].character = seat;
  return self;
}

MmRecord *
mm_record_copy (const MmRecord *self)
{
  MmRecord *copy = g_memdup2 (self, sizeof *self);

  copy->history = mm_history_copy (self->history);
  copy->id = g_strdup (self->id);
  for (guint seat = 0; seat < MM_MAX_SEATS; seat++)
    copy->seats[seat].name = g_strdup (self->seats[seat].name);
  return copy;
}

void
mm_record_free (MmRecord *self)
{
  for (guint seat = 0; seat < MM_MAX_SEATS; seat++)
    g_free (self->seats[seat].name);
  mm_history_free (self->history);
  g_free (self->id);
  g_free (self);
}

guint
mm_record_get_humans (const MmRecord *self)
{
  guint humans = 0;

  for (guint seat = 0; seat < self->history->setup.n_seats; seat++)
    if (self->seats[seat].player == MM_PLAYER_HUMAN)
      humans |= MM_BIT (seat);
  return humans;
}

static char *
dup_name (const MmRecord *self, guint seat)
{
  const MmCharacter *characters = self->history->game->characters;
  gboolean one_of_each =
      self->history->setup.n_seats == 2 && mm_bits_count (mm_record_get_humans (self)) == 1;

  if (seat >= self->history->setup.n_seats)
    return g_strdup ("");
  if (self->seats[seat].name != NULL)
    return g_strdup (self->seats[seat].name);
  if (characters != NULL)
    return g_strdup (_ (characters[self->seats[seat].character].name));
  if (one_of_each)
    return g_strdup (self->seats[seat].player == MM_PLAYER_HUMAN ? C_ ("default name", "Player")
                                                                 : C_ ("default name", "Computer"));
  return g_strdup_printf (C_ ("default name", "Player %u"), seat + 1);
}

GStrv
mm_record_dup_names (const MmRecord *self)
{
  GStrv names = g_new0 (char *, MM_MAX_SEATS + 1);

  for (guint seat = 0; seat < MM_MAX_SEATS; seat++)
    names[seat] = dup_name (self, seat);
  return names;
}

char *
mm_record_summarize (const MmRecord *self)
{
  MmStanding standing = mm_history_get_standing (self->history);
  MmActor actor = mm_history_get_actor (self->history);
  g_auto (GStrv) names = mm_record_dup_names (self);

  if (actor >= 0)
    return g_strdup_printf (_ ("Round %u, with %s to move"), standing.round, names[actor]);
  if (!standing.over)
    return g_strdup_printf (_ ("Round %u"), standing.round);
  if (mm_bits_count (standing.winners) > 1)
    return g_strdup (_ ("The win is shared"));
  return g_strdup_printf (_ ("Won by %s"), names[mm_bits_lowest (standing.winners)]);
}

MmRecord *
mm_record_new_rematch (const MmRecord *self, guint32 seed)
{
  MmRecord *rematch = mm_record_new (self->history->game, &self->history->setup, seed);

  for (guint seat = 0; seat < MM_MAX_SEATS; seat++)
    {
      rematch->seats[seat] = self->seats[seat];
      rematch->seats[seat].name = g_strdup (self->seats[seat].name);
    }
  return rematch;
}
