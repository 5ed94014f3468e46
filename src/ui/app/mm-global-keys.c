/* Accelerators reach neither modal dialogs nor drop-downs, and GTK takes F10 for the menu. So each
 * surface gets a controller of its own, ahead of all others, when it is first shown. */
#include "mm-global-keys.h"

#define INSTALLED_KEY "mm-global-keys"

static gboolean
on_key_pressed (GtkEventControllerKey *controller, guint keyval, guint keycode,
                GdkModifierType state)
{
  GtkWidget *surface = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (controller));

  if ((keyval != GDK_KEY_F1 && keyval != GDK_KEY_F10)
      || (state & gtk_accelerator_get_default_mod_mask ()) != 0)
    return GDK_EVENT_PROPAGATE;

  for (GtkWidget *widget = surface; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (GTK_IS_POPOVER (widget))
      gtk_popover_popdown (GTK_POPOVER (widget));
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()),
                                  keyval == GDK_KEY_F1 ? "help" : "quit", NULL);
  return GDK_EVENT_STOP;
}

static gboolean
on_any_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (&values[0]);

  if (GTK_IS_NATIVE (widget) && g_object_get_data (widget, INSTALLED_KEY) == NULL)
    {
      GtkEventController *keys = gtk_event_controller_key_new ();

      gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
      g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
      gtk_widget_add_controller (GTK_WIDGET (widget), keys);
      g_object_set_data (widget, INSTALLED_KEY, keys);
    }
  return TRUE;
}

void
mm_global_keys_install (void)
{
  static gulong hook;

  if (hook == 0)
    {
      /* A signal exists only once its class does. */
      g_type_class_ref (GTK_TYPE_WIDGET);
      hook = g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_map,
                                         NULL, NULL);
    }
}
