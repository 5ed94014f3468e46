#include "pirates-bar.h"

#include <glib/gi18n-lib.h>

#include "mm-picture.h"
#include "mm-widgets.h"
#include "pirates-check.h"

#define ICON_SIZE 28

struct _PiratesBar
{
  GtkBox parent_instance;

  PiratesHelm *helm;
  GtkWidget *trade;
  GtkWidget *ending;
  GtkWidget *arm;
  GtkWidget *cancel;
  GtkWidget *pass;
};

G_DEFINE_FINAL_TYPE (PiratesBar, pirates_bar, GTK_TYPE_BOX)

static void
pirates_bar_class_init (PiratesBarClass *klass)
{
}

static void
pirates_bar_init (PiratesBar *self)
{
}

static void
on_arm_toggled (PiratesBar *self)
{
  const PiratesIntent *intent = pirates_helm_get_intent (self->helm);
  gboolean decoy = !gtk_check_button_get_active (GTK_CHECK_BUTTON (self->arm));

  if (intent != NULL && intent->decoy != decoy)
    pirates_helm_set_decoy (self->helm, decoy);
}

static GtkWidget *
add (PiratesBar *self, GtkWidget *widget)
{
  gtk_widget_set_focus_on_click (widget, FALSE);
  gtk_box_append (GTK_BOX (self), widget);
  return widget;
}

static GtkWidget *
add_opener (PiratesBar *self, GtkWidget *child, const char *name, const char *action)
{
  GtkWidget *button = add (self, g_object_new (GTK_TYPE_BUTTON, "child", child, "tooltip-text",
                                               name, "action-name", action, NULL));

  mm_set_spoken_name (button, name);
  mm_table_let_clicks_through (button);
  return button;
}

GtkWidget *
pirates_bar_new (PiratesHelm *helm)
{
  PiratesBar *self = g_object_new (PIRATES_TYPE_BAR, "spacing", 6, NULL);
  GtkWidget *trade = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  /* Translators: a check box in a narrow bar: buy a weapon for the ship as it is launched. */
  const char *arm = _ ("Arm ship");

  self->helm = helm;
  add_opener (self, mm_picture_new ("pirates/jolly-roger", ICON_SIZE * 4 / 3, ICON_SIZE),
              _ ("Disk Options"), "table.disk");
  gtk_box_append (GTK_BOX (trade), mm_picture_new ("pirates/coins", ICON_SIZE, ICON_SIZE));
  /* Translators: a verb, on a button in a narrow bar. */
  gtk_box_append (GTK_BOX (trade), mm_line_new (_ ("Trade"), NULL));
  self->trade = add_opener (self, trade, _ ("Pirate Trading"), "table.trade");
  /* Translators: on a button in a narrow bar: do not watch the computers finish the game. */
  self->ending = add_opener (self, mm_line_new (_ ("Skip to the End"), NULL), _ ("Skip to the End"),
                             "table.hurry");
  mm_styled (self->ending, "suggested-action");

  self->arm =
      add (self, g_object_new (GTK_TYPE_CHECK_BUTTON, "child", mm_line_new (arm, NULL),
                               "tooltip-text", _ ("Buy the ship a weapon in the same move"), NULL));
  mm_set_spoken_name (self->arm, arm);
  self->cancel =
      add (self, mm_icon_button_new ("window-close-symbolic", _ ("Cancel the Move"), NULL));
  /* Translators: a verb, on a button: let the turn go by. */
  self->pass = add (self, mm_styled (gtk_button_new_with_label (_ ("Pass")), "suggested-action"));
  g_object_set (self->cancel, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);

  g_signal_connect_swapped (self->arm, "toggled", G_CALLBACK (on_arm_toggled), self);
  g_signal_connect_object (self->cancel, "clicked", G_CALLBACK (pirates_helm_cancel), helm,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pass, "clicked", G_CALLBACK (pirates_helm_pass), helm,
                           G_CONNECT_SWAPPED);
  return mm_styled (self, "pirates-bar");
}

void
pirates_bar_show (PiratesBar *self, const PiratesTable *table)
{
  const PiratesIntent *intent = pirates_helm_get_intent (self->helm);
  PiratesArming arming = intent != NULL ? pirates_intent_get_arming (intent, table) : ARMING_READY;
  gboolean passes = intent != NULL && pirates_must_pass (table);

  gtk_check_button_set_active (GTK_CHECK_BUTTON (self->arm), intent == NULL || !intent->decoy);
  gtk_widget_set_visible (self->arm, !passes && (arming == ARMING_BUYS || arming == ARMING_DECOY));
  gtk_widget_set_visible (self->cancel, intent != NULL && intent->held != PIRATES_NOWHERE);
  gtk_widget_set_visible (self->pass, passes);
}

void
pirates_bar_offer_ending (PiratesBar *self, gboolean offered)
{
  gtk_widget_set_visible (self->trade, !offered);
  gtk_widget_set_visible (self->ending, offered);
}
