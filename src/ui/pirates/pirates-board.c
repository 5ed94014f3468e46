#include "pirates-board.h"

#include <glib/gi18n-lib.h>

#include "mm-picture.h"
#include "mm-widgets.h"
#include "pirates-chart.h"
#include "pirates-layout.h"

#define BANNER_WIDTH 440
#define BANNER_ART_SIZE 72

typedef enum
{
  LAYER_UNDER,
  LAYER_SHIPS,
  LAYER_OVER,
  LAYER_SPRITES,
  N_LAYERS,
} Layer;

struct _PiratesBoard
{
  GtkWidget parent_instance;

  GtkWidget *chart;
  PiratesLayer *layers[N_LAYERS];
  GtkWidget *banner; /* nullable */
  guint banner_timeout;
  gboolean banner_is_low;
  PiratesCanvas canvas;
  int scale;
  const PiratesLivery *liveries[PIRATES_MAX_SEATS];
  PiratesLook looks[PIRATES_POINT_LIMIT];
  PiratesMarks marks;
};

G_DEFINE_FINAL_TYPE (PiratesBoard, pirates_board, GTK_TYPE_WIDGET)

/* Slots run from the north down, so that a mast stands in front of the ship behind it. */
static PiratesPoint
point_in_slot (PiratesBoard *self, int slot)
{
  return pirates_point (slot % self->canvas.size, self->canvas.size - 1 - slot / self->canvas.size);
}

static void
draw_point (PiratesBoard *self, PiratesPoint at)
{
  const PiratesCanvas *canvas = &self->canvas;
  graphene_point_t centre = pirates_canvas_locate (canvas, at);
  int slot = (canvas->size - 1 - pirates_row (at)) * canvas->size + pirates_column (at);
  PiratesLook look = self->looks[at];
  gboolean bare = look.livery == NULL && (look.floating | look.hidden | look.treasure) == 0;
  graphene_rect_t box =
      pirates_canvas_span (canvas, pirates_shift (canvas, centre, 0, -0.24), centre, 0.66);
  cairo_t *cr;

  if (canvas->width == 0)
    return;

  /* A bare point keeps an empty drawing: GTK compares frames slot by slot, and with a gap it would
   * take every later ship for a changed one. */
  if (bare)
    box.size = GRAPHENE_SIZE_INIT (0, 0);
  look.lifted = at == self->marks.held;
  cr = pirates_layer_draw (self->layers[LAYER_SHIPS], slot, box);
  pirates_paint_look (canvas, cr, &look, centre);
  cairo_destroy (cr);
  if (!bare)
    pirates_layer_flatten (self->layers[LAYER_SHIPS], slot);
}

static void
draw_marks (PiratesBoard *self)
{
  if (self->canvas.width > 0)
    pirates_marks_draw (&self->marks, &self->canvas, self->layers[LAYER_UNDER],
                        self->layers[LAYER_OVER]);
}

static void
pirates_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PiratesBoard *self = PIRATES_BOARD (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  PiratesCanvas before = self->canvas;

  pirates_place (self->chart, 0, 0, width, height);
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    pirates_place (GTK_WIDGET (self->layers[layer]), 0, 0, width, height);
  if (self->banner != NULL)
    {
      int across = MIN (width * 9 / 10, BANNER_WIDTH);
      int down = pirates_measure_height (self->banner, across);

      pirates_place (self->banner, (width - across) / 2,
                     height * (self->banner_is_low ? 3 : 1) / 4 - down / 2, across, down);
    }

  pirates_canvas_fit (&self->canvas, width, height);
  if (width == before.width && height == before.height && self->canvas.frame == before.frame
      && scale == self->scale)
    return;

  self->scale = scale;
  gtk_widget_queue_draw (self->chart);
  for (int slot = 0; slot < self->canvas.size * self->canvas.size; slot++)
    draw_point (self, point_in_slot (self, slot));
  draw_marks (self);
}

static void
remove_banner (gpointer board)
{
  PiratesBoard *self = board;

  g_clear_handle_id (&self->banner_timeout, g_source_remove);
  g_clear_pointer (&self->banner, gtk_widget_unparent);
}

static void
pirates_board_dispose (GObject *object)
{
  remove_banner (object);
  mm_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (pirates_board_parent_class)->dispose (object);
}

static void
pirates_board_class_init (PiratesBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pirates_board_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = pirates_board_size_allocate;
}

static void
pirates_board_init (PiratesBoard *self)
{
  pirates_marks_init (&self->marks);
  mm_styled (self, "pirates-board");
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-xft-dpi",
                           G_CALLBACK (gtk_widget_queue_allocate), self, G_CONNECT_SWAPPED);
}

