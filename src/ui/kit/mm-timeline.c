#include "mm-timeline.h"

#include <adwaita.h>
#include <math.h>

#include "mm-settings.h"
#include "mm-sound.h"

/* After a stall, such as a hidden window, it carries on from where it was. */
#define LONGEST_FRAME_MS 100.0

typedef enum
{
  CUE_TWEEN,
  CUE_SOUND,
  CUE_GATE,
} CueKind;

typedef struct
{
  CueKind kind;
  double start;
  double duration;
  MmTweenFunc func;
  gpointer data;
  const char *sound;
  gboolean done;
} Cue;

struct _MmTimeline
{
  GtkWidget *owner;
  MmTimelineDoneFunc done;
  GPtrArray *cues; /* by start; replaced when cleared, so that a cue may clear the timeline */
  double now;
  double end;
  double rate;
  gint64 last_frame;
  guint tick;
  gboolean at_gate;
  /* Until a new window has its first frame the clock stands still and sounds wait, or the opening
   * would be under way before it is seen. */
  gboolean unseen;
};

static void
cue_free (gpointer data)
{
  Cue *cue = data;

  g_free (cue->data);
  g_free (cue);
}

MmTimeline *
mm_timeline_new (GtkWidget *owner, MmTimelineDoneFunc done)
{
  MmTimeline *self = g_new0 (MmTimeline, 1);

  self->owner = owner;
  self->done = done;
  self->cues = g_ptr_array_new_with_free_func (cue_free);
  return self;
}

static void
stop_ticking (MmTimeline *self)
{
  if (self->tick != 0)
    gtk_widget_remove_tick_callback (self->owner, self->tick);
  self->tick = 0;
}

void
mm_timeline_free (MmTimeline *self)
{
  stop_ticking (self);
  g_ptr_array_unref (self->cues);
  g_free (self);
}

void
mm_timeline_clear (MmTimeline *self)
{
  stop_ticking (self);
  g_ptr_array_unref (self->cues);
  self->cues = g_ptr_array_new_with_free_func (cue_free);
  self->now = self->end = 0;
  self->at_gate = FALSE;
}

static void
add_cue (MmTimeline *self, Cue cue)
{
  guint index = self->cues->len;

  while (index > 0 && ((Cue *) self->cues->pdata[index - 1])->start > cue.start)
    index--;
  g_ptr_array_insert (self->cues, (int) index, g_memdup2 (&cue, sizeof cue));
  self->end = MAX (self->end, cue.start + cue.duration);
}

void
mm_timeline_add (MmTimeline *self, double start, double duration, MmTweenFunc func,
                 gconstpointer data, gsize size)
{
  add_cue (self, (Cue){ CUE_TWEEN, start, duration, func, g_memdup2 (data, size) });
}

void
mm_timeline_add_sound (MmTimeline *self, double start, const char *name)
{
  add_cue (self, (Cue){ CUE_SOUND, start, .sound = name });
}

void
mm_timeline_add_gate (MmTimeline *self, double start, MmTweenFunc func, gconstpointer data,
                      gsize size)
{
  add_cue (self, (Cue){ CUE_GATE, start, 0, func, g_memdup2 (data, size) });
}

static double
find_next_stop (const MmTimeline *self)
{
  for (guint i = 0; i < self->cues->len; i++)
    {
      const Cue *cue = self->cues->pdata[i];

      if (cue->kind == CUE_GATE && !cue->done)
        return cue->start;
    }
  return self->end;
}

/* Plays at most `sounds` of the sounds that it passes. */
static void
advance (MmTimeline *self, double time, guint sounds)
{
  g_autoptr (GPtrArray) cues = g_ptr_array_ref (self->cues);
  gboolean motion = adw_get_enable_animations (self->owner);

  self->now = MIN (time, find_next_stop (self));
  for (guint i = 0; i < cues->len; i++)
    {
      Cue *cue = cues->pdata[i];
      double progress;

      if (cue->start > self->now)
        break;
      if (cue->done || (cue->kind == CUE_SOUND && self->unseen))
        continue;

      progress = motion && self->now < cue->start + cue->duration
                     ? (self->now - cue->start) / cue->duration
                     : 1;
      cue->done = progress >= 1;
      if (cue->kind == CUE_GATE)
        {
          self->at_gate = TRUE;
          stop_ticking (self);
          cue->func (self->owner, 1, cue->data);
          return;
        }

      if (cue->kind == CUE_TWEEN)
        cue->func (self->owner, progress, cue->data);
      else if (sounds > 0)
        {
          sounds--;
          mm_sound_play (cue->sound);
        }
      if (self->cues != cues)
        return;
    }

  if (self->now >= self->end)
    {
      mm_timeline_clear (self);
      self->done (self->owner);
    }
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  MmTimeline *self = data;
  gint64 frame = gdk_frame_clock_get_frame_time (clock);
  double elapsed = CLAMP ((double) (frame - self->last_frame) / 1000, 0, LONGEST_FRAME_MS);

  self->last_frame = frame;
  if (self->unseen)
    self->unseen = FALSE;
  else
    advance (self, self->now + elapsed * self->rate, G_MAXUINT);
  return G_SOURCE_CONTINUE;
}

void
mm_timeline_play (MmTimeline *self)
{
  static const double rates[] = {
    [MM_SPEED_SLOW] = 0.6, [MM_SPEED_NORMAL] = 1, [MM_SPEED_FAST] = 2.2
  };
  MmSpeed speed = g_settings_get_enum (mm_settings (), "speed");

  g_return_if_fail (self->tick == 0);

  self->at_gate = FALSE;
  self->unseen = speed != MM_SPEED_INSTANT && !gtk_widget_get_mapped (self->owner);
  if (speed == MM_SPEED_INSTANT)
    {
      advance (self, INFINITY, 2);
      return;
    }

  self->rate = rates[speed];
  self->last_frame = g_get_monotonic_time ();
  self->tick = gtk_widget_add_tick_callback (self->owner, on_tick, self, NULL);
  advance (self, self->now, G_MAXUINT);
}

void
mm_timeline_skip (MmTimeline *self)
{
  if (mm_timeline_is_moving (self))
    advance (self, INFINITY, 0);
}

void
mm_timeline_resume (MmTimeline *self)
{
  if (self->at_gate)
    mm_timeline_play (self);
}

double
mm_timeline_get_length (const MmTimeline *self)
{
  return self->end;
}

gboolean
mm_timeline_is_moving (const MmTimeline *self)
{
  return self->tick != 0;
}
