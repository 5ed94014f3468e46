/* The player's language, and numbers written the way that it writes them. */
#pragma once

#include <glib.h>

G_BEGIN_DECLS

void mm_locale_init (void);

char *mm_format_number (int number);
char *mm_format_money (int dollars);
/* `share` runs from 0 to 1. */
char *mm_format_percent (double share);

G_END_DECLS
