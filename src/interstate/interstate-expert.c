#include "interstate-expert.h"

#include "interstate-model.h"

InterstateStep
interstate_expert_choose (const InterstateView *view, const MmThinking *thinking)
{
  InterstateRating ratings[INTERSTATE_MAX_STEPS];

  interstate_model_rate (&interstate_model, &view->table, &view->hand, ratings);
  return ratings[0].step;
}
