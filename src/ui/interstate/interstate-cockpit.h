/* The whole picture: windshield, dashboard, hand and side panel, laid out for any size. */
#pragma once

#include "interstate-air.h"
#include "interstate-boxes.h"
#include "interstate-hand-row.h"

G_BEGIN_DECLS

#define INTERSTATE_TYPE_COCKPIT (interstate_cockpit_get_type ())
G_DECLARE_FINAL_TYPE (InterstateCockpit, interstate_cockpit, INTERSTATE, COCKPIT, GtkWidget)

InterstateCockpit *interstate_cockpit_new (const char *const *names, GtkWidget *log);

const InterstateScene *interstate_cockpit_get_scene (InterstateCockpit *self);
InterstateHandRow *interstate_cockpit_get_hand (InterstateCockpit *self);
InterstateBoxes *interstate_cockpit_get_boxes (InterstateCockpit *self);
InterstateAir *interstate_cockpit_get_air (InterstateCockpit *self);

void interstate_cockpit_show (InterstateCockpit *self, const InterstateScene *scene);
/* Takes away whatever an animation or a drag has left. */
void interstate_cockpit_calm (InterstateCockpit *self);
/* Asks for the driver of that name, over the windshield. NULL takes the cover away. */
void interstate_cockpit_set_cover (InterstateCockpit *self, const char *name);
gboolean interstate_cockpit_cover_has_focus (InterstateCockpit *self);

void interstate_cockpit_drive (InterstateCockpit *self, guint seat, guint set_off, double miles);
void interstate_cockpit_smack (InterstateCockpit *self, double progress);
void interstate_cockpit_shake (InterstateCockpit *self, double progress);
void interstate_cockpit_set_banner (InterstateCockpit *self, const char *text, float scale);

/* The shape of a card at that spot. */
graphene_rect_t interstate_cockpit_locate (InterstateCockpit *self, InterstateSpot spot);
/* Moves SPOT_POINTER to a point in the hand's coordinates, and says which box a card there would
 * land in. The windshield counts as PLAY, and the piles as DISCARD. */
InterstateBox interstate_cockpit_point_at (InterstateCockpit *self, double x, double y);

G_END_DECLS
