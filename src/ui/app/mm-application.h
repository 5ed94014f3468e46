/* The application: one window, and the library behind it. */
#pragma once

#include <adwaita.h>

#include "mm-library.h"

G_BEGIN_DECLS

#define MM_TYPE_APPLICATION (mm_application_get_type ())
G_DECLARE_FINAL_TYPE (MmApplication, mm_application, MM, APPLICATION, AdwApplication)

MmApplication *mm_application_new (void);
MmLibrary *mm_application_get_library (MmApplication *self);
/* The dialog that is on top, or else the window. */
GtkWindow *mm_application_get_front_window (MmApplication *self);

G_END_DECLS
