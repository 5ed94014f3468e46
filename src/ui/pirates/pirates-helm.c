#include "pirates-helm.h"

#include <glib/gi18n-lib.h>

#include "mm-sound.h"
#include "mm-widgets.h"
#include "pirates-check.h"
#include "pirates-lookout.h"

struct _PiratesHelm
{
  GObject parent_instance;

  MmTable *table;
  PiratesBoard *board;
  GtkLabel *lookout;

  PiratesIntent intent;
  guint turns; /* the turn that the intent belongs to */
  PiratesMarks marks;
  PiratesPoint cursor;  /* the keys' */
  PiratesPoint spot;    /* what is previewed */
  PiratesPoint tapped;  /* waits for a second tap */
  PiratesPoint pointed; /* the mouse's */
  gboolean by_keys;     /* the keys have moved since the mouse did */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PiratesHelm, pirates_helm, G_TYPE_OBJECT)

static MmMatch *
match_of (PiratesHelm *self)
{
  return mm_table_get_match (self->table);
}

static const PiratesView *
view_of (PiratesHelm *self)
{
  return mm_match_get_view (match_of (self));
}

const PiratesIntent *
pirates_helm_get_intent (PiratesHelm *self)
{
  return mm_table_can_act (self->table) ? &self->intent : NULL;
}

static void
update_marks (PiratesHelm *self)
{
  const PiratesTable *table = &view_of (self)->table;
  const PiratesIntent *intent = pirates_helm_get_intent (self);
  const PiratesShip *held = pirates_ship_at (table, self->intent.held);
  gboolean focused = gtk_widget_is_focus (pirates_board_get_chart (self->board));
  g_autofree char *report = NULL;

  if (mm_table_is_busy (self->table))
    return;

  self->marks.livery = pirates_seat_livery (mm_match_get_record (match_of (self)), table->seat);
  self->marks.cursor =
      focused && (intent != NULL || self->spot == self->cursor) ? self->cursor : PIRATES_NOWHERE;
  self->marks.held = self->intent.held;
  self->marks.destinations = held != NULL ? pirates_destinations (table, held) : 0;
  pirates_preview (view_of (self), intent, self->spot, &self->marks.preview);
  pirates_board_set_marks (self->board, &self->marks);

  if (self->spot != PIRATES_NOWHERE)
    report = pirates_lookout_report (table, intent, &self->marks.preview,
                                     mm_match_get_names (match_of (self)));
  gtk_label_set_label (self->lookout, report != NULL ? report : "");
  gtk_widget_set_visible (GTK_WIDGET (self->lookout), report != NULL);
}

