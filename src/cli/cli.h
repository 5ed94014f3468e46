/* The commands of miles-and-masts-cli, and what they share. */
#pragma once

#include <json-glib/json-glib.h>

#include "mm-game.h"

G_BEGIN_DECLS

#define CLI_MAX_EFFORT 10000

/* Each takes the command line from its own name on. */
gboolean cli_arena (GStrv *arguments, GError **error);
gboolean cli_replay (GStrv *arguments, GError **error);
gboolean cli_serve (GStrv *arguments, GError **error);

/* Takes the flags out of `arguments`. `entries` is nullable. */
gboolean cli_parse_flags (GStrv *arguments, const char *usage, const char *summary,
                          const GOptionEntry *entries, GError **error);
gboolean cli_parse_count (const char *name, const char *text, guint max, guint *count,
                          GError **error);
/* Cuts NAME=VALUE in two, in place, and returns the value. */
const char *cli_split_assignment (char *word, GError **error);

JsonArray *cli_add_list (JsonObject *object, const char *name);
/* On one line. */
void cli_print_json (JsonObject *object);

G_END_DECLS
