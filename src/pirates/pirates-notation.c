#include "pirates-notation.h"

#include <glib/gi18n-lib.h>

static const char *const verbs[] = { "buy",   "place", "move", "pass", "option",
                                     "first", "hide",  "shot", "sea",  NULL };
static const char *const items[] = { "sloop", "schooner", "cannon", "gun", NULL };
static const char *const ships[] = { "sloop", "schooner", NULL };
static const char *const directions[] = { "n", "ne", "e", "se", "s", "sw", "w", "nw", NULL };
static const char *const seats[] = { "0", "1", "2", "3", "4", "5", NULL };
static const char *const sizes[] = { "13", "15", "19", NULL };
static const char *const odds[] = { "never", "seldom", "occasionally", "frequently", NULL };
static const char *const off_on[] = { "off", "on", NULL };
static const char *const option_names[] = { "size", "odds", "hints", NULL };

const MmOption pirates_options[PIRATES_N_OPTIONS] = {
  [PIRATES_OPTION_SIZE] = { "size", sizes, CHART_MEDIUM },
  [PIRATES_OPTION_ODDS] = { "odds", odds, ODDS_OCCASIONALLY },
  [PIRATES_OPTION_HINTS] = { "hints", off_on, TRUE },
};

PiratesPointName
pirates_point_name (PiratesPoint point)
{
  int row = pirates_row (point) + 1;
  PiratesPointName name = { { (char) ('a' + pirates_column (point)) } };

  if (row >= 10)
    name.text[1] = (char) ('0' + row / 10);
  name.text[row >= 10 ? 2 : 1] = (char) ('0' + row % 10);
  return name;
}

/* Reads words one by one. After a failure it stays put, so that the first error stands. */
typedef struct
{
  const char *const *word;
  GError *error;
} Reader;

static guint
read_choice (Reader *reader, const char *const *choices)
{
  guint index = 0;

  if (reader->error == NULL && mm_parse_choice (*reader->word, choices, &index, &reader->error))
    reader->word++;
  return index;
}

static gboolean
read_keyword (Reader *reader, const char *keyword)
{
  if (reader->error != NULL || g_strcmp0 (*reader->word, keyword) != 0)
    return FALSE;

  reader->word++;
  return TRUE;
}

static PiratesPoint
read_point (Reader *reader)
{
  const char *word = *reader->word;
  g_autofree char *shown = NULL;
  guint64 row;

  if (reader->error != NULL)
    return 0;

  if (word == NULL)
    {
      mm_fail (&reader->error, MM_ERROR_MALFORMED, _ ("A point, such as h8, is missing"));
      return 0;
    }

  if (word[0] >= 'a' && word[0] < 'a' + PIRATES_MAX_SIZE && word[1] != '0'
      && g_ascii_string_to_unsigned (word + 1, 10, 1, PIRATES_MAX_SIZE, &row, NULL))
    {
      reader->word++;
      return pirates_point (word[0] - 'a', (int) row - 1);
    }

  shown = mm_excerpt (word);
  mm_fail (&reader->error, MM_ERROR_MALFORMED, _ ("“%s” is not a point on the chart, such as h8"),
           shown);
  return 0;
}

static void
read_sea (Reader *reader, PiratesStep *step)
{
  step->wave = read_keyword (reader, "wave") ? read_point (reader) : PIRATES_NOWHERE;
  if (step->wave != PIRATES_NOWHERE)
    step->direction = read_choice (reader, directions);
  step->whale = read_keyword (reader, "whale") ? read_point (reader) : PIRATES_NOWHERE;
  step->vortex = read_keyword (reader, "vortex") ? read_point (reader) : PIRATES_NOWHERE;
}

gboolean
pirates_parse_step (const char *const *words, MmStep *packed, GError **error)
{
  Reader reader = { words, NULL };
  PiratesStep step = { read_choice (&reader, verbs) };

  switch (step.verb)
    {
    case PIRATES_BUY:
      step.item = read_choice (&reader, items);
      break;
    case PIRATES_PLACE:
      step.item = read_choice (&reader, ships);
      step.to = read_point (&reader);
      break;
    case PIRATES_MOVE:
    case PIRATES_SHOT:
      step.from = read_point (&reader);
      step.to = read_point (&reader);
      break;
    case PIRATES_OPTION:
      step.option = read_choice (&reader, option_names);
      step.value = read_choice (&reader, pirates_options[step.option].values);
      break;
    case PIRATES_FIRST:
      step.seat = read_choice (&reader, seats);
      break;
    case PIRATES_HIDE:
      step.to = read_point (&reader);
      break;
    case PIRATES_SEA:
      read_sea (&reader, &step);
      break;
    case PIRATES_PASS:
      break;
    }

  if (reader.error != NULL)
    {
      g_propagate_error (error, reader.error);
      return FALSE;
    }

  *packed = pirates_step_pack (step);
  return mm_parse_end (*reader.word, error);
}

