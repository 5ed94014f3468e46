#include "pirates-screen.h"

#include <glib/gi18n-lib.h>

#include "mm-art.h"
#include "mm-sound.h"
#include "mm-widgets.h"
#include "pirates-bar.h"
#include "pirates-dialogs.h"
#include "pirates-layout.h"
#include "pirates-log.h"
#include "pirates-lookout.h"
#include "pirates-row.h"
#include "pirates-stage.h"
#include "pirates-tips.h"
#include "pirates-trading.h"

#define HAND_SIZE 32
#define HAND_TIP_X 11
#define HAND_TIP_Y 2

/* How far the computers' turns go unanimated. */
typedef enum
{
  HURRY_NONE,
  HURRY_TO_TURN,
  HURRY_TO_END,
} Hurry;

struct _PiratesScreen
{
  MmTable parent_instance;

  PiratesBoard *board;
  PiratesPointer *pointer;
  PiratesHelm *helm;
  GtkWidget *rows[PIRATES_MAX_SEATS];
  GtkWidget *bar;
  guint greeted_turn; /* the latest turn of a human to have begun, plus one */
  Hurry hurry;
  gboolean showing_computer; /* the move being animated is a computer's */
};

G_DEFINE_FINAL_TYPE (PiratesScreen, pirates_screen, MM_TYPE_TABLE)

static MmMatch *
match_of (gpointer self)
{
  return mm_table_get_match (self);
}

static const PiratesTable *
present (gpointer self)
{
  return &((const PiratesView *) mm_match_get_view (match_of (self)))->table;
}

/* A bit for each human who has turns to come. */
static guint
find_people_in (PiratesScreen *self, const PiratesTable *table)
{
  guint in = 0;

  MM_FOR_EACH_BIT (seat, mm_record_get_humans (mm_match_get_record (match_of (self))))
    in |= table->pirates[seat].in ? MM_BIT (seat) : 0;
  return mm_match_is_review (match_of (self)) ? 0 : in;
}

static gboolean
people_are_out (PiratesScreen *self, const PiratesTable *table)
{
  return mm_record_get_humans (mm_match_get_record (match_of (self))) != 0
         && find_people_in (self, table) == 0 && table->phase != PIRATES_OVER
         && !mm_match_is_review (match_of (self));
}

static char *
describe_turn (PiratesScreen *self, const PiratesTable *table, const PiratesIntent *intent)
{
  const char *name = mm_match_get_names (match_of (self))[table->seat];

  if (table->phase == PIRATES_OVER)
    return mm_record_summarize (mm_match_get_record (match_of (self)));
  if (table->phase != PIRATES_ACTING)
    return g_strdup_printf (_ ("Round %u"), table->round);
  if (people_are_out (self, table))
    return g_strdup_printf (_ ("Your game is over. Round %u goes on, with %s to move"),
                            table->round, name);
  if (intent == NULL)
    return g_strdup_printf (_ ("Round %u, with %s to move"), table->round, name);
  return pirates_lookout_prompt (table, intent, name);
}

static void
show_turn (PiratesScreen *self, const PiratesTable *table, const PiratesIntent *intent)
{
  const PiratesPirate *mover = &table->pirates[table->seat];
  const PiratesShip *held = intent != NULL ? pirates_ship_at (table, intent->held) : NULL;
  PiratesItem kind = held != NULL                     ? held->kind
                     : intent != NULL                 ? intent->kind
                     : mover->afloat[ITEM_SLOOP] == 0 ? ITEM_SLOOP
                                                      : ITEM_SCHOONER;
  gboolean in_hand = table->phase == PIRATES_ACTING && !mm_match_is_review (match_of (self))
                     && (held != NULL || mover->stock[kind] > 0);
  g_autofree char *status = describe_turn (self, table, intent);

  pirates_pointer_set_art (
      self->pointer,
      in_hand
          ? pirates_seat_livery (mm_match_get_record (match_of (self)), table->seat)->ships[kind]
          : NULL);
  mm_help_set_topic (GTK_WIDGET (self),
                     held != NULL ? MM_HELP_PIRATES_MOVING : MM_HELP_PIRATES_PLAYING);
  pirates_bar_offer_ending (PIRATES_BAR (self->bar), people_are_out (self, table));
  mm_table_set_status (MM_TABLE (self), status);
}

static void
on_helm_changed (PiratesScreen *self)
{
  const PiratesTable *table = present (self);
  const PiratesIntent *intent = pirates_helm_get_intent (self->helm);

  for (guint seat = 0; seat < table->n_seats; seat++)
    pirates_row_offer_ships (PIRATES_ROW (self->rows[seat]), intent != NULL && seat == table->seat,
                             intent != NULL && intent->held == PIRATES_NOWHERE ? intent->kind
                                                                               : N_ITEMS);
  pirates_bar_show (PIRATES_BAR (self->bar), table);
  if (!mm_table_is_busy (MM_TABLE (self)))
    show_turn (self, table, intent);
}

