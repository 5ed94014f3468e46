/* A preview in words, for the side panel and for screen readers. */
#pragma once

#include "pirates-preview.h"

G_BEGIN_DECLS

/*  `intent` is the preview's, and nullable. */
char *pirates_lookout_report (const PiratesTable *table, const PiratesIntent *intent,
                              const PiratesPreview *preview, const char *const *names);
/* The round, and the money, fleet and sloops of each pirate who is still in, the viewer first. */
char *pirates_lookout_survey (const PiratesView *view, const char *const *names);
/* The few words that hang from a ship that lacks a weapon, or NULL. */
char *pirates_lookout_dup_tag (const PiratesPreview *preview);
char *pirates_describe_pieces_held (guint pieces);
/* What the human to move can do, for the status line. */
char *pirates_lookout_prompt (const PiratesTable *table, const PiratesIntent *intent,
                              const char *name);

G_END_DECLS
