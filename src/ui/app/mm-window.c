#include "mm-window-private.h"

#include <glib/gi18n-lib.h>

#include "mm-game-uis.h"
#include "mm-games.h"
#include "mm-home-page.h"
#include "mm-play-page.h"
#include "mm-result-page.h"
#include "mm-review-bar.h"
#include "mm-settings.h"
#include "mm-setup-page.h"
#include "mm-toplevel.h"
#include "mm-widgets.h"

#define NARROW_WIDTH 480

G_DEFINE_FINAL_TYPE (MmWindow, mm_window, ADW_TYPE_APPLICATION_WINDOW)

static char *
describe_match (MmMatch *match)
{
  const MmRecord *record = mm_match_get_record (match);

  if (mm_match_is_review (match))
    return g_strdup_printf (_ ("Review of seed %u"), record->history->seed);
  /* Translators: a seed is the number that fixes a game's luck. “Assisted” means that undo or a
   * hint was used. */
  return g_strdup_printf (record->assisted ? _ ("Seed %u, assisted") : _ ("Seed %u"),
                          record->history->seed);
}

static gboolean
is_narrow (MmWindow *self)
{
  int width;

  g_object_get (self, "default-width", &width, NULL);
  return width < NARROW_WIDTH;
}

static void
update_title (MmWindow *self)
{
  const char *short_title =
      self->match != NULL && is_narrow (self) ? mm_game_get_ui (self->game)->short_title : NULL;

  adw_window_title_set_title (self->title, short_title != NULL  ? _ (short_title)
                                           : self->game != NULL ? mm_game_get_title (self->game)
                                                                : _ ("Miles & Masts"));
}

static void
update_header (MmWindow *self)
{
  g_autofree char *subtitle = self->match != NULL ? describe_match (self->match) : g_strdup ("");
  gboolean has_human =
      self->match != NULL && mm_record_get_humans (mm_match_get_record (self->match)) != 0;
  const char *pause_name = self->paused ? _ ("Resume") : _ ("Pause");

  mm_window_update_actions (self);
  update_title (self);
  adw_window_title_set_subtitle (self->title, subtitle);
  gtk_widget_set_visible (self->home_button, self->page != MM_PAGE_HOME);
  gtk_widget_set_visible (self->history_buttons, has_human && self->page != MM_PAGE_REVIEW);
  gtk_widget_set_visible (self->hint_button, has_human && self->page == MM_PAGE_PLAY);
  gtk_widget_set_visible (GTK_WIDGET (self->pause_button),
                          !has_human && self->page == MM_PAGE_PLAY);
  gtk_button_set_icon_name (self->pause_button, self->paused ? "media-playback-start-symbolic"
                                                             : "media-playback-pause-symbolic");
  mm_set_tooltip (self->pause_button, pause_name);
  mm_set_spoken_name (self->pause_button, pause_name);
}

void
mm_window_set_paused (MmWindow *self, gboolean paused)
{
  if (self->paused == paused)
    return;

  self->paused = paused;
  update_header (self);
  (paused ? mm_match_hold : mm_match_release) (self->match);
}

static void
clear_page (MmWindow *self)
{
  if (self->table != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->table, self);
      mm_table_leave (self->table);
    }
  mm_window_set_paused (self, FALSE);
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);

  self->page = MM_PAGE_NONE;
  self->table = NULL;
  self->review_bar = NULL;
  g_clear_object (&self->match);
  g_menu_remove_all (self->table_menu);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", NULL);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  mm_stop_scrolling (GTK_WIDGET (self->toasts));
  adw_toast_overlay_set_child (self->toasts, NULL);
}

/* `game` and `match` are nullable. */
static void
begin_page (MmWindow *self, MmPage page, const MmGame *game, MmMatch *match, MmHelpTopic topic)
{
  MmMatch *kept = match != NULL ? g_object_ref (match) : NULL;

  clear_page (self);
  self->page = page;
  self->game = game;
  self->match = kept;
  if (match != NULL)
    g_signal_connect_swapped (match, "changed", G_CALLBACK (update_header), self);
  mm_help_set_topic (GTK_WIDGET (self), topic);
  update_header (self);
}

static void
fill_page (MmWindow *self, GtkWidget *content)
{
  adw_toast_overlay_set_child (self->toasts, content);
  if (self->table != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->table));
}

void
mm_window_show_home (MmWindow *self)
{
  begin_page (self, MM_PAGE_HOME, NULL, NULL, MM_HELP_WELCOME);
  fill_page (self, mm_home_page_new (self->library));
}

static void
on_setup_done (MmWindow *self, MmRecord *record)
{
  const MmGameUi *ui = mm_game_get_ui (record->history->game);

  mm_window_play (self, mm_record_copy (record));
  if (ui->introduce != NULL && self->table != NULL)
    ui->introduce (GTK_WIDGET (self->table));
}

void
mm_window_show_setup (MmWindow *self, const MmGame *game)
{
  const MmGameUi *ui = mm_game_get_ui (game);
  GtkWidget *page = mm_setup_page_new (ui);

  begin_page (self, MM_PAGE_SETUP, game, NULL, ui->setup_topic);
  g_signal_connect_swapped (page, "done", G_CALLBACK (on_setup_done), self);
  fill_page (self, page);
  gtk_widget_grab_focus (page);
}

