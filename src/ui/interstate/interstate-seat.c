#include "interstate-seat.h"

#include <math.h>

#include "interstate-paint.h"

/* In card widths. */
#define PITCH 1.08F
#define ROW_HEIGHT 1.52F
#define MARGIN 0.1F
#define KEYS_HEIGHT 0.16F

#define KEYED_CARD_WIDTH 70

/* The whole hand, in card widths. */
static graphene_size_t
measure_rows (guint rows)
{
  guint columns = (INTERSTATE_HAND_SIZE + rows - 1) / rows;

  return GRAPHENE_SIZE_INIT (columns * PITCH + MARGIN,
                             rows * ROW_HEIGHT + MARGIN + (rows == 1 ? KEYS_HEIGHT : 0));
}

float
interstate_seat_height_for (float width, guint rows)
{
  return width * measure_rows (rows).height / measure_rows (rows).width;
}

static float
card_width_in (GtkWidget *widget, guint rows)
{
  return floorf (MIN (gtk_widget_get_width (widget) / measure_rows (rows).width,
                      gtk_widget_get_height (widget) / measure_rows (rows).height));
}

static guint
count_rows (GtkWidget *widget)
{
  return card_width_in (widget, 2) > card_width_in (widget, 1) ? 2 : 1;
}

graphene_rect_t
interstate_seat_locate (GtkWidget *widget, guint place)
{
  guint rows = count_rows (widget);
  guint columns = (INTERSTATE_HAND_SIZE + rows - 1) / rows;
  guint row = place / columns;
  float across = place % columns - (MIN (columns, INTERSTATE_HAND_SIZE - row * columns) - 1) / 2.0F;
  graphene_rect_t middle = GRAPHENE_RECT_INIT (gtk_widget_get_width (widget) / 2.0,
                                               gtk_widget_get_height (widget) / 2.0, 0, 0);

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    across = -across;
  return interstate_part_of (middle, card_width_in (widget, rows),
                             GRAPHENE_RECT_INIT (across * PITCH - 0.5,
                                                 row * ROW_HEIGHT + MARGIN + INTERSTATE_CARD_RISE
                                                     - measure_rows (rows).height / 2,
                                                 1, INTERSTATE_CARD_ASPECT));
}

static void
draw_seat (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GtkWidget *widget = GTK_WIDGET (area);
  float card = interstate_seat_locate (widget, 0).size.width;
  double pleat = MAX (card * PITCH / 3, 8);

  interstate_set_color (cr, COLOR_SEAT, 1);
  cairo_paint (cr);
  for (int seam = 0; seam * pleat < width; seam++)
    cairo_rectangle (cr, round (fmod (width / 2.0, pleat) + seam * pleat), 0, ceil (pleat / 20),
                     height);
  cairo_rectangle (cr, 0, 0, width, ceil (pleat / 9));
  interstate_set_color (cr, COLOR_SEAM, 1);
  cairo_fill (cr);

  if (card >= KEYED_CARD_WIDTH && count_rows (widget) == 1)
    for (int place = 0; place < INTERSTATE_HAND_SIZE; place++)
      {
        graphene_rect_t key = interstate_part_of (interstate_seat_locate (widget, place), card,
                                                  GRAPHENE_RECT_INIT (0.39, 1.43, 0.22, 0.15));

        interstate_fill_box (cr, key, card, COLOR_SEAM);
        interstate_paint_number (widget, cr, place + 1, key, COLOR_FAINT_TEXT);
      }
}

GtkWidget *
interstate_seat_new (void)
{
  return interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw_seat, NULL, NULL);
}
