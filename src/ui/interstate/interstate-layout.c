#include "interstate-layout.h"

#include <math.h>

#include "interstate-gauges.h"
#include "interstate-paint.h"
#include "interstate-piles.h"
#include "interstate-seat.h"
#include "mm-widgets.h"

#define NARROW_WIDTH 560
#define TWO_ROW_HEIGHT 430
#define LEGIBLE_DASH_HEIGHT 165
/* The windshield's height, at most, for its width. */
#define TALLEST_WINDSHIELD 0.55F

/* The dashboard's two shapes, at a scale of 1. */
typedef struct
{
  graphene_size_t size;
  float share; /* of the table's height, at most */
  graphene_rect_t route;
  graphene_point_t panel;
  graphene_rect_t piles;
  graphene_rect_t boxes;
} Dash;

static const Dash wide_dash = {
  { 836, 226 },
  0.35F,
  { { 12, 12 }, { 812, 28 } },
  { 12, 46 },
  { { 324, 46 }, { 188, 108 } },
  { { 324, 160 }, { 188, 54 } },
};

static const Dash narrow_dash = {
  { 360, 183 },
  0.42F,
  { { 4, 7 }, { 352, 18 } },
  { 4, 28 },
  { { 124, 30 }, { 112, 64.3F } },
  { { 126, 100 }, { 108, 78 } },
};

static void
lay_out_dash (InterstateLayout *self, gboolean narrow, float unit)
{
  const Dash *dash = narrow ? &narrow_dash : &wide_dash;
  graphene_rect_t panel = { dash->panel, narrow ? INTERSTATE_TALL_PANEL : INTERSTATE_WIDE_PANEL };
  graphene_rect_t whole = self->areas[AREA_DASH];
  float spare = whole.size.width - dash->size.width * unit;

  whole.origin.x += spare / 2;
  self->areas[AREA_ROUTE] = interstate_part_of (whole, unit, dash->route);
  self->areas[AREA_PILES] = interstate_part_of (whole, unit, dash->piles);
  self->areas[AREA_BOXES] = interstate_part_of (whole, unit, dash->boxes);
  self->areas[AREA_FIRST_DRIVER] = interstate_part_of (whole, unit, panel);
  panel.origin.x = dash->size.width - panel.origin.x - panel.size.width;
  self->areas[AREA_SECOND_DRIVER] = interstate_part_of (whole, unit, panel);

  spare = roundf (spare / 5);
  graphene_rect_inset (&self->areas[AREA_ROUTE], -spare, 0);
  self->areas[AREA_FIRST_DRIVER].origin.x -= spare;
  self->areas[AREA_SECOND_DRIVER].origin.x += spare;
}

static void
lay_out_car (InterstateLayout *self, float width, float height)
{
  gboolean narrow = width < NARROW_WIDTH && width < height * 1.2;
  const Dash *dash = narrow ? &narrow_dash : &wide_dash;
  /* On a low window the dashboard takes more than its share, so that it can still be read. */
  float room = MAX (height * dash->share, MIN (height * 0.47F, LEGIBLE_DASH_HEIGHT));
  float unit = MIN (width / dash->size.width, room / dash->size.height);
  float dash_height = roundf (dash->size.height * unit);
  float hand = narrow && height >= TWO_ROW_HEIGHT
                   ? MIN (interstate_seat_height_for (width, 2), height * 0.39F)
                   : MIN (interstate_seat_height_for (width, 1), height * 0.29F);
  float windshield = roundf (MIN (height - dash_height - hand, width * TALLEST_WINDSHIELD));
  float top = windshield + dash_height;

  self->areas[AREA_WINDSHIELD] = GRAPHENE_RECT_INIT (0, 0, width, windshield);
  self->areas[AREA_DASH] = GRAPHENE_RECT_INIT (0, windshield, width, dash_height);
  self->areas[AREA_HAND] = GRAPHENE_RECT_INIT (0, top, width, height - top);
  lay_out_dash (self, narrow, unit);
}

InterstateLayout
interstate_layout_compute (float width, float height, float side_width, GtkTextDirection direction)
{
  InterstateLayout self = { .side_is_beside = width >= 700 && width > height * 1.3 };

  if (self.side_is_beside)
    {
      float side = roundf (MAX (CLAMP (width * 0.2F, 200, 420), MIN (side_width, width / 3)));

      self.areas[AREA_SIDE] = GRAPHENE_RECT_INIT (width - side, 0, side, height);
      lay_out_car (&self, width - side, height);
    }
  else
    {
      float side = roundf (CLAMP ((height - 460) * 0.3F, 27 * mm_get_text_scale (), 150));

      self.areas[AREA_SIDE] = GRAPHENE_RECT_INIT (0, height - side, width, side);
      lay_out_car (&self, width, height - side);
    }

  if (direction == GTK_TEXT_DIR_RTL)
    for (InterstateArea area = 0; area < N_AREAS; area++)
      self.areas[area].origin.x = width - self.areas[area].origin.x - self.areas[area].size.width;
  return self;
}
