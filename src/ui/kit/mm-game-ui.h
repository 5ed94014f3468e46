/* What a game gives the window. */
#pragma once

#include "mm-help-topic.h"
#include "mm-record.h"

G_BEGIN_DECLS

typedef struct
{
  const MmGame *game;
  const char *tagline;     /* untranslated, for the home page */
  const char *short_title; /* untranslated, for a narrow window; nullable */
  const char *tile_art;
  const char *trophy_art;
  MmHelpTopic playing_topic;
  MmHelpTopic setup_topic;

  /* A subclass of MmTable. */
  GType (*get_table_type) (void);
  /* The body of the set-up page, which adds scrolling, the seed and Start Game. */
  GtkWidget *(*create_setup_form) (void);
  /* The game that the form describes, which it remembers for next time; or why it cannot start. */
  MmRecord *(*read_setup_form) (GtkWidget *form, guint32 seed, GError **error);
  /* Nullable. Called when a game that came from the set-up page is on its table. */
  void (*introduce) (GtkWidget *table);
  /* Adds the game's stored options to its group in Preferences. */
  void (*add_preferences) (GtkWidget *group);
  /* Nullable. Adds items for the table's own "table." actions to the main menu. */
  void (*add_menu_items) (GMenu *section);

  /* The picture above the result, which shows that seat as the winner. */
  GtkWidget *(*create_poster) (const MmRecord *record, guint winner);
  /* The art that stands for a seat in results. */
  char *(*dup_seat_art) (const MmRecord *record, guint seat);
  /* One of MmStanding's scores, with its unit. */
  char *(*format_score) (int score);
  /* For the review's graph: a CSS colour for each character, or each seat if there are none. */
  const char *colours[MM_MAX_SEATS];
} MmGameUi;

G_END_DECLS