void
pirates_screen_show_table (PiratesScreen *self, const PiratesTable *table, guint mover)
{
  const MmRecord *record = mm_match_get_record (match_of (self));

  pirates_board_show (self->board, table);
  for (guint seat = 0; seat < table->n_seats; seat++)
    pirates_row_show (PIRATES_ROW (self->rows[seat]), table, mover, record->seats[seat].player);
}

static void
greet_human (PiratesScreen *self, const PiratesTable *table)
{
  if (!mm_table_can_act (MM_TABLE (self)) || self->greeted_turn == table->turns + 1U)
    return;

  /* With only one rival, the turn comes round too often for a bell. */
  if (self->greeted_turn != 0 && table->turns > self->greeted_turn + 1)
    mm_sound_play ("turn");
  self->greeted_turn = table->turns + 1U;
  pirates_offer_tip (MM_TABLE (self), table);
}

static void
pirates_screen_show_view (MmTable *base, gconstpointer view)
{
  PiratesScreen *self = PIRATES_SCREEN (base);
  const PiratesTable *table = &((const PiratesView *) view)->table;
  guint mover = table->phase == PIRATES_ACTING ? table->seat : PIRATES_NO_SEAT;

  pirates_board_calm (self->board);
  pirates_screen_show_table (self, table,
                             table->winners != 0 ? mm_bits_lowest (table->winners) : mover);
  pirates_helm_take (self->helm);
  greet_human (self, table);
  if (mm_table_can_act (base) || (self->hurry == HURRY_TO_TURN && people_are_out (self, table)))
    self->hurry = HURRY_NONE;
}

static void
pirates_screen_stage_move (MmTable *base, const MmMove *move, MmTimeline *timeline)
{
  PiratesScreen *self = PIRATES_SCREEN (base);
  const PiratesTable *before = &((const PiratesView *) move->view_before)->table;

  pirates_board_calm (self->board);
  pirates_helm_leave (self->helm);
  show_turn (self, before, NULL);
  self->showing_computer =
      !(mm_record_get_humans (mm_match_get_record (match_of (self))) & MM_BIT (before->seat));
  if (self->hurry == HURRY_NONE)
    pirates_stage_move (self, move, pirates_options_get_shot_speed ());
}

/* One click skips all the rivals: with one for each, a click too many would launch a ship. */
static void
pirates_screen_skipping (MmTable *base)
{
  PiratesScreen *self = PIRATES_SCREEN (base);

  if (self->showing_computer && find_people_in (self, present (self)) != 0)
    self->hurry = HURRY_TO_TURN;
}

static void
pirates_screen_show_hint (MmTable *base, const MmTurn *turn)
{
  pirates_helm_show_hint (PIRATES_SCREEN (base)->helm, turn);
}

static char *
pirates_screen_describe_view (MmTable *base, gconstpointer view)
{
  return pirates_lookout_survey (view, mm_match_get_names (match_of (base)));
}

static gboolean
pirates_screen_handle_key (MmTable *base, guint keyval)
{
  static const struct
  {
    guint keyval;
    const char *action;
  } doors[] = { { GDK_KEY_t, "table.trade" },
                { GDK_KEY_m, "table.map" },
                { GDK_KEY_o, "table.options" },
                { GDK_KEY_j, "table.disk" } };

  for (guint i = 0; i < G_N_ELEMENTS (doors); i++)
    if (keyval == doors[i].keyval)
      return gtk_widget_activate_action (GTK_WIDGET (base), doors[i].action, NULL);
  return pirates_helm_handle_key (PIRATES_SCREEN (base)->helm, keyval);
}

static void
on_holdings (GSimpleAction *action, GVariant *seat, gpointer self)
{
  pirates_trading_open (self, g_variant_get_uint32 (seat));
}

static void
on_trade (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pirates_trading_open (self, mm_match_get_viewer (match_of (self)));
}

static void
on_choose (GSimpleAction *action, GVariant *kind, gpointer self)
{
  pirates_helm_choose (PIRATES_SCREEN (self)->helm, g_variant_get_uint32 (kind));
}

static void
on_map (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pirates_open_treasure_map (self);
}

static void
on_options (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pirates_options_open_for_game (self, self);
}

static void
on_disk (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  pirates_open_disk_options (self);
}

