#include "interstate-table-private.h"
#include "interstate-wild-dialog.h"

#define WILD_DIALOG_WIDTH 620

static const InterstateScene *
scene_of (InterstateTableView *self)
{
  return interstate_cockpit_get_scene (self->cockpit);
}

void
interstate_input_choose (InterstateTableView *self, InterstateBox box)
{
  interstate_boxes_choose (self->boxes, box);
  interstate_hand_row_set_discarding (self->hand, box == BOX_DISCARD);
}

static void
on_box_pressed (InterstateTableView *self, InterstateBox box)
{
  if (!mm_table_can_act (MM_TABLE (self)))
    return;

  interstate_input_choose (self, box == interstate_boxes_get_chosen (self->boxes) ? BOX_NONE : box);
  interstate_table_view_say_status (self);
}

static void
submit (InterstateTableView *self, MmStep step)
{
  MmMatch *match = mm_table_get_match (MM_TABLE (self));
  guint cursor = mm_match_get_record (match)->history->cursor;
  g_autoptr (GError) error = NULL;

  while (self->picks->len <= cursor)
    g_byte_array_append (self->picks, &(guint8){ INTERSTATE_NO_PLACE }, 1);
  self->picks->data[cursor] = self->picked;

  if (!mm_match_submit (match, step, &error))
    mm_table_refuse (MM_TABLE (self), error->message, "buzzer");
  self->picked = INTERSTATE_NO_PLACE;
  self->dropped = FALSE;
}

static void
on_wild_chosen (InterstateTableView *self, guint card)
{
  submit (self, interstate_step (INTERSTATE_WILD, card));
}

static void
ask_wild (InterstateTableView *self)
{
  const MmTurn *hint = mm_match_get_hint (mm_table_get_match (MM_TABLE (self)));
  InterstateStep hinted =
      hint != NULL ? interstate_step_unpack (hint->steps[0]) : (InterstateStep){ 0 };
  MmDialog *dialog = interstate_wild_dialog_new (
      &scene_of (self)->view, hinted.verb == INTERSTATE_WILD ? hinted.card : CARD_NONE,
      GRAPHENE_SIZE_INIT (gtk_widget_get_width (GTK_WIDGET (self)),
                          gtk_widget_get_height (GTK_WIDGET (self))));

  self->dropped = FALSE;
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_wild_chosen), self, G_CONNECT_SWAPPED);
  interstate_table_view_say_status (self);
  interstate_table_view_present (self, dialog, WILD_DIALOG_WIDTH);
}

static gboolean
can_use (InterstateTableView *self, guint place)
{
  return mm_table_can_act (MM_TABLE (self)) && scene_of (self)->places.cards[place] != CARD_NONE;
}

/* Whatever comes of it, the box must be chosen anew. */
static void
use_card (InterstateTableView *self, guint place, InterstateBox box)
{
  InterstateCard card = scene_of (self)->places.cards[place];

  if (!can_use (self, place))
    return;

  self->picked = place;
  interstate_input_choose (self, BOX_NONE);
  if (box == BOX_DISCARD)
    submit (self, interstate_step (INTERSTATE_DISCARD, card));
  else if (card == CARD_WILD)
    ask_wild (self);
  else
    submit (self, interstate_step (INTERSTATE_PLAY, card));
}

static void
on_picked (InterstateTableView *self, guint place)
{
  use_card (self, place, interstate_boxes_get_chosen (self->boxes));
}

static void
on_thrown (InterstateTableView *self, guint place)
{
  use_card (self, place, BOX_DISCARD);
}

static void
on_dragged (InterstateTableView *self, guint place, double x, double y)
{
  InterstatePose pose = { scene_of (self)->places.cards[place] };

  if (!can_use (self, place))
    return;

  if (!self->carrying)
    interstate_hand_row_set_lifted (self->hand, place);
  self->carrying = TRUE;
  interstate_boxes_ring (self->boxes, interstate_cockpit_point_at (self->cockpit, x, y));
  pose.box = interstate_cockpit_locate (self->cockpit, (InterstateSpot){ SPOT_POINTER });
  pose.full_width = pose.box.size.width;
  interstate_air_set_card (interstate_cockpit_get_air (self->cockpit), 0, &pose);
}

