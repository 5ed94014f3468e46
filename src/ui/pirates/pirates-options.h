/* Game Options. They are edited in a draft, which has the keys of the stored defaults but lives
 * only in memory. */
#pragma once

#include "mm-table.h"

G_BEGIN_DECLS

#define PIRATES_SPEED_KEY "cannonball-speed"

typedef enum
{
  SHOTS_SLOW,
  SHOTS_MEDIUM,
  SHOTS_FAST,
} PiratesShotSpeed;

/* The speed is no part of a game's record. It lasts until the app ends or the default changes. */
PiratesShotSpeed pirates_options_get_shot_speed (void);
void pirates_options_set_shot_speed (PiratesShotSpeed speed);

/* Starts as the defaults, and follows changes to them. */
GSettings *pirates_options_new_draft (void);

MmPlayer pirates_options_get_level (GSettings *options);
void pirates_options_get_setup (GSettings *options, MmSetup *setup);

/* Rows for the stored defaults. */
void pirates_options_add_preferences (GtkWidget *group);
void pirates_options_open_for_setup (GtkWidget *owner, GSettings *draft);
/* Each change takes effect at once. `owner` is the table, or a dialog above it. */
void pirates_options_open_for_game (GtkWidget *owner, MmTable *table);

/* The computers' levels, weakest first. */
GListModel *pirates_list_levels (void);

G_END_DECLS
