/* Seeded random numbers that are the same on every machine. */
#pragma once

#include <glib.h>

typedef struct
{
  guint64 state;
} MmRandom;

#define MM_RANDOM_INCREMENT G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

/* SplitMix64's mixing function. */
static inline guint64
mm_random_mix (guint64 value)
{
  value = (value ^ (value >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ (value >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ (value >> 31);
}

/* A seed for one place in a game or a search, unrelated to that of any other place. */
static inline guint64
mm_random_derive (guint64 seed, guint64 place)
{
  return mm_random_mix (seed * G_GUINT64_CONSTANT (0xd1342543de82ef95)
                        + (place + 1) * MM_RANDOM_INCREMENT);
}

static inline guint64
mm_random_next (MmRandom *random)
{
  random->state += MM_RANDOM_INCREMENT;
  return mm_random_mix (random->state);
}

/* Maps random bits to 0 … limit - 1, with a bias under limit / 2^32. */
static inline guint
mm_random_scale (guint64 bits, guint limit)
{
  return (guint) (((bits >> 32) * limit) >> 32);
}

static inline guint
mm_random_below (MmRandom *random, guint limit)
{
  return mm_random_scale (mm_random_next (random), limit);
}

static inline gboolean
mm_random_one_in (MmRandom *random, guint odds)
{
  return mm_random_below (random, odds) == 0;
}
