/* An animation as a list of things to do at given times, in milliseconds at normal speed.
 *
 * Whatever is added happens, in order of its start, even when the player skips or has asked for
 * no motion; only sounds are dropped then. No frame callback runs unless it is playing. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct _MmTimeline MmTimeline;

/* `progress` rises from 0 and always ends with exactly 1. `data` is the timeline's copy. */
typedef void (*MmTweenFunc) (GtkWidget *owner, double progress, gpointer data);
typedef void (*MmTimelineDoneFunc) (GtkWidget *owner);

MmTimeline *mm_timeline_new (GtkWidget *owner, MmTimelineDoneFunc done);
void mm_timeline_free (MmTimeline *self);

/* `data` is copied; it may be NULL with a size of 0. With no duration, `func` is called once. */
void mm_timeline_add (MmTimeline *self, double start, double duration, MmTweenFunc func,
                      gconstpointer data, gsize size);
/* `name` must be a static string. */
void mm_timeline_add_sound (MmTimeline *self, double start, const char *name);
/* Calls `func`, then waits for mm_timeline_resume(). Skipping stops here too. */
void mm_timeline_add_gate (MmTimeline *self, double start, MmTweenFunc func, gconstpointer data,
                           gsize size);

/* May finish before it returns. */
void mm_timeline_play (MmTimeline *self);
void mm_timeline_skip (MmTimeline *self);
void mm_timeline_resume (MmTimeline *self);
/* Drops all that is left, and calls nothing. */
void mm_timeline_clear (MmTimeline *self);

/* When the last thing ends, at normal speed. */
double mm_timeline_get_length (const MmTimeline *self);
/* Playing, and not waiting at a gate. */
gboolean mm_timeline_is_moving (const MmTimeline *self);

G_END_DECLS
