#include "pirates-weights.h"

const PiratesWeightList pirates_weights = { {
#include "pirates-weights.inc"
} };
