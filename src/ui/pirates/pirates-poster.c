#include "pirates-poster.h"

#include <math.h>

#include "mm-art.h"
#include "pirates-art.h"

/* The cove's own size. A narrower poster shows its middle. */
#define WIDTH 800
#define HEIGHT 200

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PiratesLivery *livery = data;
  const struct
  {
    const char *art;
    graphene_rect_t box;
  } parts[] = {
    { "pirates/cove", { { 0, 0 }, { WIDTH, HEIGHT } } },
    { livery->ships[ITEM_SCHOONER], { { 168, 98 }, { 64, 64 } } },
    { livery->ships[ITEM_SLOOP], { { 238, 26 }, { 160, 160 } } },
    { "pirates/chest", { { 448, 92 }, { 104, 104 } } },
    { "pirates/coins", { { 540, 150 }, { 46, 46 } } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      graphene_rect_t box = parts[i].box;

      box.origin.x += floorf ((width - WIDTH) / 2.0F);
      mm_art_paint (GTK_WIDGET (area), cr, parts[i].art, &box, 1);
    }
}

GtkWidget *
pirates_poster_new (const MmRecord *record, guint winner)
{
  GtkDrawingArea *poster = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_drawing_area_set_draw_func (poster, draw, (gpointer) pirates_seat_livery (record, winner),
                                  NULL);
  return GTK_WIDGET (poster);
}
