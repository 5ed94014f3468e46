#include "mm-game.h"

#include <glib/gi18n-lib.h>

#define EXCERPT_LENGTH 40

G_DEFINE_QUARK (mm_error, mm_error)

static const struct
{
  const char *id;
  const char *title;
} players[MM_N_PLAYERS] = {
  [MM_PLAYER_HUMAN] = { "human", NC_ ("player", "Human") },
  [MM_PLAYER_EASY] = { "easy", NC_ ("player", "Easy") },
  [MM_PLAYER_HARD] = { "hard", NC_ ("player", "Hard") },
  [MM_PLAYER_VETERAN] = { "veteran", NC_ ("player", "Veteran") },
  [MM_PLAYER_EXPERT] = { "expert", NC_ ("player", "Expert") },
};

gboolean
mm_fail (GError **error, MmError code, const char *format, ...)
{
  va_list arguments;

  if (error == NULL)
    return FALSE;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MM_ERROR, (int) code, format, arguments));
  va_end (arguments);
  return FALSE;
}

char *
mm_make_printable (const char *text)
{
  char *valid = g_utf8_make_valid (text, -1);

  for (char *at = valid, *next; *at != '\0'; at = next)
    {
      next = g_utf8_next_char (at);
      if (g_unichar_iscntrl (g_utf8_get_char (at)))
        memset (at, ' ', (gsize) (next - at));
    }
  return valid;
}

char *
mm_excerpt (const char *text)
{
  g_autofree char *valid = mm_make_printable (text);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (valid, -1) <= EXCERPT_LENGTH)
    return g_steal_pointer (&valid);

  start = g_utf8_substring (valid, 0, EXCERPT_LENGTH);
  return g_strconcat (start, "…", NULL);
}

GStrv
mm_split_words (const char *text)
{
  GStrv words = g_strsplit_set (text, " \t", -1);
  guint kept = 0;

  for (guint i = 0; words[i] != NULL; i++)
    if (*words[i] == '\0')
      g_free (words[i]);
    else
      words[kept++] = words[i];
  words[kept] = NULL;
  return words;
}

gboolean
mm_parse_choice (const char *word, const char *const *choices, guint *index, GError **error)
{
  g_autofree char *list = NULL;
  g_autofree char *shown = NULL;

  for (guint i = 0; word != NULL && choices[i] != NULL; i++)
    if (g_str_equal (word, choices[i]))
      {
        *index = i;
        return TRUE;
      }

  list = g_strjoinv (", ", (GStrv) choices);
  if (word == NULL)
    /* Translators: %s is a list of untranslated keywords. */
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("A word is missing; expected one of: %s"), list);

  shown = mm_excerpt (word);
  /* Translators: the second %s is a list of untranslated keywords. */
  return mm_fail (error, MM_ERROR_MALFORMED, _ ("“%s” is not one of: %s"), shown, list);
}

gboolean
mm_parse_end (const char *word, GError **error)
{
  g_autofree char *shown = NULL;

  if (word == NULL)
    return TRUE;

  shown = mm_excerpt (word);
  return mm_fail (error, MM_ERROR_MALFORMED, _ ("“%s” is one word too many"), shown);
}

gboolean
mm_parse_seed (const char *text, guint32 *seed, GError **error)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &value, NULL))
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("A seed is a whole number from 0 to %u"),
                    G_MAXUINT32);

  *seed = (guint32) value;
  return TRUE;
}

gboolean
mm_game_parse_step (const MmGame *game, const char *text, MmStep *step, GError **error)
{
  g_auto (GStrv) words = mm_split_words (text);

  return game->parse_step ((const char *const *) words, step, error);
}

gboolean
mm_parse_player (const char *text, guint allowed, MmPlayer *player, GError **error)
{
  const char *ids[MM_N_PLAYERS + 1] = { NULL };
  MmPlayer offered[MM_N_PLAYERS];
  guint count = 0;
  guint index = 0;

  MM_FOR_EACH_BIT (candidate, allowed)
    {
      ids[count] = players[candidate].id;
      offered[count++] = (MmPlayer) candidate;
    }
  if (!mm_parse_choice (text, ids, &index, error))
    return FALSE;

  *player = offered[index];
  return TRUE;
}

const char *
mm_player_get_id (MmPlayer player)
{
  return players[player].id;
}

const char *
mm_player_get_title (MmPlayer player)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "player", players[player].title);
}

void
mm_setup_init (MmSetup *setup, const MmGame *game)
{
  *setup = (MmSetup){ .n_seats = (guint8) game->usual_seats };
  for (guint i = 0; i < game->n_options; i++)
    setup->options[i] = game->options[i].initial;
}

gboolean
mm_setup_set_seats (MmSetup *setup, const MmGame *game, gint64 n_seats, GError **error)
{
  if (n_seats >= game->min_seats && n_seats <= game->max_seats)
    {
      setup->n_seats = (guint8) n_seats;
      return TRUE;
    }

  if (game->min_seats == game->max_seats)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The number of seats must be %u"),
                    game->min_seats);
  return mm_fail (error, MM_ERROR_MALFORMED, _ ("The number of seats must be from %u to %u"),
                  game->min_seats, game->max_seats);
}

gboolean
mm_setup_set_option (MmSetup *setup, const MmGame *game, const char *name, const char *value,
                     GError **error)
{
  const char *names[MM_MAX_OPTIONS + 1] = { NULL };
  guint option = 0;
  guint index = 0;

  for (guint i = 0; i < game->n_options; i++)
    names[i] = game->options[i].name;
  if (!mm_parse_choice (name, names, &option, error))
    return FALSE;

  if (!mm_parse_choice (value, game->options[option].values, &index, error))
    {
      g_prefix_error (error, "%s: ", name);
      return FALSE;
    }

  setup->options[option] = (guint8) index;
  return TRUE;
}
