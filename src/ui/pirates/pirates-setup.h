/* Player Setup: who sails as each of the six pirates. */
#pragma once

#include <gtk/gtk.h>

#include "mm-record.h"

G_BEGIN_DECLS

#define PIRATES_TYPE_SETUP (pirates_setup_get_type ())
G_DECLARE_FINAL_TYPE (PiratesSetup, pirates_setup, PIRATES, SETUP, GtkBox)

GtkWidget *pirates_setup_new (void);
MmRecord *pirates_setup_read (GtkWidget *form, guint32 seed, GError **error);

G_END_DECLS
