#include "mm-speech.h"

#define OWN_DESCRIPTION "mm-own-description"
#define LAST_ANNOUNCEMENT "mm-last-announcement"

void
mm_set_spoken_name (gpointer widget, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* `text` is nullable. */
static void
describe (gpointer widget, const char *text)
{
  /* The focus is on the text inside an entry, but screen readers see only the entry. */
  GtkAccessible *seen =
      GTK_IS_TEXT (widget) ? GTK_ACCESSIBLE (gtk_widget_get_parent (widget)) : widget;

  if (text != NULL)
    gtk_accessible_update_property (seen, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  else
    gtk_accessible_reset_property (seen, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

void
mm_set_spoken_description (gpointer widget, const char *description)
{
  g_object_set_data_full (widget, OWN_DESCRIPTION, g_strdup (description), g_free);
  describe (widget, description);
}

/* The window that the player is in: the widget's own, or a dialog in front of it. Nullable. */
static GtkWindow *
find_front_window (GtkWidget *widget)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data) && gtk_widget_get_mapped (link->data))
      return link->data;
  return GTK_WINDOW (gtk_widget_get_root (widget));
}

#if GTK_CHECK_VERSION(4, 14, 0)

static void
announce_in (GtkWindow *window, const char *text)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));

  /* With no accessibility bus GTK falls back on its test context, where announcing crashes. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void
restore_description (GObject *widget)
{
  if (gtk_widget_is_focus (GTK_WIDGET (widget)))
    return;

  g_signal_handlers_disconnect_by_func (widget, restore_description, NULL);
  g_object_set_data (widget, LAST_ANNOUNCEMENT, NULL);
  describe (widget, g_object_get_data (widget, OWN_DESCRIPTION));
}

/* The only event that can carry it is a change of description, and Orca reads out only the focused
 * widget's. So that is borrowed until the focus moves on. */
static void
announce_in (GtkWindow *window, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  GObject *speaker = focus != NULL ? G_OBJECT (focus) : G_OBJECT (window);
  const char *last = g_object_get_data (speaker, LAST_ANNOUNCEMENT);
  /* The same words twice would be no change. */
  char *changed = g_strconcat (text, g_strcmp0 (last, text) == 0 ? " " : NULL, NULL);

  if (last == NULL)
    g_signal_connect (speaker, "notify::has-focus", G_CALLBACK (restore_description), NULL);
  g_object_set_data_full (speaker, LAST_ANNOUNCEMENT, changed, g_free);
  describe (speaker, changed);
}

#endif

void
mm_announce (GtkWidget *widget, const char *text)
{
  GtkWindow *window = find_front_window (widget);

  if (window != NULL)
    announce_in (window, text);
}
