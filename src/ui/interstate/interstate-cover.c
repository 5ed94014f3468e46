#include "interstate-cover.h"

#include <glib/gi18n-lib.h>

#include "mm-widgets.h"

GtkWidget *
interstate_cover_new (void)
{
  GtkWidget *button = mm_button_new (_ ("_Show My Cards"), TRUE);
  GtkWidget *call = mm_label_new (NULL, "title-3");

  g_object_set (call, "lines", 2, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, NULL);
  gtk_widget_set_halign (button, GTK_ALIGN_CENTER);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  call, NULL, -1);
  return mm_styled (mm_box_new (GTK_ORIENTATION_VERTICAL, 8, call,
                                mm_with_action (button, "table.uncover", NULL), NULL),
                    "interstate-cover");
}

void
interstate_cover_ask_for (GtkWidget *cover, const char *name)
{
  /* Translators: %s is the player who should now take the computer. */
  g_autofree char *text = g_strdup_printf (_ ("Take the wheel, %s"), name);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (cover)), text);
}

GtkWidget *
interstate_cover_get_button (GtkWidget *cover)
{
  return gtk_widget_get_last_child (cover);
}