static void
on_hurry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  PIRATES_SCREEN (self)->hurry = HURRY_TO_END;
  gtk_widget_grab_focus (self);
  mm_timeline_skip (mm_table_get_timeline (self));
}

static void
on_jumped (PiratesScreen *self)
{
  pirates_board_proclaim (self->board, NULL, NULL, PIRATES_NOWHERE);
}

static void
add_actions (PiratesScreen *self)
{
  static const GActionEntry always[] = {
    { "holdings", on_holdings, "u" },
    { "choose", on_choose, "u" },
    { "trade", on_trade },
    { "map", on_map },
  };
  static const GActionEntry in_play[] = { { "options", on_options },
                                          { "disk", on_disk },
                                          { "hurry", on_hurry } };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  g_action_map_add_action_entries (actions, always, G_N_ELEMENTS (always), self);
  if (!mm_match_is_review (match_of (self)))
    g_action_map_add_action_entries (actions, in_play, G_N_ELEMENTS (in_play), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", G_ACTION_GROUP (actions));
  g_object_set_data_full (G_OBJECT (self), "actions", actions, g_object_unref);
}

static void
pirates_screen_build (MmTable *base)
{
  PiratesScreen *self = PIRATES_SCREEN (base);
  const MmRecord *record = mm_match_get_record (match_of (self));
  guint n_seats = record->history->setup.n_seats;
  GtkWidget *lookout = mm_label_new ("", "pirates-lookout");
  /* Where there is no room for both, the lookout's report pushes the log out of sight. */
  GtkWidget *log = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "child",
      mm_box_new (GTK_ORIENTATION_VERTICAL, 0, lookout, mm_table_get_log (base), NULL),
      "hscrollbar-policy", GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL, "overflow",
      GTK_OVERFLOW_HIDDEN, NULL);
  g_autoptr (GdkCursor) hand = gdk_cursor_new_from_texture (
      mm_art_get_texture ("pirates/hand", HAND_SIZE, HAND_SIZE), HAND_TIP_X, HAND_TIP_Y, NULL);

  add_actions (self);
  gtk_widget_set_cursor (GTK_WIDGET (self), hand);
  g_object_set (lookout, "justify", GTK_JUSTIFY_LEFT, "xalign", 0.0F, "yalign", 0.0F, "visible",
                FALSE, NULL);
  gtk_widget_set_vexpand (mm_table_get_log (base), TRUE);
  mm_styled (log, "pirates-log");

  self->board = pirates_board_new (record);
  self->pointer = pirates_pointer_new (self->board);
  self->helm = pirates_helm_new (base, self->board, self->pointer, GTK_LABEL (lookout));
  self->bar = pirates_bar_new (self->helm);
  gtk_widget_set_visible (self->bar, !mm_match_is_review (match_of (self)));
  for (guint seat = 0; seat < n_seats; seat++)
    self->rows[seat] = pirates_row_new (pirates_seat_livery (record, seat), seat,
                                        mm_match_get_names (match_of (self))[seat]);
  adw_bin_set_child (ADW_BIN (self), pirates_layout_new (GTK_WIDGET (self->board), self->rows,
                                                         (int) n_seats, self->bar, log));
  g_signal_connect_swapped (self->helm, "changed", G_CALLBACK (on_helm_changed), self);
  g_signal_connect_object (match_of (self), "jumped", G_CALLBACK (on_jumped), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
pirates_screen_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (pirates_board_get_chart (PIRATES_SCREEN (widget)->board));
}

static void
pirates_screen_dispose (GObject *object)
{
  g_clear_object (&PIRATES_SCREEN (object)->helm);
  g_clear_object (&PIRATES_SCREEN (object)->pointer);

  G_OBJECT_CLASS (pirates_screen_parent_class)->dispose (object);
}

static void
pirates_screen_class_init (PiratesScreenClass *klass)
{
  MmTableClass *table_class = MM_TABLE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pirates_screen_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = pirates_screen_grab_focus;
  table_class->log_style = &pirates_log_style;
  table_class->skipping = pirates_screen_skipping;
  table_class->build = pirates_screen_build;
  table_class->show_view = pirates_screen_show_view;
  table_class->stage_move = pirates_screen_stage_move;
  table_class->show_hint = pirates_screen_show_hint;
  table_class->describe_view = pirates_screen_describe_view;
  table_class->handle_key = pirates_screen_handle_key;
}

static void
pirates_screen_init (PiratesScreen *self)
{
  mm_styled (self, "pirates-screen");
}

PiratesBoard *
pirates_screen_get_board (PiratesScreen *self)
{
  return self->board;
}

PiratesPointer *
pirates_screen_get_pointer (PiratesScreen *self)
{
  return self->pointer;
}
