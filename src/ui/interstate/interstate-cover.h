/* The sign that asks for the next of two people, whose cards stay face down until they answer. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GtkWidget *interstate_cover_new (void);
void interstate_cover_ask_for (GtkWidget *cover, const char *name);
GtkWidget *interstate_cover_get_button (GtkWidget *cover);

G_END_DECLS
