#include "pirates-helm-private.h"

#include <glib/gi18n-lib.h>

#include "mm-sound.h"
#include "pirates-check.h"
#include "pirates-lookout.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE (PiratesHelm, pirates_helm, G_TYPE_OBJECT)

static MmMatch *
match_of (PiratesHelm *self)
{
  return mm_table_get_match (self->table);
}

const PiratesIntent *
pirates_helm_get_intent (PiratesHelm *self)
{
  return mm_table_can_act (self->table) ? &self->intent : NULL;
}

void
pirates_helm_update_marks (PiratesHelm *self)
{
  const PiratesTable *table = &view_of (self)->table;
  const PiratesIntent *intent = pirates_helm_get_intent (self);
  const PiratesShip *held = pirates_ship_at (table, self->intent.held);
  gboolean steering = !self->clicked && gtk_widget_is_focus (pirates_board_get_chart (self->board));
  g_autofree char *report = NULL;

  if (mm_table_is_busy (self->table))
    return;

  self->marks.livery = pirates_seat_livery (mm_match_get_record (match_of (self)), table->seat);
  self->marks.cursor =
      steering && (intent != NULL || self->spot == self->cursor) ? self->cursor : PIRATES_NOWHERE;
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
  pirates_helm_update_marks (self);
  g_signal_emit (self, changed_signal, 0);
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

void
pirates_helm_press (PiratesHelm *self, PiratesPoint at, gboolean rough)
{
  const PiratesTable *table = &view_of (self)->table;
  PiratesStep step = pirates_intent_get_step (&self->intent, at);
  const PiratesShip *ship = pirates_ship_at (table, at);
  MmTurn turn;

  self->cursor = self->spot = at;
  pirates_helm_update_marks (self);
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
on_pressed (PiratesHelm *self, guint at, gboolean rough)
{
  self->clicked = TRUE;
  pirates_helm_press (self, at, rough);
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
  pirates_helm_update_marks (self);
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
pirates_helm_new (MmTable *table, PiratesBoard *board, PiratesPointer *pointer, GtkLabel *lookout)
{
  PiratesHelm *self = g_object_new (PIRATES_TYPE_HELM, NULL);
  int middle = pirates_board_get_canvas (board)->size / 2;
  GtkWidget *chart = pirates_board_get_chart (board);

  self->table = table;
  self->board = board;
  self->lookout = lookout;
  self->cursor = pirates_point (middle, middle);
  gtk_widget_set_focusable (chart, TRUE);
  g_signal_connect_object (pointer, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pointer, "dragged", G_CALLBACK (on_dragged), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pointer, "pressed", G_CALLBACK (on_pressed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chart, "notify::has-focus", G_CALLBACK (pirates_helm_update_marks), self,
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

/* What each rival did since the mover's last turn, if the ship still lies there. */
static void
mark_last_moves (PiratesHelm *self)
{
  const MmHistory *history = mm_match_get_record (match_of (self))->history;
  const PiratesTable *table = &view_of (self)->table;
  guint seen = table->phase == PIRATES_ACTING ? MM_BIT (table->seat) : 0;

  for (guint i = history->cursor; i-- > 0;)
    {
      MmEntry entry = mm_history_get_entry (history, i);
      PiratesLine course = find_course (entry.step);
      const PiratesShip *ship = pirates_ship_at (table, course.to);

      if (entry.actor < 0 || course.to == PIRATES_NOWHERE)
        continue;
      if (seen & MM_BIT (entry.actor))
        return;

      seen |= MM_BIT (entry.actor);
      if (ship != NULL && ship->seat == entry.actor)
        self->marks.last_moves[self->marks.n_last_moves++] = course;
    }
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

  /* A purchase leaves the choices alone; a new turn starts from the safe ones. */
  if (self->turns != table->turns)
    self->intent = (PiratesIntent){ ITEM_SCHOONER, PIRATES_NOWHERE };
  self->turns = table->turns;
  if (!can_launch (table, self->intent.kind))
    self->intent.kind = can_launch (table, ITEM_SLOOP) ? ITEM_SLOOP : ITEM_SCHOONER;

  pirates_marks_init (&self->marks);
  mark_last_moves (self);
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
  pirates_helm_update_marks (self);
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
