/* The page around a game's set-up form. Signal: done (const MmRecord *). */
#pragma once

#include <adwaita.h>

#include "mm-game-ui.h"

G_BEGIN_DECLS

#define MM_TYPE_SETUP_PAGE (mm_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (MmSetupPage, mm_setup_page, MM, SETUP_PAGE, AdwBin)

GtkWidget *mm_setup_page_new (const MmGameUi *ui);

G_END_DECLS
