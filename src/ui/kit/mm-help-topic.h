/* Which page of the help belongs to a screen. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  MM_HELP_NONE,
  MM_HELP_WELCOME,
  MM_HELP_FILES,
  MM_HELP_COACH, /* hints, review, tips and statistics */
  MM_HELP_PREFERENCES,
  MM_HELP_INTERSTATE_PLAYING,
  MM_HELP_INTERSTATE_SETUP,
  MM_HELP_INTERSTATE_CARDS,
  MM_HELP_INTERSTATE_WILD,
  MM_HELP_INTERSTATE_SCORING,
  MM_HELP_PIRATES_RULES, /* How to Play */
  MM_HELP_PIRATES_SETUP,
  MM_HELP_PIRATES_PLAYING,
  MM_HELP_PIRATES_MOVING,
  MM_HELP_PIRATES_TRADING,
  MM_HELP_PIRATES_MAP,
  MM_HELP_PIRATES_OPTIONS,
  MM_HELP_PIRATES_DISK,
  MM_N_HELP_TOPICS,
} MmHelpTopic;

/* F1 opens the topic of the focused widget or of its nearest ancestor that has one. */
void mm_help_set_topic (GtkWidget *widget, MmHelpTopic topic);
MmHelpTopic mm_help_find_topic (GtkWindow *window);
/* Opens the help at a topic. */
void mm_help_open (MmHelpTopic topic);

G_END_DECLS
