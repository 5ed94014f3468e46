/* As many floats as the processor that we compile for adds at once. Sums taken lane by lane are the
 * same at any width. */
#pragma once

#include <glib.h>

typedef float MmLanes __attribute__ ((vector_size (__BIGGEST_ALIGNMENT__), aligned (4), may_alias));
typedef gint32 MmLaneMask __attribute__ ((vector_size (sizeof (MmLanes)), may_alias));

/* Always four lanes: for short arrays, and for sums across lanes, whose order matters. */
typedef float MmQuad __attribute__ ((vector_size (4 * sizeof (float)), aligned (4), may_alias));
typedef gint32 MmQuadMask __attribute__ ((vector_size (sizeof (MmQuad)), may_alias));

#define MM_LANES (sizeof (MmLanes) / sizeof (float))

#define MM_FOUR_BITS(first) 1U << (first), 2U << (first), 4U << (first), 8U << (first)
/* For testing the bits of a set side by side. */
static const _Alignas(MmLaneMask) guint32 mm_lane_bits[32] = {
  MM_FOUR_BITS (0),  MM_FOUR_BITS (4),  MM_FOUR_BITS (8),  MM_FOUR_BITS (12),
  MM_FOUR_BITS (16), MM_FOUR_BITS (20), MM_FOUR_BITS (24), MM_FOUR_BITS (28)
};

/* Raises each negative lane to zero. */
static inline MmLanes
mm_lanes_rectify (MmLanes lanes)
{
  return (MmLanes) ((MmLaneMask) lanes & (lanes > 0));
}

/* `count` must be a multiple of 16. With a constant one, `sums` can stay in registers. */
static inline void
mm_lanes_add_scaled (float *restrict sums, const float *restrict terms, float scale, guint count)
{
#pragma GCC unroll 32
  for (guint i = 0; i < count / MM_LANES; i++)
    ((MmLanes *) sums)[i] += ((const MmLanes *) terms)[i] * scale;
}

static inline guint32
mm_lanes_find_positive_32 (const float *values)
{
  MmLaneMask found = { 0 };
  guint32 bits = 0;

#pragma GCC unroll 8
  for (guint i = 0; i < 32 / MM_LANES; i++)
    found |= (((const MmLanes *) values)[i] > 0) & ((const MmLaneMask *) mm_lane_bits)[i];
#pragma GCC unroll 16
  for (guint i = 0; i < MM_LANES; i++)
    bits |= (guint32) found[i];
  return bits;
}

/* A bit for each of 64 values that is above zero. */
static inline guint64
mm_lanes_find_positive (const float *values)
{
  return mm_lanes_find_positive_32 (values)
         | (guint64) mm_lanes_find_positive_32 (&values[32]) << 32;
}

/* The sum of 32 products, added in the same order at any width. */
static inline float
mm_lanes_dot (const float *a, const float *b)
{
  MmLanes halves[16 / MM_LANES];
  const MmQuad *quads = (const MmQuad *) halves;
  MmQuad sum;

#pragma GCC unroll 4
  for (guint i = 0; i < G_N_ELEMENTS (halves); i++)
    halves[i] = ((const MmLanes *) a)[i] * ((const MmLanes *) b)[i]
                + ((const MmLanes *) &a[16])[i] * ((const MmLanes *) &b[16])[i];
  sum = (quads[0] + quads[2]) + (quads[1] + quads[3]);
  return (sum[0] + sum[2]) + (sum[1] + sum[3]);
}
