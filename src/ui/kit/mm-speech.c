#include "mm-speech.h"

#define OWN_DESCRIPTION "mm-own-description"
#define LAST_ANNOUNCEMENT "mm-last-announcement"
#define MOST_WAITING 100

/* Announcements that no window was in front to make. */
static GQueue waiting;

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

static void
describe_choice (gpointer chooser, GParamSpec *property, GtkWidget *widget)
{
  g_autoptr (GObject) choice = NULL;

  g_object_get (chooser, "selected-item", &choice, NULL);
  if (choice != NULL)
    mm_set_spoken_description (widget, gtk_string_object_get_string (GTK_STRING_OBJECT (choice)));
}

void
mm_speak_choice (gpointer chooser, GtkWidget *widget)
{
  g_signal_connect_object (chooser, "notify::selected-item", G_CALLBACK (describe_choice), widget,
                           0);
  describe_choice (chooser, NULL, widget);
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
  if (gtk_widget_has_focus (GTK_WIDGET (widget)))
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

static gboolean
has_dialog (GtkWindow *window, GList *windows)
{
  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_mapped (link->data))
      return TRUE;
  return FALSE;
}

/* NULL while the player is in another app, or a dialog is coming or going. */
static GtkWindow *
find_front_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    if (gtk_window_is_active (link->data) && gtk_widget_get_mapped (link->data)
        && !has_dialog (link->data, windows))
      return link->data;
  return NULL;
}

static void
say_what_waits (void)
{
  GtkWindow *window = find_front_window ();

  while (window != NULL && waiting.length > 0)
    {
      g_autofree char *text = g_queue_pop_head (&waiting);

      announce_in (window, text);
    }
}

void
mm_announce (const char *text)
{
  g_queue_push_tail (&waiting, g_strdup (text));
  if (waiting.length > MOST_WAITING)
    g_free (g_queue_pop_head (&waiting));
  say_what_waits ();
}

void
mm_announce_when_active (GtkWindow *window)
{
  g_signal_connect (window, "notify::is-active", G_CALLBACK (say_what_waits), NULL);
}
