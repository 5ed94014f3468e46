/* What a screen reader is told. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void mm_set_spoken_name (gpointer widget, const char *name);
/* Use this for a description, so that it outlasts announcements. */
void mm_set_spoken_description (gpointer widget, const char *description);
/* Keeps a widget described by the string that is chosen in a drop-down or a combo row. */
void mm_speak_choice (gpointer chooser, GtkWidget *widget);
/* Has a screen reader say something, wherever the focus is. */
void mm_announce (const char *text);
/* Every window needs this: a screen reader drops what is said while none is active, so that waits.
 */
void mm_announce_when_active (GtkWindow *window);

G_END_DECLS
