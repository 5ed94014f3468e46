#include "interstate-piles.h"

#include <math.h>

#include "interstate-paint.h"

#define CARDS_PER_EDGE 24

static float
get_unit (GtkWidget *piles)
{
  return gtk_widget_get_width (piles) / INTERSTATE_PILES_SIZE.width;
}

graphene_rect_t
interstate_piles_locate (GtkWidget *piles, InterstateSpotKind kind)
{
  static const graphene_rect_t boxes[] = {
    [SPOT_DECK] = { { 2, 12 }, { 58, 81 } },
    [SPOT_PILE] = { { 68, 12 }, { 58, 81 } },
    [SPOT_CAN] = { { 127, 26 }, { 60, 70 } },
  };

  return interstate_part_of (*graphene_rect_zero (), get_unit (piles), boxes[kind]);
}

static void
paint_stack (GtkWidget *piles, cairo_t *cr, InterstateSpotKind kind, InterstateCard top, guint size)
{
  graphene_rect_t box = interstate_piles_locate (piles, kind);
  float unit = get_unit (piles);

  if (size == 0)
    {
      interstate_fill_box (cr, box, 5 * unit, COLOR_DASH_SHADE);
      return;
    }

  for (guint edge = (size + CARDS_PER_EDGE - 2) / CARDS_PER_EDGE; edge > 0; edge--)
    {
      graphene_rect_t under = box;

      under.origin.y += roundf (2 * unit) * edge;
      interstate_paint_plate (cr, under, 5 * unit, 1, COLOR_CREAM);
    }
  interstate_paint_card (piles, cr, top, box);
}

static void
paint_can (GtkWidget *piles, cairo_t *cr, double smack)
{
  graphene_rect_t can = interstate_piles_locate (piles, SPOT_CAN);
  float unit = can.size.width / 120;
  graphene_rect_t lid = interstate_part_of (can, unit, GRAPHENE_RECT_INIT (0, -10, 120, 40));
  double rattle = sin (smack * 5 * G_PI) * (1 - smack);

  cairo_save (cr);
  can.origin.x += rattle * 5 * unit;
  interstate_paint_art (piles, cr, ART ("can"), can);
  cairo_translate (cr, lid.origin.x, lid.origin.y - fabs (sin (smack * G_PI)) * 30 * unit);
  cairo_rotate (cr, rattle * -0.15);
  lid.origin = *graphene_point_zero ();
  interstate_paint_art (piles, cr, ART ("can-lid"), lid);
  cairo_restore (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const InterstateScene *scene = data;
  const InterstateTable *table = &scene->view.table;
  GtkWidget *piles = GTK_WIDGET (area);
  float unit = get_unit (piles);
  graphene_rect_t count = interstate_part_of (interstate_piles_locate (piles, SPOT_DECK), unit,
                                              GRAPHENE_RECT_INIT (8, 69, 42, 25));

  paint_can (piles, cr, scene->smack);
  paint_stack (piles, cr, SPOT_DECK, CARD_NONE, table->deck_size);
  if (scene->mark.spot.kind == SPOT_PILE)
    interstate_paint_ring (cr, interstate_piles_locate (piles, SPOT_PILE), MAX (3, 4 * unit));
  paint_stack (piles, cr, SPOT_PILE, table->top_discard, table->discards);
  interstate_paint_plate (cr, count, count.size.height / 2, 1.4 * unit, COLOR_CREAM);
  interstate_paint_number (piles, cr, table->deck_size, interstate_inset (count, 2 * unit),
                           COLOR_INK);
}

GtkWidget *
interstate_piles_new (InterstateScene *scene)
{
  return interstate_canvas_new (GTK_ACCESSIBLE_ROLE_PRESENTATION, draw, scene, NULL);
}
