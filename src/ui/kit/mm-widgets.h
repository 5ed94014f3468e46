/* Small things that every screen needs. */
#pragma once

#include <adwaita.h>

#include "mm-game.h"

#include "mm-focus.h"
#include "mm-setting-rows.h"
#include "mm-speech.h"

G_BEGIN_DECLS

/* Adds style classes, separated by spaces, and returns the widget. `classes` is nullable. */
GtkWidget *mm_styled (gpointer widget, const char *classes);
void mm_set_style (gpointer widget, const char *style_class, gboolean present);
/* Plain text, centred, that wraps. */
GtkWidget *mm_label_new (const char *text, const char *classes);
/* Plain text on one line, from the start, cut short if it must be: for players' names. */
GtkWidget *mm_line_new (const char *text, const char *classes);
/* Keeps a widget to the right in every language, so that a column of numbers lines up. */
GtkWidget *mm_flush_right (GtkWidget *widget);
/* A pill whose text wraps. */
GtkWidget *mm_button_new (const char *mnemonic, gboolean suggested);
/* Its tooltip is also its spoken name. `action` is nullable. */
GtkWidget *mm_icon_button_new (const char *icon, const char *tooltip, const char *action);

/* Both return the widget. `target` is nullable. */
GtkWidget *mm_with_mnemonic (GtkWidget *button, const char *mnemonic);
GtkWidget *mm_with_action (GtkWidget *actionable, const char *action, GVariant *target);
void mm_enable_action (gpointer action_map, const char *name, gboolean enabled);

GtkWidget *mm_box_new (GtkOrientation orientation, int spacing, ...) G_GNUC_NULL_TERMINATED;
/* A body that is centred, at most `width` wide, and scrolls. */
GtkWidget *mm_page_new (GtkWidget *body, int width);
/* An empty boxed list. */
GtkWidget *mm_list_new (void);

/* Fills a scrolled window so that the focus scrolls into view and the child keeps its height. */
void mm_set_scrolled_child (GtkScrolledWindow *scroller, GtkWidget *child);
/* Ends any scrolling animation inside a widget. GTK 4.8 raises a critical if one is unmapped. */
void mm_stop_scrolling (GtkWidget *widget);
void mm_unparent_children (GtkWidget *widget);
/* For a tooltip that is set again and again: each change waits for the X server several times. */
void mm_set_tooltip (gpointer widget, const char *text);
/* For ornamental lettering, which keeps its shapes this way. Hinting takes 2 ms a font. */
GtkWidget *mm_unhinted (GtkWidget *widget);
/* The desktop's text size, from 1 to 2, for text that is painted. */
float mm_get_text_scale (void);

G_END_DECLS