static void
update_intent (PiratesHelm *self)
{
  self->tapped = PIRATES_NOWHERE;
  update_marks (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
speak_spot (PiratesHelm *self)
{
  mm_announce (gtk_label_get_label (self->lookout));
}

static void
submit (PiratesHelm *self, const MmTurn *turn)
{
  g_autoptr (GError) error = NULL;

  if (!mm_match_submit_turn (match_of (self), turn, &error))
    mm_table_refuse (self->table, error->message, "beep");
}

static gboolean
pick_up (PiratesHelm *self, PiratesPoint at)
{
  if (!mm_table_can_act (self->table) || self->intent.held == at
      || pirates_why_not (&view_of (self)->table, pirates_step_unpack (pirates_step_move (at, at))))
    return FALSE;

  self->intent.held = at;
  mm_sound_play ("pick-up");
  update_intent (self);
  return TRUE;
}

static void
on_pressed (PiratesHelm *self, guint at, gboolean rough)
{
  const PiratesTable *table = &view_of (self)->table;
  PiratesStep step = pirates_intent_get_step (&self->intent, at);
  const PiratesShip *ship = pirates_ship_at (table, at);
  MmTurn turn;

  self->cursor = self->spot = at;
  update_marks (self);
  if (!mm_table_can_act (self->table) || pick_up (self, at))
    return;

  if (!self->marks.preview.acts)
    {
      if (ship != NULL && self->intent.held == PIRATES_NOWHERE)
        step = pirates_step_unpack (pirates_step_move (at, at));
      self->tapped = PIRATES_NOWHERE;
      mm_table_refuse (self->table, pirates_why_not (table, step), "beep");
    }
  else if (rough && self->tapped != at)
    {
      self->tapped = at;
      mm_table_set_status (self->table, _ ("Tap the same point again to confirm."));
    }
  else
    {
      turn = self->marks.preview.turn;
      self->spot = PIRATES_NOWHERE;
      submit (self, &turn);
    }
}

static void
on_pointed (PiratesHelm *self, guint at)
{
  /* A finger leaves after each tap, and its preview must stay. */
  if (at == PIRATES_NOWHERE && self->tapped != PIRATES_NOWHERE)
    return;
  /* GTK reports a resting pointer after every layout, which would take the keys' preview away. */
  if (self->by_keys && at == self->pointed)
    return;

  self->by_keys = FALSE;
  self->spot = self->pointed = at;
  update_marks (self);
}

static void
on_dragged (PiratesHelm *self, guint from)
{
  pick_up (self, from);
}

static void
pirates_helm_class_init (PiratesHelmClass *klass)
{
  changed_signal = g_signal_new ("changed", PIRATES_TYPE_HELM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pirates_helm_init (PiratesHelm *self)
{
  self->intent.held = self->spot = self->tapped = PIRATES_NOWHERE;
  self->turns = G_MAXUINT;
  pirates_marks_init (&self->marks);
}

PiratesHelm *
pirates_helm_new (MmTable *table, PiratesBoard *board, GtkLabel *lookout)
{
  PiratesHelm *self = g_object_new (PIRATES_TYPE_HELM, NULL);
  int middle = pirates_board_get_canvas (board)->size / 2;
  GtkWidget *chart = pirates_board_get_chart (board);

  self->table = table;
  self->board = board;
  self->lookout = lookout;
  self->cursor = pirates_point (middle, middle);
  gtk_widget_set_focusable (chart, TRUE);
  g_signal_connect_object (board, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "dragged", G_CALLBACK (on_dragged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "pressed", G_CALLBACK (on_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chart, "notify::has-focus", G_CALLBACK (update_marks), self,
                           G_CONNECT_SWAPPED);
  return self;
}

/* Where a step takes a ship from and to; nowhere, if it is not that kind of step. */
static PiratesLine
find_course (MmStep packed)
{
  PiratesStep step = pirates_step_unpack (packed);

  return (PiratesLine){
    step.verb == PIRATES_MOVE ? step.from : PIRATES_NOWHERE,
    step.verb == PIRATES_MOVE || step.verb == PIRATES_PLACE ? step.to : PIRATES_NOWHERE,
  };
}

static gboolean
can_launch (const PiratesTable *table, PiratesItem kind)
{
  const PiratesPirate *pirate = &table->pirates[table->seat];

  return pirate->stock[kind] > 0 && (kind == ITEM_SLOOP || pirate->afloat[ITEM_SLOOP] > 0);
}

void
pirates_helm_take (PiratesHelm *self)
{
  const PiratesTable *table = &view_of (self)->table;
  const MmMove *last = mm_table_get_last_move (self->table);

  /* A purchase leaves the choices alone; a new turn starts from the safe ones. */
  if (self->turns != table->turns)
    self->intent = (PiratesIntent){ ITEM_SCHOONER, PIRATES_NOWHERE };
  self->turns = table->turns;
  if (!can_launch (table, self->intent.kind))
    self->intent.kind = can_launch (table, ITEM_SLOOP) ? ITEM_SLOOP : ITEM_SCHOONER;

  pirates_marks_init (&self->marks);
  for (guint i = 0; last != NULL && i < last->beats->len; i++)
    if (mm_move_get_beat (last, i)->entry.actor >= 0)
      self->marks.last_move = find_course (mm_move_get_beat (last, i)->entry.step);
  update_intent (self);
}

void
pirates_helm_leave (PiratesHelm *self)
{
  /* Even if the move is undone before it has been shown, its intent is spent. */
  if (self->turns != view_of (self)->table.turns)
    self->turns = G_MAXUINT;

  pirates_marks_init (&self->marks);
  pirates_board_set_marks (self->board, &self->marks);
  gtk_widget_set_visible (GTK_WIDGET (self->lookout), FALSE);
  g_signal_emit (self, changed_signal, 0);
}

void
pirates_helm_show_hint (PiratesHelm *self, const MmTurn *turn)
{
  MmStep step = turn != NULL ? turn->steps[turn->len - 1] : pirates_step_pass ();
  PiratesLine course = find_course (step);
  const PiratesShip *ship = pirates_ship_at (&view_of (self)->table, course.from);

  if (course.to == PIRATES_NOWHERE && self->marks.hint.to == PIRATES_NOWHERE)
    return;

  self->marks.hint = course;
  self->marks.hint_kind = ship != NULL ? ship->kind : pirates_step_unpack (step).item;
  if (turn == NULL)
    {
      pirates_board_set_marks (self->board, &self->marks);
      return;
    }

  /* A preview would crowd the hint. */
  self->spot = PIRATES_NOWHERE;
  update_marks (self);
}

void
pirates_helm_choose (PiratesHelm *self, PiratesItem kind)
{
  const PiratesTable *table = &view_of (self)->table;

  if (!mm_table_can_act (self->table))
    return;

  if (!can_launch (table, kind))
    {
      mm_table_refuse (self->table,
                       pirates_why_not (table, pirates_step_unpack (pirates_step_place (kind, 0))),
                       "beep");
      return;
    }
  self->intent.kind = kind;
  pirates_helm_cancel (self);
}

void
pirates_helm_set_decoy (PiratesHelm *self, gboolean decoy)
{
  self->intent.decoy = decoy;
  update_intent (self);
}

void
pirates_helm_cancel (PiratesHelm *self)
{
  self->intent.held = PIRATES_NOWHERE;
  update_intent (self);
}

void
pirates_helm_pass (PiratesHelm *self)
{
  submit (self, &(MmTurn){ 1, { pirates_step_pass () } });
}

static void
move_cursor (PiratesHelm *self, PiratesPoint to)
{
  if (pirates_on_chart (to, view_of (self)->table.size))
    self->cursor = to;
  self->spot = self->cursor;
  self->by_keys = TRUE;

  gtk_widget_grab_focus (pirates_board_get_chart (self->board));
  update_marks (self);
  speak_spot (self);
}

/* Shows and speaks what a change of intent does to the point in question. */
static void
look_again (PiratesHelm *self)
{
  if (self->spot == PIRATES_NOWHERE)
    self->spot = self->cursor;
  update_marks (self);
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

  if (pirates_must_pass (&view_of (self)->table))
    pirates_helm_pass (self);
  else
    on_pressed (self, self->cursor, FALSE);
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
