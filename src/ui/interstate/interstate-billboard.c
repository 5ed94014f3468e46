#include "interstate-billboard.h"

#include <math.h>

#include "interstate-jingles.h"
#include "interstate-road.h"
#include "mm-widgets.h"

#define HEIGHT 228
/* A sign is 400 units wide, and this much of its height is board. */
#define BOARD_HEIGHT 93

typedef struct
{
  guint round;
  GStrv lines;
} Billboard;

static void
billboard_free (gpointer data)
{
  Billboard *self = data;

  g_strfreev (self->lines);
  g_free (self);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Billboard *self = data;
  GtkWidget *widget = GTK_WIDGET (area);
  guint count = g_strv_length (self->lines); /* the sponsor has one, so at least two */
  float step = (height - 22.0F) / count;
  float unit = MIN (step / BOARD_HEIGHT, width / 560.0F);
  gboolean rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  float run = width - 400 * unit - 20;

  interstate_road_paint_land (widget, cr, self->round, GRAPHENE_RECT_INIT (0, 0, width, height));
  for (guint i = 0; i < count; i++)
    {
      float across = 10 + run * (rtl ? count - 1 - i : i) / (count - 1);
      graphene_rect_t sign = interstate_part_of (GRAPHENE_RECT_INIT (across, 7 + i * step, 0, 0),
                                                 unit, GRAPHENE_RECT_INIT (0, 0, 400, 120));
      graphene_rect_t post = interstate_part_of (sign, unit, GRAPHENE_RECT_INIT (191, 60, 18, 0));

      post.size.height = height * (0.66F + 0.31F * i / (count - 1)) - post.origin.y;
      interstate_paint_plate (cr, post, 2, 1, COLOR_CREAM);
      interstate_paint_art (
          widget, cr, i + 1 < count ? ART ("sponsor-board") : ART ("sponsor-board-gold"), sign);
      interstate_paint_text (widget, cr, self->lines[i],
                             interstate_part_of (sign, unit, GRAPHENE_RECT_INIT (22, 12, 356, 70)),
                             (i + 1 < count ? 33 : 28) * unit,
                             i + 1 < count ? COLOR_WHITE : COLOR_INK);
    }
}

GtkWidget *
interstate_billboard_new (guint round, const char *jingle)
{
  g_autofree char *text = g_strjoin ("\n", jingle, interstate_sponsor_get_name (), NULL);
  Billboard self = { round, g_strsplit (text, "\n", -1) };
  GtkWidget *billboard = interstate_canvas_new (GTK_ACCESSIBLE_ROLE_GROUP, draw,
                                                g_memdup2 (&self, sizeof self), billboard_free);

  g_object_set (billboard, "content-height", HEIGHT, "focusable", TRUE, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);
  mm_set_spoken_name (billboard, text);
  return mm_styled (billboard, "interstate-billboard interstate-panel");
}
