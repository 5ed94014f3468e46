/* One driver's panel: name, score, odometer, 200s, Status and limit slots, and Safety row. */
#pragma once

#include <gtk/gtk.h>

#include "interstate-scene.h"

G_BEGIN_DECLS

/* The two shapes that a panel has, at a scale of 1. */
#define INTERSTATE_WIDE_PANEL GRAPHENE_SIZE_INIT (300, 172)
#define INTERSTATE_TALL_PANEL GRAPHENE_SIZE_INIT (116, 152)

#define INTERSTATE_TYPE_GAUGES (interstate_gauges_get_type ())
G_DECLARE_FINAL_TYPE (InterstateGauges, interstate_gauges, INTERSTATE, GAUGES, GtkWidget)

/* It draws whatever `scene` holds, which must outlive it. */
InterstateGauges *interstate_gauges_new (const InterstateScene *scene, guint seat,
                                         const char *name);
void interstate_gauges_refresh (InterstateGauges *self);
/* Redraws the odometer alone. */
void interstate_gauges_roll (InterstateGauges *self);
graphene_rect_t interstate_gauges_locate (InterstateGauges *self, InterstateSpot spot);

G_END_DECLS
