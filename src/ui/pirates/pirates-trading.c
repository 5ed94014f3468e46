#include "pirates-trading.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"
#include "mm-picture.h"
#include "mm-sound.h"
#include "mm-widgets.h"
#include "pirates-lookout.h"
#include "pirates-row.h"
#include "pirates-words.h"

#define DIALOG_WIDTH 720
#define PORTRAIT_SIZE 64
#define ITEM_SIZE 76
#define PIECE_SIZE 30
#define LARGEST_ORDER 999

typedef struct
{
  PiratesTrading *dialog;
  PiratesItem item;
  GtkWidget *button;
  GtkWidget *stock;
  GtkWidget *quantity; /* bought in this turn */
} Stall;

struct _PiratesTrading
{
  MmDialog parent_instance;

  MmTable *table;
  guint seat;
  Stall stalls[N_ITEMS];
  GtkWidget *cash;
  GtkWidget *map;
  GtkWidget *pieces[PIRATES_PIECES];
  GtkWidget *notice;
  GtkWidget *arm;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (PiratesTrading, pirates_trading, MM_TYPE_DIALOG)

static MmMatch *
match_of (PiratesTrading *self)
{
  return mm_table_get_match (self->table);
}

static const PiratesTable *
present (PiratesTrading *self)
{
  return &((const PiratesView *) mm_match_get_view (match_of (self)))->table;
}

static gboolean
is_open_for_trade (PiratesTrading *self)
{
  return mm_table_can_act (self->table) && present (self)->seat == self->seat;
}

static int
count_bought (PiratesTrading *self, PiratesItem item)
{
  return is_open_for_trade (self)
             ? (int) mm_match_count_in_turn (match_of (self), pirates_step_buy (item))
             : 0;
}

/* Counts the weapons that the ships afloat and in stock lack, as far as the money goes, cannons
 * first. Returns their price, or -1 if none is lacking. */
static int
plan_arming (const PiratesTable *table, guint seat, int order[N_ITEMS])
{
  const PiratesPirate *pirate = &table->pirates[seat];
  gboolean lacking = FALSE;
  int cost = 0;

  for (guint kind = ITEM_SLOOP; kind <= ITEM_SCHOONER; kind++)
    {
      PiratesItem weapon = pirates_weapon_for (kind);
      int need = pirate->stock[kind] - pirate->stock[weapon];

      for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
        need += ship->seat == seat && ship->kind == kind && !ship->armed;
      lacking |= need > 0;
      order[weapon] = CLAMP (need, 0, (pirate->cash - cost) / pirates_price (weapon));
      cost += order[weapon] * pirates_price (weapon);
    }
  return lacking ? cost : -1;
}

static void
set_notice (PiratesTrading *self, const char *text, gboolean refusal)
{
  gtk_label_set_label (GTK_LABEL (self->notice), text);
  mm_set_style (self->notice, "error", refusal);
}

static void
update_stall (Stall *stall, const PiratesPirate *pirate, gboolean open)
{
  guint count = pirate->stock[stall->item];
  g_autofree char *stock =
      /* Translators: how many of an item a pirate has that are not in the water. */
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%u in stock", "%u in stock", count), count);
  g_autofree char *spoken = pirates_describe_stock (stall->item, count);

  gtk_label_set_label (GTK_LABEL (stall->stock), stock);
  mm_set_spoken_name (stall->button, spoken);
  mm_set_style (stall->button, "too-dear", open && pirate->cash < pirates_price (stall->item));
  gtk_widget_set_visible (stall->quantity, open);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (stall->quantity),
                             count_bought (stall->dialog, stall->item));
}

static void
update (PiratesTrading *self)
{
  const PiratesPirate *pirate = &present (self)->pirates[self->seat];
  gboolean open = is_open_for_trade (self);
  int order[N_ITEMS];
  int cost = plan_arming (present (self), self->seat, order);
  g_autofree char *cash = mm_format_money (pirate->cash);
  g_autofree char *price = mm_format_money (cost);
  g_autofree char *pieces = pirates_describe_pieces_held (pirate->pieces);
  /* Translators: a button that buys weapons for all ships. %s is an amount of money. */
  g_autofree char *arm = g_strdup_printf (_ ("_Arm My Fleet for %s"), price);

  if (self->updating)
    return;

  self->updating = TRUE;
  gtk_label_set_label (GTK_LABEL (self->cash), cash);
  mm_set_spoken_description (self, cash);
  for (guint item = 0; item < N_ITEMS; item++)
    update_stall (&self->stalls[item], pirate, open);
  mm_set_spoken_name (self->map, pieces);
  gtk_widget_set_tooltip_text (self->map, pieces);
  for (guint i = 0; i < PIRATES_PIECES; i++)
    mm_set_style (self->pieces[i], "missing", (pirate->pieces & MM_BIT (i)) == 0);
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->arm))),
                       cost > 0 ? arm : _ ("_Arm My Fleet"));
  gtk_widget_set_visible (self->arm, open);
  gtk_widget_set_sensitive (self->arm, cost >= 0);
  set_notice (self,
              open ? _ ("You can take a purchase back until you move.")
                   : _ ("Pirates can buy only on their own turn."),
              FALSE);
  self->updating = FALSE;
}

