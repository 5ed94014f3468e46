/* JSON files that may be damaged, with errors that name the cause. */
#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define MM_JSON_MAX_BYTES ((gsize) 8 * 1024 * 1024)
#define MM_JSON_MAX_DEPTH 32

GBytes *mm_json_read_file (GFile *file, GError **error);
/* Atomic: after a failure or a crash, the file is as it was. */
gboolean mm_json_write_file (GFile *file, GBytes *bytes, GError **error);

/* The document must be one object, whose "format" is at most `newest_format`. No object may have
 * more than 256 fields, so keep whatever grows in a list. */
JsonObject *mm_json_parse (GBytes *bytes, gint64 newest_format, GError **error);
/* Indented, one value a line. */
GBytes *mm_json_print (JsonBuilder *builder);

/* `type` is that of a string, a 64-bit integer, a boolean, a JsonArray or a JsonObject. `node` is
 * NULL if the field is missing. */
gboolean mm_json_expect (JsonNode *node, const char *field, GType type, GError **error);
JsonNode *mm_json_get (JsonObject *object, const char *field, GType type, GError **error);
const char *mm_json_get_string (JsonObject *object, const char *field, GError **error);
gboolean mm_json_get_int (JsonObject *object, const char *field, gint64 min, gint64 max,
                          gint64 *value, GError **error);
/* Says which field an error is about, and returns FALSE. */
gboolean mm_json_blame (const char *field, GError **error);

void mm_json_add_string (JsonBuilder *builder, const char *field, const char *value);
void mm_json_add_int (JsonBuilder *builder, const char *field, gint64 value);
void mm_json_add_boolean (JsonBuilder *builder, const char *field, gboolean value);

G_END_DECLS
