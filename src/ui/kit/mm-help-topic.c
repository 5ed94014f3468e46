#include "mm-help-topic.h"

#define TOPIC_KEY "mm-help-topic"

void
mm_help_set_topic (GtkWidget *widget, MmHelpTopic topic)
{
  g_object_set_data (G_OBJECT (widget), TOPIC_KEY, GUINT_TO_POINTER (topic));
}

MmHelpTopic
mm_help_find_topic (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  for (GtkWidget *widget = focus != NULL ? focus : GTK_WIDGET (window); widget != NULL;
       widget = gtk_widget_get_parent (widget))
    {
      MmHelpTopic topic = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (widget), TOPIC_KEY));

      if (topic != MM_HELP_NONE)
        return topic;
    }
  return MM_HELP_WELCOME;
}

void
mm_help_open (MmHelpTopic topic)
{
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "help-topic",
                                  g_variant_new_uint32 (topic));
}
