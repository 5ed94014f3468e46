/* Saves as text, for tests that edit them. */
#pragma once

#include "mm-save.h"

G_BEGIN_DECLS

/* The format-1 fixture of a game. */
char *text_of_fixture (const char *game);
char *text_of_record (const MmRecord *record);
/* A copy with every `find` replaced. There must be one. */
char *text_replace (const char *text, const char *find, const char *replacement);
/* Asserts that it loads. */
MmRecord *text_load (const char *text);
MmRecord *text_load_fixture (const char *game);
/* Asserts that it is refused, with a message that matches a glob. `length` may be -1. */
void text_assert_refused (const char *text, gssize length, const char *pattern);

G_END_DECLS
