/* A widget that shows one piece of art, sharp at any size. It is decoration to a screen reader. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MM_TYPE_PICTURE (mm_picture_get_type ())
G_DECLARE_FINAL_TYPE (MmPicture, mm_picture, MM, PICTURE, GtkWidget)

/* A fixed size. `art` may be NULL, for an empty space. */
GtkWidget *mm_picture_new (const char *art, int width, int height);
/* As wide as it is given, and as tall as the art then is. */
GtkWidget *mm_picture_new_fluid (const char *art, int natural_width);

G_END_DECLS
