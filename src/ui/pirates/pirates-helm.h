/* The human's hand on the game: turns pointing, clicks and keys into previews and moves. */
#pragma once

#include "mm-table.h"
#include "pirates-pointer.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_HELM (pirates_helm_get_type ())
G_DECLARE_FINAL_TYPE (PiratesHelm, pirates_helm, PIRATES, HELM, GObject)

/* It emits "changed" when its intent may have. Previews are put into words on `lookout`. */
PiratesHelm *pirates_helm_new (MmTable *table, PiratesBoard *board, PiratesPointer *pointer,
                               GtkLabel *lookout);

/* The table now shows the present. */
void pirates_helm_take (PiratesHelm *self);
/* A move is being animated. */
void pirates_helm_leave (PiratesHelm *self);
void pirates_helm_show_hint (PiratesHelm *self, const MmTurn *turn);

/* NULL unless a human can act. */
const PiratesIntent *pirates_helm_get_intent (PiratesHelm *self);
void pirates_helm_choose (PiratesHelm *self, PiratesItem kind);
void pirates_helm_set_decoy (PiratesHelm *self, gboolean decoy);
void pirates_helm_cancel (PiratesHelm *self);
void pirates_helm_pass (PiratesHelm *self);
gboolean pirates_helm_handle_key (PiratesHelm *self, guint keyval);

G_END_DECLS
