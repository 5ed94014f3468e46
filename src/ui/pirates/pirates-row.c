#include "pirates-row.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"
#include "mm-picture.h"
#include "mm-table.h"
#include "mm-widgets.h"
#include "pirates-layout.h"
#include "pirates-lookout.h"
#include "pirates-words.h"

#define N_KINDS 2
/* A narrower row drops the name, and folds the rest around the portrait. */
#define FULL_WIDTH 230
#define HULL_BAR 4

struct _PiratesRow
{
  GtkWidget parent_instance;

  guint seat;
  GtkWidget *portrait;
  GtkWidget *ships[N_KINDS];
  GtkWidget *counts[N_KINDS];
  GtkWidget *flag;
  GtkWidget *name;
  GtkWidget *cash;
  GtkWidget *player;
  GtkWidget *hull;
  GtkWidget *pieces[PIRATES_PIECES];
};

G_DEFINE_FINAL_TYPE (PiratesRow, pirates_row, GTK_TYPE_WIDGET)

static void
place_pieces (PiratesRow *self, int end, int y, int size, int pitch)
{
  for (int i = PIRATES_PIECES - 1; i >= 0; i--)
    if (gtk_widget_get_visible (self->pieces[i]))
      {
        pirates_place (self->pieces[i], end - size, y, size, size);
        end -= pitch;
      }
}

/* Where it has no line of its own, the hull lies in the row's bottom padding. */
static void
tuck_hull (PiratesRow *self, int x, int width, int height)
{
  pirates_place (self->hull, x, height - 2, width - x - 6, HULL_BAR);
}

static void
place_in_full (PiratesRow *self, int width, int height)
{
  int line = pirates_measure_height (self->name, width);
  int small = pirates_measure_height (self->player, width);
  gboolean three_lines = height >= 2 * line + small;
  int ships = MAX (height * 5 / 6, line * 5 / 2);
  int x = height + ships + 10;
  int y = (height - 2 * line - (three_lines ? small : 0)) / 2;
  int flag = line * 6 / 5;
  int piece = MIN (height / 2, line * 5 / 4);

  pirates_place (self->portrait, 0, 0, height, height);
  for (int kind = 0; kind < N_KINDS; kind++)
    pirates_place (self->ships[kind], height + 4, kind * height / 2, ships, height / 2);
  pirates_place (self->name, x, y, width - x - 2, line);
  pirates_place (self->flag, x, y + line, flag, line);
  pirates_place (self->cash, x + flag + 5, y + line, width - x - flag - 5, line);
  gtk_widget_set_child_visible (self->player, three_lines);
  pirates_place (self->player, x, y + 2 * line, (width - x) / 2, small);
  if (three_lines)
    pirates_place (self->hull, (width + x) / 2, y + 2 * line + (small - HULL_BAR) / 2,
                   (width - x) / 2 - 6, HULL_BAR);
  else
    tuck_hull (self, x, width, height);
  place_pieces (self, width - 4, y + 2 * line - piece, piece, piece * 5 / 6);
}

static void
place_folded (PiratesRow *self, int width, int height)
{
  int x = height + 2;
  int ships = MIN ((width - x) / 2, height * 3 / 2);

  gtk_widget_set_child_visible (self->player, FALSE);
  pirates_place (self->portrait, 0, 0, height, height);
  pirates_place (self->flag, 0, 0, height * 2 / 5, height * 4 / 15);
  pirates_place (self->cash, x + 1, 0, width - x - 1, height / 2);
  for (int kind = 0; kind < N_KINDS; kind++)
    pirates_place (self->ships[kind], x + kind * ships, height / 2, ships, height / 2);
  tuck_hull (self, x, width, height);
  place_pieces (self, height + 2, height * 3 / 5, height * 2 / 5, height * 3 / 10);
}

static void
pirates_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PiratesRow *self = PIRATES_ROW (widget);

  gtk_widget_set_child_visible (self->name, width >= FULL_WIDTH);
  if (width >= FULL_WIDTH)
    place_in_full (self, width, height);
  else
    place_folded (self, width, height);
}

static void
pirates_row_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL
                            ? 2 * pirates_measure_height (PIRATES_ROW (widget)->cash, 0)
                            : 0;
}

static void
pirates_row_dispose (GObject *object)
{
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pirates_row_parent_class)->dispose (object);
}

static void
pirates_row_class_init (PiratesRowClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pirates_row_dispose;
  GTK_WIDGET_CLASS (klass)->measure = pirates_row_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = pirates_row_size_allocate;
  GTK_WIDGET_CLASS (klass)->focus = mm_focus_children;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
pirates_row_init (PiratesRow *self)
{
}

static GtkWidget *
adopt (PiratesRow *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  gtk_widget_set_can_target (child, GTK_IS_BUTTON (child));
  return child;
}

static GtkWidget *
add_button (PiratesRow *self, GtkWidget *child, const char *action, guint target,
            const char *classes)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "focus-on-click", FALSE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return adopt (self, mm_styled (button, classes));
}

