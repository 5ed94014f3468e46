/* Lays out the table: the board as large as it can be, and the panel beside or below it. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define PIRATES_TYPE_LAYOUT (pirates_layout_get_type ())
G_DECLARE_FINAL_TYPE (PiratesLayout, pirates_layout, PIRATES, LAYOUT, GtkWidget)

GtkWidget *pirates_layout_new (GtkWidget *board, GtkWidget *const *rows, int n_rows, GtkWidget *bar,
                               GtkWidget *log);

/* For widgets that lay out their own children. */

/* `x` counts from the side where reading starts. A child never gets less than it needs. */
void pirates_place (GtkWidget *child, int x, int y, int width, int height);
int pirates_measure_height (GtkWidget *widget, int width);

G_END_DECLS
