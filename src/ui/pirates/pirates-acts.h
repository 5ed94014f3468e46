/* How each event looks and sounds. */
#pragma once

#include "pirates-cues.h"

G_BEGIN_DECLS

/* Returns how long after `start` the event shows on the table. */
double pirates_act_lead_in (PiratesStage *stage, double start, PiratesEvent event);
/* Returns when the next of the step's events may begin. */
double pirates_act_aftermath (PiratesStage *stage, double start, const MmBeat *beat, guint index);

G_END_DECLS
