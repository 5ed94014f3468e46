#include "mm-help.h"
#include "mm-dialog.h"
void
mm_help_show (GtkWindow *over, MmHelpTopic topic)
{
  mm_dialog_tell (GTK_WIDGET (over), "Help", topic, "Help");
}
void
mm_shortcuts_show (GtkWindow *over)
{
  mm_help_show (over, MM_HELP_WELCOME);
}
void
mm_about_show (GtkWindow *over)
{
  mm_help_show (over, MM_HELP_WELCOME);
}
