#include "mm-json.h"

#include <glib/gi18n-lib.h>

#include "mm-game.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define CODE_UNIT_LENGTH 6
#define SURROGATE_MASK 0xfc00
#define HIGH_SURROGATE 0xd800
#define LOW_SURROGATE 0xdc00
#define MAX_DIGITS 18
/* json-glib takes quadratic time over an object whose field names repeat. */
#define MAX_FIELDS 256

static gboolean
fail_too_large (GError **error)
{
  g_autofree char *limit = g_format_size_full (MM_JSON_MAX_BYTES, G_FORMAT_SIZE_IEC_UNITS);

  return mm_fail (error, MM_ERROR_TOO_LARGE, _ ("The file is over the limit of %s"), limit);
}

static gboolean
fail_not_ours (GError **error)
{
  return mm_fail (error, MM_ERROR_MALFORMED, _ ("This is not a Miles & Masts file"));
}

static gboolean
fail_cut_off (GError **error)
{
  return mm_fail (error, MM_ERROR_MALFORMED, _ ("The file is cut off"));
}

GBytes *
mm_json_read_file (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                         G_FILE_QUERY_INFO_NONE, NULL, error);

  if (info == NULL)
    return NULL;

  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    mm_fail (error, MM_ERROR_MALFORMED, _ ("This is a folder or a device, not a file"));
  else if (g_file_info_get_size (info) > (goffset) MM_JSON_MAX_BYTES)
    fail_too_large (error);
  else
    return g_file_load_bytes (file, NULL, NULL, error);
  return NULL;
}

gboolean
mm_json_write_file (GFile *file, GBytes *bytes, GError **error)
{
  const char *path = g_file_peek_path (file);
  gsize size;
  const char *text = g_bytes_get_data (bytes, &size);

  if (size > MM_JSON_MAX_BYTES)
    return fail_too_large (error);
  if (path == NULL)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("Files can only be saved on this computer"));
  return g_file_set_contents_full (path, text, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

static gboolean
starts_with (const char *text, const char *end, const char *prefix)
{
  return (gsize) (end - text) >= strlen (prefix) && memcmp (text, prefix, strlen (prefix)) == 0;
}

/* The value of the \uXXXX at `at`, or 0 if there is none. */
static gunichar
read_code_unit (const char *at, const char *end)
{
  gunichar unit = 0;

  if (end - at < CODE_UNIT_LENGTH || !starts_with (at, end, "\\u"))
    return 0;
  for (const char *digit = at + 2; digit < at + CODE_UNIT_LENGTH; digit++)
    {
      if (!g_ascii_isxdigit (*digit))
        return 0;
      unit = unit * 16 + (gunichar) g_ascii_xdigit_value (*digit);
    }
  return unit;
}

/* The length of the escape at `at`, or 0 if it is not one of JSON's or stands for a zero. */
static gsize
measure_escape (const char *at, const char *end)
{
  gunichar unit = read_code_unit (at, end);

  if (unit == 0)
    return at[1] != '\0' && strchr ("\"\\/bfnrt", at[1]) != NULL ? 2 : 0;
  if ((unit & SURROGATE_MASK) == HIGH_SURROGATE
      && (read_code_unit (at + CODE_UNIT_LENGTH, end) & SURROGATE_MASK) == LOW_SURROGATE)
    return 2 * CODE_UNIT_LENGTH;
  return g_unichar_validate (unit) ? CODE_UNIT_LENGTH : 0;
}

/* Moves from an opening quote to the closing one. json-glib would silently end a string at a zero,
 * and lets a broken escape swallow the closing quote. */
static gboolean
skip_string (const char **at, const char *end, GError **error)
{
  for ((*at)++; *at + 1 < end && **at != '"';)
    {
      gsize length = **at == '\\' ? measure_escape (*at, end) : 1;

      /* With no quote to come, the file is cut off instead. */
      if (length == 0 && memchr (*at, '"', (gsize) (end - *at)) != NULL)
        return mm_fail (
            error, MM_ERROR_MALFORMED,
            _ ("The file is damaged: a backslash in a text stands for no usable character"));
      *at = length > 0 ? *at + length : end;
    }
  if (*at < end && **at == '"')
    return TRUE;
  return fail_cut_off (error);
}

/* Moves from a number's first digit to its last character. json-glib would wrap a long number
 * round, and read one with a leading zero as octal. */
static gboolean
skip_number (const char **at, const char *end, GError **error)
{
  const char *first = *at;

  while (*at + 1 < end && g_ascii_isalnum ((*at)[1]))
    (*at)++;
  /* A fraction or an exponent may be written in any way. */
  if (first[-1] == '.'
      || ((first[-1] == '-' || first[-1] == '+') && g_ascii_tolower (first[-2]) == 'e'))
    return TRUE;
  if (*first == '0' && *at > first)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("A number in the file starts with a needless 0"));
  return *at - first < MAX_DIGITS
         || mm_fail (error, MM_ERROR_MALFORMED, _ ("A number in the file is too large"));
}

