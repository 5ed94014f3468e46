/* Finding widgets. */
#include "driver.h"

static GtkWidget *
search (GtkWidget *widget, DriverMatchFunc matches, gconstpointer data, guint *skip)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, data) && (*skip)-- == 0)
    return widget;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = search (child, matches, data, skip);

      if (found != NULL)
        return found;
    }
  return NULL;
}

GtkWidget *
driver_find (GtkWidget *root, DriverMatchFunc matches, gconstpointer data, guint nth)
{
  return search (root, matches, data, &nth);
}

static gboolean
is_of_type (GtkWidget *widget, gconstpointer type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), *(const GType *) type);
}

GtkWidget *
driver_find_type (GType type, guint nth)
{
  return driver_find (GTK_WIDGET (driver_front ()), is_of_type, &type, nth);
}

static gboolean
has_class (GtkWidget *widget, gconstpointer name)
{
  return gtk_widget_has_css_class (widget, name);
}

GtkWidget *
driver_find_class (const char *style_class, guint nth)
{
  return driver_find (GTK_WIDGET (driver_front ()), has_class, style_class, nth);
}

static gboolean
has_text (GtkWidget *widget, gconstpointer text)
{
  return g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) == 0
         || (GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text));
}

GtkWidget *
driver_find_text (const char *text)
{
  return driver_find (GTK_WIDGET (driver_front ()), has_text, text, 0);
}

static gboolean
contains_text (GtkWidget *widget, gconstpointer part)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), part) != NULL;
}

gboolean
driver_shows (const char *part)
{
  return driver_find (GTK_WIDGET (driver_front ()), contains_text, part, 0) != NULL;
}

const char *
driver_status (void)
{
  return gtk_label_get_text (
      GTK_LABEL (driver_find (GTK_WIDGET (driver_window ()), has_class, "status-line", 0)));
}
