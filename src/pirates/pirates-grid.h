/* Points of the chart, directions, and sets of points. */
#pragma once

#include "mm-game.h"

G_BEGIN_DECLS

#define PIRATES_MAX_SIZE 19
#define PIRATES_MAX_POINTS (PIRATES_MAX_SIZE * PIRATES_MAX_SIZE)
#define PIRATES_STRIDE 32
/* The length of an array indexed by point. */
#define PIRATES_POINT_LIMIT (PIRATES_MAX_SIZE * PIRATES_STRIDE)

/* row * PIRATES_STRIDE + column, both from 0 at a1. */
typedef guint16 PiratesPoint;
#define PIRATES_NOWHERE ((PiratesPoint) 0xffff)

typedef enum MM_PACKED
{
  NORTH,
  NORTH_EAST,
  EAST,
  SOUTH_EAST,
  SOUTH,
  SOUTH_WEST,
  WEST,
  NORTH_WEST,
  N_DIRECTIONS,
} PiratesDirection;

static inline PiratesPoint
pirates_point (int column, int row)
{
  return (PiratesPoint) (row * PIRATES_STRIDE + column);
}

static inline int
pirates_column (PiratesPoint point)
{
  return point % PIRATES_STRIDE;
}

static inline int
pirates_row (PiratesPoint point)
{
  return point / PIRATES_STRIDE;
}

static inline gboolean
pirates_on_chart (PiratesPoint point, int size)
{
  return pirates_column (point) < size && pirates_row (point) < size;
}

/* Up to a few steps past an edge, the result is a point that is off the chart. */
static inline PiratesPoint
pirates_advance (PiratesPoint point, PiratesDirection direction, int steps)
{
  static const gint8 offsets[N_DIRECTIONS] = {
    PIRATES_STRIDE,  PIRATES_STRIDE + 1,  1,  -PIRATES_STRIDE + 1,
    -PIRATES_STRIDE, -PIRATES_STRIDE - 1, -1, PIRATES_STRIDE - 1,
  };

  return (PiratesPoint) (point + offsets[direction] * steps);
}

/* In king's steps. */
static inline int
pirates_distance (PiratesPoint a, PiratesPoint b)
{
  int across = ABS (pirates_column (a) - pirates_column (b));
  int along = ABS (pirates_row (a) - pirates_row (b));

  return MAX (across, along);
}

/* Whether two points share a row, a column or a diagonal. */
static inline gboolean
pirates_on_ray (PiratesPoint a, PiratesPoint b)
{
  int across = ABS (pirates_column (a) - pirates_column (b));
  int along = ABS (pirates_row (a) - pirates_row (b));

  /* Without branches, which would be mispredicted. */
  return (across * along == 0) | (across == along);
}

static inline PiratesPoint
pirates_random_point (MmRandom *random, int size)
{
  int column = (int) mm_random_below (random, (guint) size);

  return pirates_point (column, (int) mm_random_below (random, (guint) size));
}

/* A set of points, with a margin of two all round so that windows need no bounds checks. */
#define PIRATES_MARGIN 2
typedef struct
{
  guint32 rows[PIRATES_MAX_SIZE + 2 * PIRATES_MARGIN];
} PiratesArea;

static inline void
pirates_area_add (PiratesArea *area, PiratesPoint point)
{
  area->rows[pirates_row (point) + PIRATES_MARGIN] |=
      MM_BIT (pirates_column (point) + PIRATES_MARGIN);
}

static inline void
pirates_area_remove (PiratesArea *area, PiratesPoint point)
{
  area->rows[pirates_row (point) + PIRATES_MARGIN] &=
      ~MM_BIT (pirates_column (point) + PIRATES_MARGIN);
}

static inline gboolean
pirates_area_has (const PiratesArea *area, PiratesPoint point)
{
  return (area->rows[pirates_row (point) + PIRATES_MARGIN]
          >> (pirates_column (point) + PIRATES_MARGIN))
         & 1;
}

/* A bit for each column. */
static inline guint32
pirates_area_row (const PiratesArea *area, int row)
{
  return area->rows[row + PIRATES_MARGIN] >> PIRATES_MARGIN;
}

/* Declares `point` and runs it over an area of a chart of this size. */
#define PIRATES_FOR_EACH_POINT(point, area, size)                                                  \
  for (guint point##_row = 0, point = 0; point##_row < (size); point##_row++)                      \
    for (guint32 point##_rest = pirates_area_row (area, (int) point##_row);                        \
         point##_rest != 0                                                                         \
         && ((point) = point##_row * PIRATES_STRIDE + mm_bits_lowest (point##_rest), TRUE);        \
         point##_rest &= point##_rest - 1)

/* The 5×5 points around a centre, as one byte for each row. */
typedef guint64 PiratesWindow;
#define WINDOW_CENTRE_BIT 18
#define WINDOW_WITHIN_1 G_GUINT64_CONSTANT (0x000e0a0e00)
#define WINDOW_WITHIN_2 G_GUINT64_CONSTANT (0x1f1f1b1f1f)
#define WINDOW_KNIGHT G_GUINT64_CONSTANT (0x0a1100110a)

static inline guint64
pirates_two_rows (const guint32 *rows)
{
  return rows[0] | (guint64) rows[1] << 32;
}

/* Cuts five columns from five rows, of which the first four come in pairs. */
static inline PiratesWindow
pirates_window_cut (guint64 lower, guint64 upper, guint32 top, int column)
{
  const guint64 five_of_each = G_GUINT64_CONSTANT (0x1f0000001f);
  guint64 four = (lower >> column & five_of_each) | (upper >> column & five_of_each) << 16;

  return (guint32) (four | four >> 24) | (guint64) (top >> column & 0x1f) << 32;
}

static inline PiratesWindow
pirates_area_window_without (const PiratesArea *area, const PiratesArea *except,
                             PiratesPoint centre)
{
  const guint32 *rows = area->rows + pirates_row (centre);
  const guint32 *holes = except->rows + pirates_row (centre);

  return pirates_window_cut (pirates_two_rows (rows) & ~pirates_two_rows (holes),
                             pirates_two_rows (rows + 2) & ~pirates_two_rows (holes + 2),
                             rows[4] & ~holes[4], pirates_column (centre));
}

static inline PiratesWindow
pirates_area_window (const PiratesArea *area, PiratesPoint centre)
{
  const guint32 *rows = area->rows + pirates_row (centre);

  return pirates_window_cut (pirates_two_rows (rows), pirates_two_rows (rows + 2), rows[4],
                             pirates_column (centre));
}

static inline PiratesPoint
pirates_window_point (PiratesPoint centre, guint bit)
{
  return (PiratesPoint) (centre + ((int) (bit / 8) - PIRATES_MARGIN) * PIRATES_STRIDE
                         + (int) (bit % 8) - PIRATES_MARGIN);
}

/* The points at the two ends of the centre and its neighbour at `bit`. */
static inline PiratesWindow
pirates_window_pair_ends (guint bit)
{
  return (PiratesWindow) 1 << (2 * bit - WINDOW_CENTRE_BIT)
         | (PiratesWindow) 1 << (2 * WINDOW_CENTRE_BIT - bit);
}

G_END_DECLS