static const char *
skip_space (const char *at, const char *end)
{
  while (at < end && g_ascii_isspace (*at))
    at++;
  return at;
}

/* Catches what json-glib lets through or dies of: deep nesting, a second document, misread numbers
 * and strings, and the comments and single quotes that could hide any of these. */
static gboolean
check_outline (const char *text, const char *end, GError **error)
{
  guint depth = 0;
  guint fields[MM_JSON_MAX_DEPTH + 1] = { 0 }; /* so far, in each object that is open */

  if (text == end)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The file is empty"));
  if (*text != '{')
    return fail_not_ours (error);

  for (const char *at = text; at < end; at++)
    {
      if (*at == '"' || g_ascii_isdigit (*at))
        {
          if (!(*at == '"' ? skip_string : skip_number) (&at, end, error))
            return FALSE;
        }
      else if (*at == ':' && ++fields[depth] > MAX_FIELDS)
        return mm_fail (error, MM_ERROR_TOO_LARGE, _ ("The file has too many fields"));
      else if (*at == '\'' || *at == '/' || *at == '#')
        return mm_fail (error, MM_ERROR_MALFORMED,
                        _ ("The file is damaged: “%c” stands outside any text"), *at);
      else if ((*at == '{' || *at == '[') && ++depth > MM_JSON_MAX_DEPTH)
        return mm_fail (error, MM_ERROR_TOO_LARGE, _ ("The file is nested deeper than %u"),
                        MM_JSON_MAX_DEPTH);
      else if (*at == '}' || *at == ']')
        {
          fields[depth--] = 0;
          if (depth == 0)
            return skip_space (at + 1, end) == end
                   || mm_fail (error, MM_ERROR_MALFORMED, _ ("The file goes on after its end"));
        }
    }
  return fail_cut_off (error);
}

static gboolean
check_text (const char *text, const char *end, GError **error)
{
  const char *invalid = end;

  /* A file that is cut off in the middle of a character is cut off, not badly encoded. */
  if (text < end && !g_utf8_validate_len (text, (gsize) (end - text), &invalid)
      && g_utf8_get_char_validated (invalid, end - invalid) != (gunichar) -2)
    return mm_fail (error, MM_ERROR_MALFORMED,
                    _ ("This is not a Miles & Masts file: it is not UTF-8 text"));
  return check_outline (skip_space (text, end), end, error);
}

static gboolean
check_format (JsonObject *root, gint64 newest_format, GError **error)
{
  gint64 format;

  if (!json_object_has_member (root, "format"))
    return mm_fail (error, MM_ERROR_MALFORMED,
                    _ ("This is not a Miles & Masts file: it has no “format” field"));
  if (!mm_json_get_int (root, "format", 1, G_MAXINT32, &format, error))
    return FALSE;
  return format <= newest_format
         || mm_fail (error, MM_ERROR_TOO_NEW,
                     _ ("The file is from a newer version of Miles & Masts (format %d)"),
                     (int) format);
}

