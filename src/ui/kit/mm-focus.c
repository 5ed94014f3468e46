#include "mm-focus.h"

#include <adwaita.h>

#include "mm-widgets.h"

gboolean
mm_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  gboolean back = direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP
                  || direction == (rtl ? GTK_DIR_RIGHT : GTK_DIR_LEFT);
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL
         && !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

static void
take_focus (GtkWidget *widget)
{
  gtk_widget_grab_focus (widget);
}

void
mm_focus_when_shown (GtkWidget *widget)
{
  g_signal_connect (widget, "map", G_CALLBACK (take_focus), NULL);
}

GtkWidget *
mm_focus_stop_new (GtkWidget *child, const char *name)
{
  /* A box or a label never takes the focus, even if it is focusable. */
  GtkWidget *stop = g_object_new (ADW_TYPE_BIN, "child", child, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_GROUP, "focusable", TRUE, NULL);

  mm_set_spoken_name (stop, name);
  return mm_styled (stop, "focus-stop");
}
