/* The motions that a move is made of, as functions for the timeline of an InterstateTableView. */
#pragma once

#include "interstate-scene.h"
#include "mm-timeline.h"

G_BEGIN_DECLS

typedef struct
{
  InterstateSpot from;
  InterstateSpot to;
  InterstateCard before; /* if they differ, it turns over on the way */
  InterstateCard after;
  guint lane;
  gboolean stays; /* in the air, for another flight to take on */
} InterstateFlight;

typedef struct
{
  guint seat;
  guint from;
  guint to;
} InterstateTravel;

typedef struct
{
  char text[160];
} InterstateBanner;

/* InterstateScene; the odometers and the can are left to their own cues. */
void interstate_cue_scene (GtkWidget *table, double progress, gpointer scene);
/* InterstateFlight */
void interstate_cue_flight (GtkWidget *table, double progress, gpointer flight);
/* InterstateTravel, in miles */
void interstate_cue_drive (GtkWidget *table, double progress, gpointer travel);
/* InterstateTravel, in places */
void interstate_cue_slide (GtkWidget *table, double progress, gpointer travel);
/* InterstateBanner: it pops up, or with no text goes. */
void interstate_cue_banner (GtkWidget *table, double progress, gpointer banner);
void interstate_cue_smack (GtkWidget *table, double progress, gpointer unused);
void interstate_cue_shake (GtkWidget *table, double progress, gpointer unused);

G_END_DECLS
