#include "interstate-wild-dialog.h"

#include <glib/gi18n-lib.h>

#include "interstate-face.h"
#include "interstate-paint.h"
#include "interstate-phrases.h"
#include "interstate-words.h"
#include "mm-sound.h"
#include "mm-widgets.h"

#define LEAST_CARD_WIDTH 52
#define MOST_CARD_WIDTH 100
/* The dialog's margins, and those of the cards. */
#define SPARE_WIDTH 100
/* Its title, caption and buttons too. */
#define SPARE_HEIGHT 200
/* Each hazard then stands above its repair. */
#define COLUMNS 5
#define ROWS 3

struct _InterstateWildDialog
{
  MmDialog parent_instance;

  InterstateView view;
  GtkFlowBox *choices;
  GtkWidget *caption;
  GtkWidget *forget;
  GtkWidget *okay;
  InterstateCard selected;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (InterstateWildDialog, interstate_wild_dialog, MM_TYPE_DIALOG)

static gboolean
is_playable (InterstateWildDialog *self, InterstateCard card)
{
  return interstate_cards_have (interstate_playable (&self->view.table, self->view.seat), card);
}

static InterstateFace *
face_of (GtkFlowBoxChild *choice)
{
  return INTERSTATE_FACE (gtk_flow_box_child_get_child (choice));
}

static void
explain (InterstateWildDialog *self, InterstateCard card)
{
  g_autofree char *prospect = interstate_phrase_prospect (&self->view, card);

  gtk_label_set_text (GTK_LABEL (self->caption), prospect);
  mm_set_style (self->caption, "error", !is_playable (self, card));
}

static void
on_selection_changed (InterstateWildDialog *self)
{
  GtkFlowBoxChild *choice;

  self->selected = CARD_NONE;
  for (int i = 0; (choice = gtk_flow_box_get_child_at_index (self->choices, i)) != NULL; i++)
    {
      InterstateCard card = interstate_face_get_card (face_of (choice));
      gboolean selected = gtk_flow_box_child_is_selected (choice);

      if (selected)
        explain (self, card);
      if (!is_playable (self, card))
        continue;
      interstate_face_set (face_of (choice), card, selected ? FACE_RINGED : 0);
      if (selected)
        self->selected = card;
    }
  gtk_widget_set_sensitive (self->okay, self->selected != CARD_NONE);
}

static void
accept (InterstateWildDialog *self)
{
  if (self->selected == CARD_NONE)
    {
      mm_sound_play ("buzzer");
      return;
    }

  /* Whoever hears of the choice may destroy the dialog. */
  g_object_ref (self);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, chosen_signal, 0, (guint) self->selected);
  gtk_window_destroy (GTK_WINDOW (self));
  g_object_unref (self);
}

static GtkWidget *
create_choice (InterstateWildDialog *self, InterstateCard card, int width)
{
  g_autofree char *reason = interstate_why_not (&self->view.table, self->view.seat, card);
  g_autofree char *name = g_strjoin ("\n", interstate_card_get_name (card), reason, NULL);
  GtkWidget *face = interstate_face_new (card, reason != NULL ? FACE_DIMMED : 0, width);
  GtkWidget *choice =
      g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", face, "tooltip-text", reason, NULL);

  mm_set_spoken_name (choice, name);
  return choice;
}

/* Tab leaves the cards at once, as the choice would follow it through them. */
static gboolean
interstate_wild_dialog_focus (GtkWidget *widget, GtkDirectionType direction)
{
  InterstateWildDialog *self = INTERSTATE_WILD_DIALOG (widget);

  if ((direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
      && GTK_IS_FLOW_BOX_CHILD (gtk_window_get_focus (GTK_WINDOW (self))))
    return (direction == GTK_DIR_TAB_BACKWARD && gtk_widget_grab_focus (self->okay))
           || gtk_widget_grab_focus (self->forget);
  return GTK_WIDGET_CLASS (interstate_wild_dialog_parent_class)->focus (widget, direction);
}

static void
interstate_wild_dialog_class_init (InterstateWildDialogClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = interstate_wild_dialog_focus;
  chosen_signal = g_signal_new ("chosen", INTERSTATE_TYPE_WILD_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
interstate_wild_dialog_init (InterstateWildDialog *self)
{
  self->choices =
      g_object_new (GTK_TYPE_FLOW_BOX, "valign", GTK_ALIGN_START, "min-children-per-line", 3,
                    "max-children-per-line", COLUMNS, "activate-on-single-click", FALSE, NULL);
  self->caption = mm_label_new (NULL, "heading interstate-prospect");
  mm_dialog_set_body (
      MM_DIALOG (self), interstate_card_get_name (CARD_WILD), MM_HELP_INTERSTATE_WILD,
      mm_box_new (GTK_ORIENTATION_VERTICAL, 6, mm_styled (self->choices, "interstate-choices"),
                  self->caption, NULL));
  /* Translators: this and the next are the wild card's buttons, in a breezy 1950s voice. */
  self->forget = mm_dialog_add_close_button (MM_DIALOG (self), _ ("_FORGET IT!"), FALSE);
  self->okay = mm_dialog_add_button (MM_DIALOG (self), _ ("_OKAY"), TRUE);
  g_signal_connect_swapped (self->okay, "clicked", G_CALLBACK (accept), self);
  g_signal_connect_swapped (self->choices, "child-activated", G_CALLBACK (accept), self);
  g_signal_connect_swapped (self->choices, "selected-children-changed",
                            G_CALLBACK (on_selection_changed), self);
}

MmDialog *
interstate_wild_dialog_new (const InterstateView *view, InterstateCard suggested,
                            graphene_size_t room)
{
  InterstateWildDialog *self = g_object_new (INTERSTATE_TYPE_WILD_DIALOG, NULL);
  InterstateCards playable = interstate_playable (&view->table, view->seat) & CARDS_WILD_CHOICE;
  /* Mileage if the car can go, else its repair. */
  InterstateCard first = suggested != CARD_NONE ? suggested : mm_bits_highest (playable);
  float width = MIN ((room.width - SPARE_WIDTH) / COLUMNS,
                     (room.height - SPARE_HEIGHT) / ROWS / INTERSTATE_CARD_ASPECT);

  self->view = *view;
  MM_FOR_EACH_BIT (card, CARDS_WILD_CHOICE)
    {
      GtkWidget *choice =
          create_choice (self, card, (int) CLAMP (width, LEAST_CARD_WIDTH, MOST_CARD_WIDTH));

      gtk_flow_box_append (self->choices, choice);
      if (card == first)
        {
          gtk_flow_box_select_child (self->choices, GTK_FLOW_BOX_CHILD (choice));
          gtk_window_set_focus (GTK_WINDOW (self), choice);
        }
    }
  return MM_DIALOG (self);
}
