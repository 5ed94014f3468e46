/* The plans that appeal most to the instinct, found without rating them all. */
#pragma once

#include "pirates-instinct.h"

G_BEGIN_DECLS

#define PIRATES_MAX_SHORTLIST 32

/* Finds at most `most` plans, the most appealing first, and returns their number. */
guint pirates_shortlist (const PiratesHunches *hunches, guint most, PiratesPlan *plans);

G_END_DECLS