PiratesBoard *
pirates_board_new (const MmRecord *record)
{
  PiratesBoard *self = g_object_new (PIRATES_TYPE_BOARD, NULL);
  int size = pirates_chart_points_across (record->history->setup.options[PIRATES_OPTION_SIZE]);

  self->chart = mm_unhinted (mm_styled (pirates_chart_new (size), "pirates-chart"));
  self->canvas = (PiratesCanvas){ self->chart, size, .cell = 1 };
  mm_set_spoken_name (self->chart, _ ("Sea chart"));
  gtk_widget_set_parent (self->chart, GTK_WIDGET (self));
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    {
      self->layers[layer] = g_object_new (PIRATES_TYPE_LAYER, NULL);
      gtk_widget_set_parent (GTK_WIDGET (self->layers[layer]), GTK_WIDGET (self));
    }
  for (guint seat = 0; seat < PIRATES_MAX_SEATS; seat++)
    self->liveries[seat] = pirates_seat_livery (record, seat);
  return self;
}

GtkWidget *
pirates_board_get_chart (PiratesBoard *self)
{
  return self->chart;
}

const PiratesCanvas *
pirates_board_get_canvas (PiratesBoard *self)
{
  return &self->canvas;
}

static PiratesLook
find_look (PiratesBoard *self, const PiratesTable *table, PiratesPoint at)
{
  const PiratesShip *ship = pirates_ship_at (table, at);
  PiratesLook look = { 0 };

  if (ship != NULL)
    look = (PiratesLook){ self->liveries[ship->seat], ship->kind, ship->armed,
                          pirates_full_hull (ship->kind) - ship->hull, .aboard = ship->pieces };
  look.treasure = table->treasure == at;
  for (guint i = 0; i < PIRATES_PIECES; i++)
    if (table->pieces[i].at == at)
      *(table->pieces[i].state == PIECE_HIDDEN ? &look.hidden : &look.floating) |= MM_BIT (i);
  return look;
}

void
pirates_board_show (PiratesBoard *self, const PiratesTable *table)
{
  for (int slot = 0; slot < table->size * table->size; slot++)
    {
      PiratesPoint at = point_in_slot (self, slot);
      PiratesLook look = find_look (self, table, at);

      if (memcmp (&look, &self->looks[at], sizeof look) != 0)
        {
          self->looks[at] = look;
          draw_point (self, at);
        }
    }
}

void
pirates_board_hide_ship (PiratesBoard *self, PiratesPoint at)
{
  self->looks[at].livery = NULL;
  draw_point (self, at);
}

const PiratesLook *
pirates_board_get_look (PiratesBoard *self, PiratesPoint at)
{
  return &self->looks[at];
}

void
pirates_board_set_marks (PiratesBoard *self, const PiratesMarks *marks)
{
  PiratesPoint was_held = self->marks.held;

  self->marks = *marks;
  draw_marks (self);
  if (was_held != marks->held && was_held != PIRATES_NOWHERE)
    draw_point (self, was_held);
  if (was_held != marks->held && marks->held != PIRATES_NOWHERE)
    draw_point (self, marks->held);
}

const PiratesMarks *
pirates_board_get_marks (PiratesBoard *self)
{
  return &self->marks;
}

void
pirates_board_draw_sprite (PiratesBoard *self, const PiratesSprite *sprite, double progress)
{
  pirates_sprite_draw (sprite, progress, &self->canvas, self->layers[LAYER_SPRITES]);
}

void
pirates_board_erase_sprite (PiratesBoard *self, const PiratesSprite *sprite)
{
  pirates_layer_erase (self->layers[LAYER_SPRITES], sprite->slot);
}

void
pirates_board_proclaim (PiratesBoard *self, const char *art, const char *text, PiratesPoint scene)
{
  GtkWidget *picture;
  GtkWidget *label;

  remove_banner (self);
  if (art == NULL)
    return;

  self->banner_is_low = pirates_row (scene) > self->canvas.size / 2;
  picture = mm_picture_new (art, BANNER_ART_SIZE, BANNER_ART_SIZE);
  label = mm_unhinted (mm_label_new (text, NULL));
  gtk_widget_set_hexpand (label, TRUE);
  self->banner = mm_styled (g_object_new (GTK_TYPE_BOX, "spacing", 12, "can-target", FALSE, NULL),
                            "pirates-banner");
  gtk_box_append (GTK_BOX (self->banner), picture);
  gtk_box_append (GTK_BOX (self->banner), label);
  gtk_widget_set_parent (self->banner, GTK_WIDGET (self));
}

void
pirates_board_let_news_linger (PiratesBoard *self, guint milliseconds)
{
  self->banner_timeout = g_timeout_add_once (milliseconds, remove_banner, self);
}

void
pirates_board_calm (PiratesBoard *self)
{
  pirates_layer_clear (self->layers[LAYER_SPRITES]);
  if (self->banner_timeout == 0)
    remove_banner (self);
}
