/* The window, and the way from one of its pages to another. */
#pragma once

#include <adwaita.h>

#include "mm-library.h"
#include "mm-table.h"

G_BEGIN_DECLS

typedef enum
{
  MM_PAGE_NONE,
  MM_PAGE_HOME,
  MM_PAGE_SETUP,
  MM_PAGE_PLAY,
  MM_PAGE_RESULT,
  MM_PAGE_REVIEW,
} MmPage;

#define MM_TYPE_WINDOW (mm_window_get_type ())
G_DECLARE_FINAL_TYPE (MmWindow, mm_window, MM, WINDOW, AdwApplicationWindow)

MmWindow *mm_window_new (GtkApplication *application, MmLibrary *library);

/* Shows the game that was being played, or else the home page. */
void mm_window_resume (MmWindow *self);
/* Takes the record, and makes it its game's running match. */
void mm_window_play (MmWindow *self, MmRecord *record);
/* Loads a save in the background. Nothing changes unless all of it is good. */
void mm_window_open (MmWindow *self, GFile *file);
/* Stops whatever is going on, and remembers the window's size. */
void mm_window_leave (MmWindow *self);

MmPage mm_window_get_page (MmWindow *self);
/* Each is NULL on a page that has none. */
MmMatch *mm_window_get_match (MmWindow *self);
MmTable *mm_window_get_table (MmWindow *self);

G_END_DECLS
