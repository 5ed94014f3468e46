/* Expert grows trees under Veteran's best plans, in heats that each drop the worse half. */
#pragma once

#include "pirates-table.h"

G_BEGIN_DECLS

void pirates_expert_choose (const PiratesTable *table, const MmThinking *thinking, MmTurn *turn);

G_END_DECLS
