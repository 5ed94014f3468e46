/* Runs the real miles-and-masts-cli. */
#pragma once

#include <gio/gio.h>
#include <json-glib/json-glib.h>

#include "scratch-folder.h"

G_BEGIN_DECLS

/* `arguments` are split as a shell would. Standard output goes to `output`, or if NULL to a pipe.
 */
GSubprocess *tool_start (const char *arguments, const char *output);
/* Asserts that it succeeds with nothing on standard error, and returns its output. */
char *tool_run (const char *arguments);
/* Asserts that it fails with no output, and with a message that matches a glob. */
void tool_assert_fails (const char *arguments, const char *pattern);

/* Asserts that it is one JSON object. */
JsonObject *parse_object (const char *text);

#define assert_matches(text, pattern)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!g_pattern_match_simple (pattern, text))                                                   \
      g_error ("%s: expected “%s”, but got “%s”", G_STRLOC, pattern, text);                        \
  }                                                                                                \
  G_STMT_END

G_END_DECLS
