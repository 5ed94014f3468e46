/* A page is a list of short blocks. Each takes the focus and has a spoken name, so that the arrow
 * keys both scroll the page and read it aloud. */
#pragma once

#include "mm-help-topic.h"

G_BEGIN_DECLS

typedef GtkListBox HelpPage;

typedef enum
{
  HELP_ART_SMALL,
  HELP_ART_WIDE, /* together they fill the page's width */
} HelpArtSize;

typedef struct
{
  MmHelpTopic topic;
  const char *title; /* untranslated */
  const char *art;
  void (*write) (HelpPage *page);
} HelpEntry;

/* Each ends with an entry for MM_HELP_NONE. */
extern const HelpEntry help_app_entries[];
extern const HelpEntry help_interstate_entries[];
extern const HelpEntry help_pirates_entries[];

HelpPage *help_page_new (void);
/* Shows a page in a dialog of its own, unless `over` already is that dialog. */
void help_page_present (HelpPage *page, const char *title, GtkWindow *over, int width);

void help_block (HelpPage *page, GtkWidget *child, const char *spoken, const char *classes);
/* The first block. Returns its box, which has room for pictures. */
GtkBox *help_title (HelpPage *page, GtkWidget *label);
void help_heading (HelpPage *page, const char *text);
void help_text (HelpPage *page, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* A picture beside a title and its text. `art` is nullable. */
void help_item (HelpPage *page, const char *art, const char *title, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
/* One line of a table. `art` is nullable. */
void help_fact (HelpPage *page, const char *art, const char *name, const char *value);
/* A row of pictures under the title, named with spaces between them. */
void help_strip (HelpPage *page, HelpArtSize size, const char *pictures);

/* Plain text that wraps, from the start of the line. */
GtkWidget *help_label_new (const char *text, const char *classes);
/* Sets a caption under a figure. */
GtkWidget *help_figure_new (GtkWidget *figure, const char *caption);

/* The rules' constants, as the player's language writes them. Never freed. */
const char *help_number (int number);
const char *help_money (int dollars);

G_END_DECLS