static void
refuse (PiratesTrading *self, const char *reason)
{
  update (self);
  set_notice (self, reason, TRUE);
  mm_announce (reason);
  mm_sound_play ("beep");
}

/* Buys the whole order or none of it. A negative quantity takes purchases back. */
static void
trade (PiratesTrading *self, const int order[N_ITEMS])
{
  int cash = present (self)->pirates[self->seat].cash;
  int cost = 0;

  for (guint item = 0; item < N_ITEMS; item++)
    cost += order[item] * pirates_price (item);

  if (!is_open_for_trade (self))
    {
      refuse (self, _ ("Pirates can buy only on their own turn."));
      return;
    }
  if (cost > cash)
    {
      g_autofree char *missing = mm_format_money (cost - cash);
      /* Translators: %s is an amount of money. */
      g_autofree char *reason = g_strdup_printf (_ ("You need %s more for that."), missing);

      refuse (self, reason);
      return;
    }

  self->updating = TRUE;
  for (guint item = 0; item < N_ITEMS; item++)
    for (int i = 0; i < ABS (order[item]); i++)
      if (order[item] > 0)
        mm_match_submit (match_of (self), pirates_step_buy (item), NULL);
      else
        mm_match_withdraw (match_of (self), pirates_step_buy (item));
  self->updating = FALSE;
  update (self);
  mm_sound_play (cost > 0 ? "buy" : "undo");
  mm_announce (gtk_label_get_label (GTK_LABEL (self->cash)));
}

static void
order_item (Stall *stall, int quantity)
{
  int order[N_ITEMS] = { 0 };

  order[stall->item] = quantity;
  trade (stall->dialog, order);
}

static void
on_item_clicked (Stall *stall)
{
  order_item (stall, 1);
}

static void
on_quantity_changed (Stall *stall, GtkSpinButton *spin)
{
  int more = gtk_spin_button_get_value_as_int (spin) - count_bought (stall->dialog, stall->item);

  if (!stall->dialog->updating && more != 0)
    order_item (stall, more);
}

static void
on_arm_clicked (PiratesTrading *self)
{
  int order[N_ITEMS] = { 0 };

  if (plan_arming (present (self), self->seat, order) == 0)
    refuse (self, _ ("You do not have enough treasure"));
  else
    trade (self, order);
}

static void
pirates_trading_class_init (PiratesTradingClass *klass)
{
}

static void
pirates_trading_init (PiratesTrading *self)
{
}

static char *
describe_item (PiratesItem item)
{
  switch (item)
    {
    case ITEM_SLOOP:
    case ITEM_SCHOONER:
      /* Translators: a ship's strength, and how many points it can move. */
      return g_strdup_printf (_ ("Hull %d, speed %d"), pirates_full_hull (item),
                              pirates_reach (item));
    case ITEM_CANNON:
      return g_strdup_printf (_ ("Arms a sloop: damage %d, along straight lines"),
                              PIRATES_CANNON_DAMAGE);
    default:
      return g_strdup_printf (_ ("Arms a schooner: damage %d, range %d"), PIRATES_GUN_DAMAGE,
                              PIRATES_GUN_RANGE);
    }
}