GtkWidget *
pirates_row_new (const PiratesLivery *livery, guint seat, const char *name)
{
  PiratesRow *self = g_object_new (PIRATES_TYPE_ROW, NULL);

  self->seat = seat;
  mm_set_spoken_name (self, name);
  self->portrait = add_button (self, mm_picture_new (livery->portrait, 1, 1), "table.holdings",
                               seat, "flat pirates-portrait");
  gtk_widget_set_tooltip_text (self->portrait, name);
  mm_set_spoken_name (self->portrait, name);
  mm_table_let_clicks_through (self->portrait);

  for (guint kind = 0; kind < N_KINDS; kind++)
    {
      GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);

      self->counts[kind] = gtk_label_new (NULL);
      gtk_box_append (GTK_BOX (box), mm_picture_new (livery->ships[kind], 1, 1));
      gtk_box_append (GTK_BOX (box), self->counts[kind]);
      self->ships[kind] = add_button (self, box, "table.choose", kind, "flat pirates-stock");
      gtk_widget_set_tooltip_text (self->ships[kind], pirates_item_get_name (kind));
    }

  self->name = adopt (self, mm_unhinted (mm_line_new (name, "pirates-name")));
  self->flag = adopt (self, mm_picture_new (livery->flag, 1, 1));
  self->cash = adopt (self, mm_line_new ("", "pirates-cash numeric"));
  self->player = adopt (self, mm_line_new ("", "caption"));
  self->hull = adopt (self, gtk_progress_bar_new ());
  gtk_widget_set_can_target (self->hull, TRUE);
  for (guint i = 0; i < PIRATES_PIECES; i++)
    self->pieces[i] = adopt (self, mm_picture_new (pirates_piece_art (i), 1, 1));
  return mm_styled (self, "pirates-row");
}

char *
pirates_describe_stock (PiratesItem item, guint count)
{
  /* Translators: %s is Sloop, Schooner, Cannon or Fire Gun. */
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%s: %u in stock", "%s: %u in stock", count),
      pirates_item_get_name (item), count);
}

static void
show_soundest_sloop (PiratesRow *self, const PiratesTable *table)
{
  g_autofree char *text = NULL;
  int hull = 0;

  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->seat == self->seat && ship->kind == ITEM_SLOOP)
      hull = MAX (hull, ship->hull);

  /* Translators: the hits that a pirate’s sloop can still take, and when new. */
  text = g_strdup_printf (_ ("Sloop’s hull: %d of %d"), hull, PIRATES_SLOOP_HULL);
  if (g_strcmp0 (text, gtk_widget_get_tooltip_text (self->hull)) == 0)
    return;

  gtk_widget_set_visible (self->hull, hull > 0);
  gtk_widget_set_tooltip_text (self->hull, text);
  mm_set_spoken_name (self->hull, text);
  mm_set_style (self->hull, "low", hull <= PIRATES_SLOOP_HULL / 4);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->hull), (double) hull / PIRATES_SLOOP_HULL);
}

void
pirates_row_show (PiratesRow *self, const PiratesTable *table, guint mover, MmPlayer player)
{
  const PiratesPirate *pirate = &table->pirates[self->seat];
  /* Translators: shown in place of the money of a pirate who has lost. */
  g_autofree char *cash =
      pirate->in ? mm_format_money (pirate->cash) : g_strdup (C_ ("pirate", "Out"));
  g_autofree char *pieces = pirates_describe_pieces_held (pirate->pieces);
  g_autofree char *holdings = g_strjoin ("\n", cash, pieces, NULL);

  mm_set_style (self, "moving", mover == self->seat);
  mm_set_style (self, "out", !pirate->in);
  show_soundest_sloop (self, table);
  gtk_label_set_label (GTK_LABEL (self->cash), cash);
  gtk_label_set_label (GTK_LABEL (self->player), mm_player_get_title (player));
  mm_set_spoken_description (self->portrait, holdings);
  for (guint kind = 0; kind < N_KINDS; kind++)
    {
      g_autofree char *count = mm_format_number (pirate->stock[kind]);
      g_autofree char *stock = pirates_describe_stock (kind, pirate->stock[kind]);

      gtk_label_set_label (GTK_LABEL (self->counts[kind]), count);
      mm_set_spoken_name (self->ships[kind], stock);
      gtk_widget_set_visible (self->ships[kind], pirate->in && pirate->stock[kind] > 0);
    }
  for (guint i = 0; i < PIRATES_PIECES; i++)
    gtk_widget_set_visible (self->pieces[i], (pirate->pieces & MM_BIT (i)) != 0);
}

void
pirates_row_offer_ships (PiratesRow *self, gboolean offered, PiratesItem chosen)
{
  for (guint kind = 0; kind < N_KINDS; kind++)
    {
      gtk_widget_set_can_target (self->ships[kind], offered);
      gtk_widget_set_can_focus (self->ships[kind], offered);
      mm_set_style (self->ships[kind], "chosen", offered && kind == chosen);
      gtk_accessible_update_state (GTK_ACCESSIBLE (self->ships[kind]), GTK_ACCESSIBLE_STATE_PRESSED,
                                   offered && kind == chosen, -1);
    }
}
