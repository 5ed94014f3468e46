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

G_DECLARE_FINAL_TYPE (MmFocusStop, mm_focus_stop, MM, FOCUS_STOP, AdwBin)

struct _MmFocusStop
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (MmFocusStop, mm_focus_stop, ADW_TYPE_BIN)

/* A box, a label or a newer AdwBin never takes the focus itself, but a plain widget does. */
static void
mm_focus_stop_class_init (MmFocusStopClass *klass)
{
  const GtkWidgetClass *plain = g_type_class_peek (GTK_TYPE_WIDGET);

  GTK_WIDGET_CLASS (klass)->focus = plain->focus;
  GTK_WIDGET_CLASS (klass)->grab_focus = plain->grab_focus;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mm_focus_stop_init (MmFocusStop *self)
{
  gtk_widget_set_focusable (mm_styled (self, "focus-stop"), TRUE);
}

GtkWidget *
mm_focus_stop_new (GtkWidget *child, const char *name)
{
  GtkWidget *stop = g_object_new (mm_focus_stop_get_type (), "child", child, NULL);

  mm_set_spoken_name (stop, name);
  return stop;
}