static gboolean
show_result_if_over (gpointer data)
{
  MmWindow *self = data;

  if (self->page == MM_PAGE_PLAY && mm_match_is_over (self->match))
    {
      mm_window_show_result (self, self->match);
      mm_result_play_sound (mm_match_get_record (self->match));
    }
  return G_SOURCE_REMOVE;
}

static void
on_settled (MmWindow *self)
{
  mm_window_update_actions (self);
  /* Later, as the table is still in the middle of saying so. */
  if (mm_match_is_over (self->match))
    g_idle_add_full (G_PRIORITY_DEFAULT, show_result_if_over, g_object_ref (self), g_object_unref);
}

static void
fill_with_table (MmWindow *self, GtkWidget *footer)
{
  const MmGameUi *ui = mm_game_get_ui (self->game);

  self->table = mm_table_new (ui->get_table_type (), self->match);
  g_signal_connect_swapped (self->table, "settled", G_CALLBACK (on_settled), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table",
                                  g_object_get_data (G_OBJECT (self->table), "actions"));
  if (ui->add_menu_items != NULL)
    ui->add_menu_items (self->table_menu);
  fill_page (self, mm_play_page_new (self->table, footer));
  mm_table_show_present (self->table);
  mm_match_start (self->match);
  mm_window_update_actions (self);
}

void
mm_window_show_table (MmWindow *self, MmMatch *match)
{
  const MmGame *game = mm_match_get_game (match);

  begin_page (self, MM_PAGE_PLAY, game, match, mm_game_get_ui (game)->playing_topic);
  fill_with_table (self, NULL);
}

void
mm_window_show_result (MmWindow *self, MmMatch *match)
{
  begin_page (self, MM_PAGE_RESULT, mm_match_get_game (match), match, MM_HELP_COACH);
  fill_page (self, mm_result_page_new (mm_match_get_record (match)));
}

void
mm_window_show_review (MmWindow *self, MmRecord *record)
{
  g_autoptr (MmMatch) match = NULL;

  mm_history_settle (record->history, NULL, NULL);
  match = mm_match_new_for_review (record);
  begin_page (self, MM_PAGE_REVIEW, record->history->game, match, MM_HELP_COACH);
  self->review_bar = mm_review_bar_new (match);
  fill_with_table (self, self->review_bar);
}

void
mm_window_play (MmWindow *self, MmRecord *record)
{
  MmMatch *match = mm_library_adopt (self->library, record, NULL);

  if (mm_match_is_over (match))
    mm_window_show_result (self, match);
  else
    mm_window_show_table (self, match);
}

void
mm_window_resume (MmWindow *self)
{
  MmMatch *match = mm_library_get_latest (self->library);

  if (match != NULL)
    mm_window_show_table (self, match);
  else
    mm_window_show_home (self);
}

void
mm_window_leave (MmWindow *self)
{
  int width;
  int height;

  if (self->page == MM_PAGE_NONE)
    return;

  g_cancellable_cancel (self->loading);
  clear_page (self);
  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (mm_settings (), "window-width", width);
  g_settings_set_int (mm_settings (), "window-height", height);
  g_settings_set_boolean (mm_settings (), "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

/* A narrow header has no room for the buttons that minimize and maximize, or a long title. */
static void
on_width_changed (MmWindow *self)
{
  const char *layout = is_narrow (self) ? ":close" : NULL;

  update_title (self);
  if (g_strcmp0 (layout, adw_header_bar_get_decoration_layout (self->header_bar)) != 0)
    adw_header_bar_set_decoration_layout (self->header_bar, layout);
}

static void
create_menu_once (GtkMenuButton *button, gpointer model)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_menu_model (button, model);
}

static gboolean
mm_window_close_request (GtkWindow *window)
{
  mm_window_leave (MM_WINDOW (window));
  return GTK_WINDOW_CLASS (mm_window_parent_class)->close_request (window);
}

static void
mm_window_finalize (GObject *object)
{
  MmWindow *self = MM_WINDOW (object);

  g_clear_object (&self->loading);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (mm_window_parent_class)->finalize (object);
}

static void
mm_window_class_init (MmWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = mm_window_close_request;

  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/miles_and_masts/MilesAndMasts/app/mm-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MmWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, title);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, home_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, hint_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, pause_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, table_menu);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, trouble_bar);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, trouble_label);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, trouble_button);
  gtk_widget_class_bind_template_child (widget_class, MmWindow, toasts);
}

static void
mm_window_init (MmWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_once, self->main_menu,
                                         NULL);
  mm_with_mnemonic (self->trouble_button, _ ("Save _As…"));
  mm_window_add_actions (self);
  mm_window_watch_keys (self);
  mm_toplevel_prepare (GTK_WINDOW (self));
  g_signal_connect (self, "notify::default-width", G_CALLBACK (on_width_changed), NULL);
}

MmWindow *
mm_window_new (GtkApplication *application, MmLibrary *library)
{
  MmWindow *self =
      g_object_new (MM_TYPE_WINDOW, "application", application, "default-width",
                    MAX (g_settings_get_int (mm_settings (), "window-width"), 1), "default-height",
                    MAX (g_settings_get_int (mm_settings (), "window-height"), 1), "maximized",
                    g_settings_get_boolean (mm_settings (), "window-maximized"), NULL);

  self->library = g_object_ref (library);
  mm_window_watch_files (self);
  return self;
}

MmPage
mm_window_get_page (MmWindow *self)
{
  return self->page;
}

MmMatch *
mm_window_get_match (MmWindow *self)
{
  return self->match;
}

MmTable *
mm_window_get_table (MmWindow *self)
{
  return self->table;
}