JsonObject *
mm_json_parse (GBytes *bytes, gint64 newest_format, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  g_autoptr (GError) cause = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  const char *text = size > 0 ? data : "";
  const char *end = text + size;
  JsonObject *root;

  if (starts_with (text, end, BYTE_ORDER_MARK))
    text += strlen (BYTE_ORDER_MARK);
  if (!check_text (text, end, error))
    return NULL;

  if (!json_parser_load_from_data (parser, text, end - text, &cause))
    {
      g_autofree char *detail = mm_make_printable (cause->message);

      mm_fail (error, MM_ERROR_MALFORMED, _ ("The file is damaged: %s"), detail);
      return NULL;
    }

  root = json_node_get_object (json_parser_get_root (parser));
  return check_format (root, newest_format, error) ? json_object_ref (root) : NULL;
}

GBytes *
mm_json_print (JsonBuilder *builder)
{
  g_autoptr (JsonGenerator) generator = json_generator_new ();
  g_autoptr (JsonNode) root = json_builder_get_root (builder);
  GString *text = g_string_new (NULL);

  json_generator_set_root (generator, root);
  json_generator_set_pretty (generator, TRUE);
  json_generator_set_indent (generator, 1);
  json_generator_to_gstring (generator, text);
  return g_string_free_to_bytes (g_string_append_c (text, '\n'));
}

gboolean
mm_json_expect (JsonNode *node, const char *field, GType type, GError **error)
{
  if (node == NULL)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” is missing"), field);
  if (json_node_get_value_type (node) == type)
    return type != G_TYPE_STRING || g_utf8_validate (json_node_get_string (node), -1, NULL)
           || mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” holds a broken character"),
                       field);

  if (type == G_TYPE_STRING)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” should hold text"), field);
  if (type == G_TYPE_INT64)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” should hold a whole number"),
                    field);
  if (type == G_TYPE_BOOLEAN)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” should hold true or false"),
                    field);
  if (type == JSON_TYPE_ARRAY)
    return mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” should hold a list"), field);
  return mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” should hold named fields"), field);
}

JsonNode *
mm_json_get (JsonObject *object, const char *field, GType type, GError **error)
{
  JsonNode *node = json_object_get_member (object, field);

  return mm_json_expect (node, field, type, error) ? node : NULL;
}

const char *
mm_json_get_string (JsonObject *object, const char *field, GError **error)
{
  JsonNode *node = mm_json_get (object, field, G_TYPE_STRING, error);

  return node != NULL ? json_node_get_string (node) : NULL;
}

gboolean
mm_json_get_int (JsonObject *object, const char *field, gint64 min, gint64 max, gint64 *value,
                 GError **error)
{
  JsonNode *node = mm_json_get (object, field, G_TYPE_INT64, error);

  if (node == NULL)
    return FALSE;

  *value = json_node_get_int (node);
  return (*value >= min && *value <= max)
         || mm_fail (error, MM_ERROR_MALFORMED, _ ("The field “%s” should be from %lld to %lld"),
                     field, (long long) min, (long long) max);
}

gboolean
mm_json_blame (const char *field, GError **error)
{
  /* Translators: this goes before the sentence that says what is wrong. */
  g_prefix_error (error, _ ("Field “%s”: "), field);
  return FALSE;
}

void
mm_json_add_string (JsonBuilder *builder, const char *field, const char *value)
{
  json_builder_add_string_value (json_builder_set_member_name (builder, field), value);
}

void
mm_json_add_int (JsonBuilder *builder, const char *field, gint64 value)
{
  json_builder_add_int_value (json_builder_set_member_name (builder, field), value);
}

void
mm_json_add_boolean (JsonBuilder *builder, const char *field, gboolean value)
{
  json_builder_add_boolean_value (json_builder_set_member_name (builder, field), value);
}
