/* What the window's own files share. */
#pragma once

#include "mm-window.h"

G_BEGIN_DECLS

struct _MmWindow
{
  AdwApplicationWindow parent_instance;

  AdwHeaderBar *header_bar;
  AdwWindowTitle *title;
  GtkWidget *home_button;
  GtkWidget *history_buttons;
  GtkWidget *hint_button;
  GtkButton *pause_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
  GMenu *table_menu;
  GtkWidget *trouble_bar;
  GtkLabel *trouble_label;
  GtkWidget *trouble_button;
  AdwToastOverlay *toasts;

  MmLibrary *library;
  MmPage page;
  const MmGame *game; /* of the page, if it has one */
  MmMatch *match;
  MmTable *table;
  GtkWidget *review_bar;
  gboolean paused;
  GCancellable *loading;
};

void mm_window_show_home (MmWindow *self);
void mm_window_show_setup (MmWindow *self, const MmGame *game);
void mm_window_show_table (MmWindow *self, MmMatch *match);
void mm_window_show_result (MmWindow *self, MmMatch *match);
/* Takes the record. */
void mm_window_show_review (MmWindow *self, MmRecord *record);
void mm_window_set_paused (MmWindow *self, gboolean paused);

/* mm-window-actions.c */
void mm_window_add_actions (MmWindow *self);
void mm_window_update_actions (MmWindow *self);

/* mm-window-files.c */
void mm_window_watch_files (MmWindow *self);
void mm_window_open_recent (MmWindow *self, GFile *file);
void mm_window_choose_and_open (MmWindow *self);
void mm_window_save (MmWindow *self);
void mm_window_save_as (MmWindow *self);

/* mm-window-keys.c */
void mm_window_watch_keys (MmWindow *self);

G_END_DECLS
