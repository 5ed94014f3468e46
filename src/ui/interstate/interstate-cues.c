#include "interstate-cues.h"

#include <math.h>

#include "interstate-table-view.h"

#define SWING_DEGREES 9

static InterstateCockpit *
cockpit_of (GtkWidget *table)
{
  return interstate_table_view_get_cockpit (INTERSTATE_TABLE_VIEW (table));
}

void
interstate_cue_scene (GtkWidget *table, double progress, gpointer scene)
{
  const InterstateScene *shown = interstate_cockpit_get_scene (cockpit_of (table));
  InterstateScene *next = scene;

  memcpy (next->miles, shown->miles, sizeof next->miles);
  memcpy (next->set_off, shown->set_off, sizeof next->set_off);
  next->smack = shown->smack;
  interstate_cockpit_show (cockpit_of (table), next);
}

void
interstate_cue_flight (GtkWidget *table, double progress, gpointer flight)
{
  const InterstateFlight *self = flight;
  InterstateCockpit *cockpit = cockpit_of (table);
  graphene_rect_t from = interstate_cockpit_locate (cockpit, self->from);
  graphene_rect_t to = interstate_cockpit_locate (cockpit, self->to);
  double eased = adw_easing_ease (ADW_EASE_IN_OUT_SINE, progress);
  InterstatePose pose = { eased < 0.5 ? self->before : self->after,
                          .full_width = MAX (from.size.width, to.size.width) };

  graphene_rect_interpolate (&from, &to, eased, &pose.box);
  if (self->before != self->after)
    graphene_rect_inset (&pose.box, pose.box.size.width * (1 - fabs (cos (eased * G_PI))) / 2, 0);
  else if (progress < 1)
    pose.angle = copysign (SWING_DEGREES, to.origin.x - from.origin.x) * sin (eased * G_PI);
  interstate_air_set_card (interstate_cockpit_get_air (cockpit), self->lane,
                           progress < 1 || self->stays ? &pose : NULL);
}

void
interstate_cue_drive (GtkWidget *table, double progress, gpointer travel)
{
  const InterstateTravel *self = travel;

  interstate_cockpit_drive (
      cockpit_of (table), self->seat, progress < 1 ? self->from : self->to,
      progress < 1
          ? adw_lerp (self->from, self->to, adw_easing_ease (ADW_EASE_IN_OUT_SINE, progress))
          : self->to);
}

void
interstate_cue_slide (GtkWidget *table, double progress, gpointer travel)
{
  const InterstateTravel *self = travel;

  interstate_hand_row_slide (interstate_cockpit_get_hand (cockpit_of (table)), self->from, self->to,
                             adw_easing_ease (ADW_EASE_OUT_CUBIC, progress));
}

void
interstate_cue_banner (GtkWidget *table, double progress, gpointer banner)
{
  const char *text = ((InterstateBanner *) banner)->text;

  interstate_cockpit_set_banner (cockpit_of (table), text,
                                 *text == '\0' ? 0 : adw_easing_ease (ADW_EASE_OUT_BACK, progress));
}

void
interstate_cue_smack (GtkWidget *table, double progress, gpointer unused)
{
  interstate_cockpit_smack (cockpit_of (table), progress);
}

void
interstate_cue_shake (GtkWidget *table, double progress, gpointer unused)
{
  interstate_cockpit_shake (cockpit_of (table), progress);
}
