/* The things that can be put on a move's timeline. Times are in milliseconds, before the tempo. */
#pragma once

#include "pirates-screen.h"

G_BEGIN_DECLS

#define PIRATES_NEWS_TIME 1500

typedef struct
{
  PiratesScreen *screen;
  MmTimeline *timeline; /* NULL in a rehearsal, which only measures */
  const MmRecord *record;
  const PiratesTable *before; /* the step that is being staged */
  guint mover;
  double flight;
  double shot_gap;
  double tempo; /* scales every time */
  double now;   /* when the next step may begin */
  double shown; /* when the latest view appears */
  double end;
  gboolean crowded;
  gboolean has_news;
  guint n_sprites;
  GHashTable *quiet_until; /* for each sound */
} PiratesStage;

void pirates_cue_sprite (PiratesStage *stage, double start, double duration, PiratesSprite sprite);
/* In a volley, a sound that would land on top of its like is dropped. */
void pirates_cue_sound (PiratesStage *stage, double start, const char *name);
/* A banner. Returns when the move may go on. */
double pirates_cue_news (PiratesStage *stage, double start, const char *art, PiratesEvent event,
                         const char *tune);
/* Takes a ship off the chart until the next table, while a sprite stands in for it. */
void pirates_cue_hiding (PiratesStage *stage, double start, PiratesPoint ship);
void pirates_cue_table (PiratesStage *stage, double start, const PiratesTable *table);

G_END_DECLS
