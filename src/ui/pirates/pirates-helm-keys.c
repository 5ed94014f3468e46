#include "mm-widgets.h"
#include "pirates-check.h"
#include "pirates-helm-private.h"

static void
speak_spot (PiratesHelm *self)
{
  mm_announce (gtk_label_get_label (self->lookout));
}

static void
move_cursor (PiratesHelm *self, PiratesPoint to)
{
  if (pirates_on_chart (to, view_of (self)->table.size))
    self->cursor = to;
  self->spot = self->cursor;
  self->by_keys = TRUE;
  self->clicked = FALSE;

  gtk_widget_grab_focus (pirates_board_get_chart (self->board));
  pirates_helm_update_marks (self);
  speak_spot (self);
}

/* Shows and speaks what a change of intent does to the point in question. */
static void
look_again (PiratesHelm *self)
{
  if (self->spot == PIRATES_NOWHERE)
    self->spot = self->cursor;
  pirates_helm_update_marks (self);
  speak_spot (self);
}

/* The next ship after the cursor's, in the order of launching, that is the viewer's or is not. */
static PiratesPoint
find_next_ship (PiratesHelm *self, gboolean own)
{
  const PiratesView *view = view_of (self);

  for (guint i = 0; i < view->table.n_ships; i++)
    {
      const PiratesShip *ship =
          &view->table.ships[(view->table.ship_number[self->cursor] + i) % view->table.n_ships];

      if ((ship->seat == view->seat) == own)
        return ship->at;
    }
  return self->cursor;
}

/* The keys that belong to another widget while that has the focus. */
static gboolean
handle_chart_key (PiratesHelm *self, guint keyval)
{
  static const guint arrows[][2] = { { GDK_KEY_Up, GDK_KEY_KP_Up },
                                     { GDK_KEY_Right, GDK_KEY_KP_Right },
                                     { GDK_KEY_Down, GDK_KEY_KP_Down },
                                     { GDK_KEY_Left, GDK_KEY_KP_Left } };

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (keyval == arrows[i][0] || keyval == arrows[i][1])
      {
        move_cursor (self, pirates_advance (self->cursor, i * EAST, 1));
        return TRUE;
      }

  if ((keyval != GDK_KEY_Return && keyval != GDK_KEY_KP_Enter && keyval != GDK_KEY_space)
      || !mm_table_can_act (self->table))
    return FALSE;

  self->clicked = FALSE;
  if (pirates_must_pass (&view_of (self)->table))
    pirates_helm_pass (self);
  else
    pirates_helm_press (self, self->cursor, FALSE);
  return TRUE;
}

gboolean
pirates_helm_handle_key (PiratesHelm *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self->table)));

  switch (keyval)
    {
    case GDK_KEY_s:
      pirates_helm_choose (self, self->intent.kind == ITEM_SLOOP ? ITEM_SCHOONER : ITEM_SLOOP);
      look_again (self);
      return TRUE;
    case GDK_KEY_d:
      pirates_helm_set_decoy (self, !self->intent.decoy);
      look_again (self);
      return TRUE;
    case GDK_KEY_n:
    case GDK_KEY_e:
      move_cursor (self, find_next_ship (self, keyval == GDK_KEY_n));
      return TRUE;
    case GDK_KEY_Escape:
      if (self->intent.held == PIRATES_NOWHERE && self->tapped == PIRATES_NOWHERE)
        return FALSE;
      self->spot = PIRATES_NOWHERE;
      pirates_helm_cancel (self);
      return TRUE;
    default:
      return (focus == NULL || focus == pirates_board_get_chart (self->board))
             && handle_chart_key (self, keyval);
    }
}
