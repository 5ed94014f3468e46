/* The built-in help, the list of shortcuts, and About. `over` may be a modal dialog. */
#pragma once

#include "mm-help-topic.h"

G_BEGIN_DECLS

/* MM_HELP_NONE is the contents. If `over` is the help, it only turns the page. */
void mm_help_show (GtkWindow *over, MmHelpTopic topic);
void mm_shortcuts_show (GtkWindow *over);
void mm_about_show (GtkWindow *over);

G_END_DECLS
