/* Small sets held in the bits of an integer. */
#pragma once

#include "mm-random.h"

#define MM_BIT(index) (1U << (index))

/* Declares `index` and runs it over the set bits of `bits`, lowest first. */
#define MM_FOR_EACH_BIT(index, bits)                                                               \
  for (guint64 index##_rest = (bits), index = 0;                                                   \
       index##_rest != 0 && ((index) = mm_bits_lowest (index##_rest), TRUE);                       \
       index##_rest &= index##_rest - 1)

static inline guint
mm_bits_lowest (guint64 bits)
{
  return (guint) __builtin_ctzll (bits);
}

static inline guint
mm_bits_highest (guint64 bits)
{
  return 63 - (guint) __builtin_clzll (bits);
}

static inline guint
mm_bits_count (guint64 bits)
{
  return (guint) __builtin_popcountll (bits);
}

/* One of the set bits, each as likely. There must be one. */
static inline guint
mm_bits_pick (guint64 bits, MmRandom *random)
{
  for (guint skip = mm_random_below (random, mm_bits_count (bits)); skip > 0; skip--)
    bits &= bits - 1;
  return mm_bits_lowest (bits);
}
