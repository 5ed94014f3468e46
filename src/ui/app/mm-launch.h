/* The app's command line. */
#pragma once

#include <gio/gio.h>

#include "mm-record.h"

G_BEGIN_DECLS

typedef struct
{
  const char *path;   /* nullable; belongs to the options */
  const MmGame *game; /* nullable */
  guint32 seed;
  guint n_seats;
  MmPlayer players[MM_MAX_SEATS];
  gboolean has_players;
} MmLaunch;

void mm_launch_add_options (GApplication *application);
gboolean mm_launch_parse (MmLaunch *launch, GVariantDict *options, GError **error);
/* The new game that it asks for, with the stored options. */
MmRecord *mm_launch_create_record (const MmLaunch *launch);

G_END_DECLS
