/* What a driver's recent turns give away about their hand. */
#pragma once

#include "interstate-rules.h"

G_BEGIN_DECLS

#define INTERSTATE_NO_TELL G_MAXUINT8

typedef struct
{
  /* For each card, the draws since the driver last passed up a good chance to play it. */
  guint8 draws_since_lacking[N_CARDS];
  InterstateCard last_discard; /* or CARD_NONE */
} InterstateTells;

void interstate_tells_read (InterstateTells *tells, const InterstateTable *table, guint seat);
/* Guesses, for each card, how many of the driver's draws could have brought one that is still in
 * their hand. The odds that they hold it are about in proportion. */
void interstate_tells_weigh (const InterstateTells *tells, const InterstateTable *table,
                             guint8 weights[N_CARDS]);

G_END_DECLS
