/* Rows of a form that are bound to settings. */
#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A row whose choices, translated and ending with NULL, stand for the values of a string key. */
GtkWidget *mm_choice_row_new (const char *title, const char *const *choices, GSettings *settings,
                              const char *key);
/* A row with a switch for a key that is a boolean, or "off" and "on". `subtitle` is nullable. */
GtkWidget *mm_switch_row_new (const char *title, const char *subtitle, GSettings *settings,
                              const char *key);

G_END_DECLS
