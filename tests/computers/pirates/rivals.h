/* Four opponents with one idea each. None of them took part in fitting the weights. */
#pragma once

#include "mm-arena.h"

typedef struct
{
  const char *name;
  MmChooseFunc choose;
} Rival;

#define N_RIVALS 4
extern const Rival rivals[N_RIVALS];
