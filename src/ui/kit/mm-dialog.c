#include "mm-dialog.h"

#include <glib/gi18n-lib.h>

#include "mm-toplevel.h"
#include "mm-widgets.h"

#define MESSAGE_WIDTH 420
/* Without a compositor, the frame comes out of the size that a window asks for. */
#define FRAME 10

typedef struct
{
  AdwHeaderBar *header_bar;
  GtkScrolledWindow *scroller;
  GtkWidget *buttons;
} MmDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (MmDialog, mm_dialog, ADW_TYPE_WINDOW)

static void
mm_dialog_unmap (GtkWidget *widget)
{
  mm_stop_scrolling (widget);
  GTK_WIDGET_CLASS (mm_dialog_parent_class)->unmap (widget);
}

static void
mm_dialog_class_init (MmDialogClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = mm_dialog_unmap;
  gtk_widget_class_add_binding_action (GTK_WIDGET_CLASS (klass), GDK_KEY_Escape, 0, "window.close",
                                       NULL);
}

static void
mm_dialog_init (MmDialog *self)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  priv->header_bar = ADW_HEADER_BAR (mm_styled (adw_header_bar_new (), "flat"));
  priv->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "propagate-natural-height", TRUE, "vexpand", TRUE,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  priv->buttons = mm_styled (g_object_new (GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER,
                                           "visible", FALSE, NULL),
                             "dialog-buttons");

  gtk_box_append (GTK_BOX (column), GTK_WIDGET (priv->header_bar));
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (priv->scroller));
  gtk_box_append (GTK_BOX (column), priv->buttons);
  adw_window_set_content (ADW_WINDOW (self), column);
  /* Not in the class, whose role GTK 4.8 loses if the focus is set before the window is shown. */
  g_object_set (self, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);
  gtk_window_set_modal (GTK_WINDOW (self), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (self), TRUE);
  mm_toplevel_prepare (GTK_WINDOW (self));
}

MmDialog *
mm_dialog_new (const char *title, MmHelpTopic topic, GtkWidget *body)
{
  MmDialog *self = g_object_new (MM_TYPE_DIALOG, NULL);

  mm_dialog_set_body (self, title, topic, body);
  return self;
}

void
mm_dialog_set_body (MmDialog *self, const char *title, MmHelpTopic topic, GtkWidget *body)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);

  gtk_window_set_title (GTK_WINDOW (self), title);
  /* It takes the focus when the body has nothing that does. */
  if (title != NULL)
    mm_set_spoken_name (priv->scroller, title);
  mm_help_set_topic (GTK_WIDGET (self), topic);
  mm_set_scrolled_child (priv->scroller, mm_styled (body, "dialog-body"));
}

AdwHeaderBar *
mm_dialog_get_header_bar (MmDialog *self)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);

  return priv->header_bar;
}

GtkWidget *
mm_dialog_add_button (MmDialog *self, const char *mnemonic, gboolean suggested)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);
  GtkWidget *button = mm_button_new (mnemonic, suggested);

  gtk_box_append (GTK_BOX (priv->buttons), button);
  gtk_widget_set_visible (priv->buttons, TRUE);
  if (suggested)
    gtk_window_set_default_widget (GTK_WINDOW (self), button);
  return button;
}

GtkWidget *
mm_dialog_add_close_button (MmDialog *self, const char *mnemonic, gboolean suggested)
{
  GtkWidget *button = mm_dialog_add_button (self, mnemonic, suggested);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "window.close");
  if (suggested)
    gtk_window_set_focus (GTK_WINDOW (self), button);
  return button;
}

/* A scrolled window asks for its child's height whatever the width: as if no text wrapped,
 * and as if every flow box did. */
static int
get_height_added_by_wrapping (MmDialog *self, int width)
{
  MmDialogPrivate *priv = mm_dialog_get_instance_private (self);
  GtkWidget *body = gtk_scrolled_window_get_child (priv->scroller);
  int least;
  int counted;
  int needed;

  gtk_widget_measure (body, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_widget_measure (body, GTK_ORIENTATION_VERTICAL, MAX (width - FRAME, least), NULL, &needed,
                      NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (priv->scroller), GTK_ORIENTATION_VERTICAL, width, NULL, &counted,
                      NULL, NULL);
  return needed - counted;
}

static void
fit_inside (MmDialog *self, GtkWidget *parent, int width)
{
  int room_across = gtk_widget_get_width (parent);
  int room_down = gtk_widget_get_height (parent);
  int least;
  int height;

  /* At start-up the parent has no size yet. */
  if (room_across == 0)
    gtk_window_get_default_size (GTK_WINDOW (parent), &room_across, &room_down);

  gtk_widget_measure (adw_window_get_content (ADW_WINDOW (self)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &least, NULL, NULL, NULL);
  width = MAX (MIN (width, room_across), least);
  gtk_widget_measure (adw_window_get_content (ADW_WINDOW (self)), GTK_ORIENTATION_VERTICAL, width,
                      NULL, &height, NULL, NULL);
  height += get_height_added_by_wrapping (self, width) + FRAME;
  gtk_window_set_default_size (GTK_WINDOW (self), width, MIN (height, room_down));
}

void
mm_dialog_present (MmDialog *self, GtkWidget *owner, int width)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (owner));
  GtkWindow *main_window = parent;
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  while (gtk_window_get_transient_for (main_window) != NULL)
    main_window = gtk_window_get_transient_for (main_window);

  gtk_window_set_transient_for (GTK_WINDOW (self), parent);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "win", G_ACTION_GROUP (main_window));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "app",
                                  G_ACTION_GROUP (g_application_get_default ()));
  g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  fit_inside (self, GTK_WIDGET (main_window), width);
  gtk_window_present (GTK_WINDOW (self));

  /* Screen readers hear nothing of a focus that was set before the window was there. */
  if (focus != NULL)
    {
      gtk_window_set_focus (GTK_WINDOW (self), NULL);
      gtk_window_set_focus (GTK_WINDOW (self), focus);
    }
}

void
mm_dialog_tell (GtkWidget *owner, const char *title, MmHelpTopic topic, const char *message)
{
  MmDialog *self = mm_dialog_new (title, topic, mm_label_new (message, NULL));

  mm_set_spoken_description (self, message);
  mm_dialog_add_close_button (self, _ ("_OK"), TRUE);
  mm_dialog_present (self, owner, MESSAGE_WIDTH);
}
