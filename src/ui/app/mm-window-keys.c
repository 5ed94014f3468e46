/* Plain keys, which go to the review bar and the table wherever the focus is. */
#include "mm-window-private.h"

#include "mm-review-bar.h"

/* The letter that a key has on a Latin layout, so that the games' keys work on any. */
static guint
get_latin_keyval (GtkWidget *widget, guint keyval, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int count = 0;

  if (!g_unichar_isalpha (gdk_keyval_to_unicode (keyval)) || keyval <= GDK_KEY_z)
    return gdk_keyval_to_lower (keyval);

  gdk_display_map_keycode (gtk_widget_get_display (widget), keycode, &keys, &keyvals, &count);
  for (int i = 0; i < count; i++)
    if (keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  return keyval;
}

static gboolean
on_key_pressed (GtkEventControllerKey *controller, guint keyval, guint keycode,
                GdkModifierType state, MmWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller));
  GActionGroup *actions = G_ACTION_GROUP (self);
  gboolean in_menu = focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (self);
  const char *action;

  if (self->table == NULL || in_menu || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
      || gdk_key_event_is_modifier (event) || (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12))
    return GDK_EVENT_PROPAGATE;

  keyval = get_latin_keyval (GTK_WIDGET (self), keyval, keycode);
  if (self->review_bar != NULL
      && mm_review_bar_press_key (MM_REVIEW_BAR (self->review_bar), keyval))
    return GDK_EVENT_STOP;

  action = keyval == GDK_KEY_h ? "hint" : keyval == GDK_KEY_space ? "pause" : NULL;
  if (action == NULL || !g_action_group_get_action_enabled (actions, action))
    return mm_table_press_key (self->table, keyval);

  g_action_group_activate_action (actions, action, NULL);
  return GDK_EVENT_STOP;
}

void
mm_window_watch_keys (MmWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
