/* The recent games, newest first. Only those on show are read. */
#pragma once

#include <adwaita.h>

#include "mm-library.h"

G_BEGIN_DECLS

#define MM_TYPE_RECENT_LIST (mm_recent_list_get_type ())
G_DECLARE_FINAL_TYPE (MmRecentList, mm_recent_list, MM, RECENT_LIST, AdwBin)

GtkWidget *mm_recent_list_new (MmLibrary *library);

G_END_DECLS
