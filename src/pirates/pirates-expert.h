/* Expert grows a tree under each of Veteran's best plans, and drops the worse half again and again.
 */
#pragma once

#include "pirates-table.h"

G_BEGIN_DECLS

void pirates_expert_choose (const PiratesTable *table, const MmThinking *thinking, MmTurn *turn);

G_END_DECLS