static void
on_dropped (InterstateTableView *self, guint place, double x, double y)
{
  InterstateBox box;

  if (!self->carrying)
    return;

  box = interstate_cockpit_point_at (self->cockpit, x, y);
  self->carrying = FALSE;
  self->dropped = box != BOX_NONE;
  interstate_cockpit_calm (self->cockpit);
  if (self->dropped)
    use_card (self, place, box);
}

static gboolean
is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_space;
}

static void
on_key_released (InterstateTableView *self, guint keyval)
{
  if (!is_enter (keyval))
    return;

  if (self->lifting)
    gtk_widget_activate_action (GTK_WIDGET (self), "table.uncover", NULL);
  self->lifting = FALSE;
  self->enter_presses = 0;
}

static void
focus_card (InterstateTableView *self, guint place)
{
  interstate_hand_row_focus (self->hand, place);
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
}

static gboolean
handle_key_on_card (InterstateTableView *self, guint keyval, guint place)
{
  gboolean rtl = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (is_enter (keyval))
    {
      if (++self->enter_presses == 1)
        on_picked (self, place);
    }
  else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
    on_thrown (self, place);
  else if (keyval == GDK_KEY_Left || keyval == GDK_KEY_Right)
    focus_card (self, (place + ((keyval == GDK_KEY_Left) == rtl ? 1 : INTERSTATE_HAND_SIZE - 1))
                          % INTERSTATE_HAND_SIZE);
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    focus_card (self, keyval == GDK_KEY_Home ? 0 : INTERSTATE_HAND_SIZE - 1);
  else
    return FALSE;
  return TRUE;
}

gboolean
interstate_input_handle_key (MmTable *table, guint keyval)
{
  InterstateTableView *self = INTERSTATE_TABLE_VIEW (table);
  guint focused = interstate_hand_row_get_focused (self->hand);
  int digit = g_unichar_digit_value (gdk_keyval_to_unicode (keyval));

  /* A key that is still held from the last turn must not lift the next driver's cover. */
  if (is_enter (keyval) && interstate_cockpit_cover_has_focus (self->cockpit))
    {
      self->lifting = ++self->enter_presses == 1;
      return TRUE;
    }

  if (keyval == GDK_KEY_t || keyval == GDK_KEY_s)
    return gtk_widget_activate_action (
        GTK_WIDGET (self), keyval == GDK_KEY_t ? "table.tracker" : "table.score-sheet", NULL);
  if (!mm_table_can_act (MM_TABLE (self)))
    return FALSE;

  if (keyval == GDK_KEY_p || keyval == GDK_KEY_d || keyval == GDK_KEY_Escape)
    {
      interstate_input_choose (self, keyval == GDK_KEY_p   ? BOX_PLAY
                                     : keyval == GDK_KEY_d ? BOX_DISCARD
                                                           : BOX_NONE);
      interstate_table_view_say_status (self);
      return gtk_widget_grab_focus (GTK_WIDGET (self->hand));
    }
  if (digit >= 1 && digit <= INTERSTATE_HAND_SIZE)
    {
      focus_card (self, digit - 1);
      on_picked (self, digit - 1);
      return TRUE;
    }
  return focused != INTERSTATE_NO_PLACE && handle_key_on_card (self, keyval, focused);
}

/* The window keeps the release of each key that it passed on, so this has to listen there. */
static void
on_realize (InterstateTableView *self)
{
  self->releases =
      g_object_new (GTK_TYPE_EVENT_CONTROLLER_KEY, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  g_signal_connect_swapped (self->releases, "key-released", G_CALLBACK (on_key_released), self);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), self->releases);
}

static void
on_unrealize (InterstateTableView *self)
{
  gtk_widget_remove_controller (gtk_event_controller_get_widget (self->releases), self->releases);
}

void
interstate_input_connect (InterstateTableView *self)
{
  g_signal_connect (self, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (self, "unrealize", G_CALLBACK (on_unrealize), NULL);
  g_signal_connect_swapped (self->boxes, "pressed", G_CALLBACK (on_box_pressed), self);
  g_signal_connect_swapped (self->hand, "picked", G_CALLBACK (on_picked), self);
  g_signal_connect_swapped (self->hand, "thrown", G_CALLBACK (on_thrown), self);
  g_signal_connect_swapped (self->hand, "dragged", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (self->hand, "dropped", G_CALLBACK (on_dropped), self);
}