static GtkWidget *
create_stall (PiratesTrading *self, const PiratesLivery *livery, PiratesItem item)
{
  Stall *stall = &self->stalls[item];
  GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  GtkBox *face = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  g_autofree char *price = mm_format_money (pirates_price (item));
  g_autofree char *facts = describe_item (item);
  g_autofree char *description = g_strjoin ("\n", price, facts, NULL);
  GtkWidget *facts_label = mm_label_new (facts, "caption");

  *stall = (Stall){
    self,
    item,
    mm_styled (g_object_new (GTK_TYPE_BUTTON, "child", face, "vexpand", TRUE, NULL),
               "pirates-ware"),
    mm_label_new ("", "pirates-count"),
    gtk_spin_button_new_with_range (0, LARGEST_ORDER, 1),
  };
  g_object_set (facts_label, "max-width-chars", 16, "margin-bottom", 4, "vexpand", TRUE, NULL);
  gtk_box_append (face, mm_picture_new (pirates_item_art (livery, item), ITEM_SIZE, ITEM_SIZE));
  gtk_box_append (face, mm_label_new (pirates_item_get_name (item), "pirates-title"));
  gtk_box_append (face, mm_label_new (price, "heading numeric"));
  gtk_box_append (face, facts_label);
  gtk_box_append (face, stall->stock);
  gtk_box_append (column, stall->button);
  gtk_box_append (column, stall->quantity);

  gtk_editable_set_alignment (GTK_EDITABLE (stall->quantity), 0.5F);
  gtk_widget_set_tooltip_text (stall->quantity, _ ("Bought in this turn"));
  mm_set_spoken_name (stall->quantity, pirates_item_get_name (item));
  mm_set_spoken_description (stall->button, description);
  g_signal_connect_swapped (stall->button, "clicked", G_CALLBACK (on_item_clicked), stall);
  g_signal_connect_swapped (stall->quantity, "value-changed", G_CALLBACK (on_quantity_changed),
                            stall);
  return GTK_WIDGET (column);
}

/* Two pairs, so that the stalls stand four in a row or two by two. */
static GtkWidget *
create_stalls (PiratesTrading *self, const PiratesLivery *livery)
{
  GtkFlowBox *stalls =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "max-children-per-line", 2, "column-spacing", 10, "row-spacing", 10, NULL);

  for (guint item = 0; item < N_ITEMS; item += 2)
    {
      GtkBox *pair = g_object_new (GTK_TYPE_BOX, "spacing", 10, "homogeneous", TRUE, NULL);

      gtk_box_append (pair, create_stall (self, livery, item));
      gtk_box_append (pair, create_stall (self, livery, item + 1));
      gtk_flow_box_append (
          stalls, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", pair, "focusable", FALSE, NULL));
    }
  return mm_styled (stalls, "pirates-cards");
}

static GtkWidget *
create_purse (PiratesTrading *self, const PiratesLivery *livery)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, NULL);

  self->cash = mm_line_new ("", "title-2 numeric");
  gtk_widget_set_hexpand (self->cash, TRUE);
  self->map = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  for (guint i = 0; i < PIRATES_PIECES; i++)
    {
      self->pieces[i] = mm_picture_new (pirates_piece_art (i), PIECE_SIZE, PIECE_SIZE);
      gtk_box_append (GTK_BOX (self->map), self->pieces[i]);
    }
  gtk_grid_attach (grid, mm_picture_new (livery->portrait, PORTRAIT_SIZE, PORTRAIT_SIZE), 0, 0, 1,
                   2);
  gtk_grid_attach (grid,
                   mm_line_new (mm_match_get_names (match_of (self))[self->seat], "pirates-title"),
                   1, 0, 2, 1);
  gtk_grid_attach (grid, self->cash, 1, 1, 1, 1);
  gtk_grid_attach (grid, self->map, 2, 1, 1, 1);
  return mm_styled (grid, "pirates-purse");
}

void
pirates_trading_open (MmTable *table, guint seat)
{
  PiratesTrading *self = g_object_new (PIRATES_TYPE_TRADING, NULL);
  const PiratesLivery *livery =
      pirates_seat_livery (mm_match_get_record (mm_table_get_match (table)), seat);
  GtkBox *body = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));

  self->table = table;
  self->seat = seat;
  self->notice = mm_label_new ("", "pirates-notice");
  gtk_box_append (body, create_stalls (self, livery));
  mm_dialog_set_body (MM_DIALOG (self), _ ("Pirate Trading"), MM_HELP_PIRATES_TRADING,
                      GTK_WIDGET (body));

  /* Outside the scrolling part, so that the money and a refusal are always in sight. */
  gtk_box_insert_child_after (GTK_BOX (adw_window_get_content (ADW_WINDOW (self))), self->notice,
                              GTK_WIDGET (mm_dialog_get_header_bar (MM_DIALOG (self))));
  gtk_box_insert_child_after (GTK_BOX (adw_window_get_content (ADW_WINDOW (self))),
                              create_purse (self, livery),
                              GTK_WIDGET (mm_dialog_get_header_bar (MM_DIALOG (self))));

  self->arm = mm_dialog_add_button (MM_DIALOG (self), _ ("_Arm My Fleet"), FALSE);
  mm_dialog_add_close_button (MM_DIALOG (self), _ ("_Done"), TRUE);
  g_signal_connect_swapped (self->arm, "clicked", G_CALLBACK (on_arm_clicked), self);
  g_signal_connect_object (table, "settled", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  mm_table_present_dialog (table, MM_DIALOG (self), DIALOG_WIDTH);
}
