/* About the app. */
#include <glib/gi18n-lib.h>

#include "config.h"
#include "help-page.h"
#include "mm-help.h"
#include "mm-picture.h"
#include "mm-widgets.h"

#define ABOUT_WIDTH 440
#define ICON_SIZE 128
#define INTERSTATE_YEAR 1991
#define PIRATES_YEAR 1992

static void
add_centred (HelpPage *page, const char *text, const char *classes)
{
  help_block (page, mm_label_new (text, classes), text, NULL);
}

static void
add_original (HelpPage *page, const char *art, const char *title, int year)
{
  g_autofree char *digits = g_strdup_printf ("%d", year);

  help_fact (page, art, title, digits);
}

void
mm_about_show (GtkWindow *over)
{
  HelpPage *page = help_page_new ();
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), MM_VERSION);

  gtk_box_prepend (help_title (page, mm_label_new (_ ("Miles & Masts"), NULL)),
                   mm_picture_new ("icon", ICON_SIZE, ICON_SIZE));
  add_centred (page, version, NULL);
  add_centred (page, _ ("By the Miles & Masts project"), NULL);
  add_centred (page, _ ("Rebuilt from the manuals of two games, with new art and sound:"), NULL);
  add_original (page, "interstate/rival-front", _ ("InterState"), INTERSTATE_YEAR);
  add_original (page, "pirates/sloop-roberts", _ ("Captured by Pirates!"), PIRATES_YEAR);
  add_centred (page, _ ("The translations are model-translated: an AI model wrote them."),
               "caption");
  add_centred (page,
               _ ("This is free software, under the GNU General Public License, version 3 or "
                  "later. It comes with no warranty."),
               "caption");
  help_page_present (page, _ ("About"), over, ABOUT_WIDTH);
}