static void
write_word (GString *text, const char *word)
{
  g_string_append_c (text, ' ');
  g_string_append (text, word);
}

static void
write_point (GString *text, PiratesPoint point)
{
  PiratesPointName name = pirates_point_name (point);

  write_word (text, name.text);
}

static gboolean
write_sea_event (GString *text, const char *keyword, PiratesPoint point)
{
  if (point == PIRATES_NOWHERE)
    return FALSE;

  write_word (text, keyword);
  write_point (text, point);
  return TRUE;
}

char *
pirates_format_step (MmStep packed)
{
  PiratesStep step = pirates_step_unpack (packed);
  GString *text = g_string_new (verbs[step.verb]);

  switch (step.verb)
    {
    case PIRATES_BUY:
      write_word (text, items[step.item]);
      break;
    case PIRATES_PLACE:
      write_word (text, items[step.item]);
      write_point (text, step.to);
      break;
    case PIRATES_MOVE:
    case PIRATES_SHOT:
      write_point (text, step.from);
      write_point (text, step.to);
      break;
    case PIRATES_OPTION:
      write_word (text, option_names[step.option]);
      write_word (text, pirates_options[step.option].values[step.value]);
      break;
    case PIRATES_FIRST:
      write_word (text, seats[step.seat]);
      break;
    case PIRATES_HIDE:
      write_point (text, step.to);
      break;
    case PIRATES_SEA:
      if (write_sea_event (text, "wave", step.wave))
        write_word (text, directions[step.direction]);
      write_sea_event (text, "whale", step.whale);
      write_sea_event (text, "vortex", step.vortex);
      break;
    case PIRATES_PASS:
      break;
    }
  return g_string_free (text, FALSE);
}

static GVariant *
dump_point (PiratesPoint point)
{
  PiratesPointName name = pirates_point_name (point);

  return g_variant_new_string (name.text);
}

static GVariant *
dump_pirates (const PiratesTable *table)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (const PiratesPirate *pirate = table->pirates; pirate < table->pirates + table->n_seats;
       pirate++)
    g_variant_builder_add_parsed (&list,
                                  "{'in': <%b>, 'cash': <%i>, 'stock':"
                                  " <{'sloop': %u, 'schooner': %u, 'cannon': %u, 'gun': %u}>}",
                                  pirate->in, pirate->cash, pirate->stock[ITEM_SLOOP],
                                  pirate->stock[ITEM_SCHOONER], pirate->stock[ITEM_CANNON],
                                  pirate->stock[ITEM_GUN]);
  return g_variant_builder_end (&list);
}

static GVariant *
dump_ships (const PiratesTable *table)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    g_variant_builder_add_parsed (&list,
                                  "{'at': %v, 'seat': <%u>, 'kind': <%s>, 'armed': <%b>,"
                                  " 'hull': <%i>, 'pieces': <%u>}",
                                  dump_point (ship->at), ship->seat, items[ship->kind], ship->armed,
                                  ship->hull, mm_bits_count (ship->pieces));
  return g_variant_builder_end (&list);
}

GVariant *
pirates_dump (const PiratesState *state)
{
  const PiratesTable *table = &state->table;
  GVariantBuilder pieces = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_STRING_ARRAY);
  GVariant *treasure =
      table->pieces[0].state == PIECE_GONE ? NULL : dump_point (state->hiding_places[PIRATES_X]);

  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (table->pieces[i].state == PIECE_HIDDEN)
      g_variant_builder_add_value (&pieces, dump_point (state->hiding_places[i]));
    else if (table->pieces[i].state == PIECE_FLOATING)
      g_variant_builder_add_value (&pieces, dump_point (table->pieces[i].at));

  return g_variant_new_parsed ("{'turn': <%u>, 'size': <%u>, 'odds': <%s>, 'hints': <%s>,"
                               " 'pieces': %v, 'treasure': %v, 'seats': %v, 'ships': %v}",
                               table->seat, table->size, odds[table->odds], off_on[table->hints],
                               g_variant_builder_end (&pieces),
                               g_variant_new_maybe (G_VARIANT_TYPE_STRING, treasure),
                               dump_pirates (table), dump_ships (table));
}
