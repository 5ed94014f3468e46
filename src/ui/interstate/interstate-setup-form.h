/* Who drives, and by which rules. Every row is bound to the game's settings. */
#pragma once

#include <gtk/gtk.h>

#include "mm-record.h"

G_BEGIN_DECLS

GtkWidget *interstate_setup_form_new (void);
MmRecord *interstate_setup_form_read (GtkWidget *form, guint32 seed, GError **error);

G_END_DECLS
