#include "mm-home-page.h"

#include <glib/gi18n-lib.h>

#include "mm-game-uis.h"
#include "mm-games.h"
#include "mm-picture.h"
#include "mm-recent-list.h"
#include "mm-widgets.h"

#define PAGE_WIDTH 1240
#define LEAST_TILE_WIDTH 320

static void
add_button (GtkWidget *row, const MmGame *game, const char *label, const char *action,
            gboolean suggested)
{
  GtkWidget *button =
      mm_with_action (mm_button_new (label, suggested), action, g_variant_new_string (game->id));

  mm_set_spoken_description (button, mm_game_get_title (game));
  if (suggested && game == mm_games[0])
    mm_focus_when_shown (button);
  gtk_box_append (GTK_BOX (row), button);
}

/* A click on the picture is one on the tile's first button. */
static GtkWidget *
create_picture (const char *art, GtkWidget *button)
{
  GtkWidget *picture = mm_picture_new_fluid (art, LEAST_TILE_WIDTH);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_object (click, "released", G_CALLBACK (gtk_widget_activate), button,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (picture, GTK_EVENT_CONTROLLER (click));
  return picture;
}

static GtkWidget *
create_tile (MmLibrary *library, const MmGame *game)
{
  const MmGameUi *ui = mm_game_get_ui (game);
  MmMatch *match = mm_library_get_running (library, game);
  gboolean unfinished = match != NULL && !mm_match_is_over (match);
  g_autofree char *line =
      unfinished ? mm_record_summarize (mm_match_get_record (match)) : g_strdup (_ (ui->tagline));
  GtkWidget *buttons =
      g_object_new (GTK_TYPE_BOX, "spacing", 10, "halign", GTK_ALIGN_CENTER, "valign",
                    GTK_ALIGN_END, "vexpand", TRUE, "margin-top", 10, NULL);
  GtkWidget *title = mm_label_new (mm_game_get_title (game), "title-1");
  GtkWidget *text = mm_label_new (line, "dim-label");
  GtkWidget *tile;

  if (unfinished)
    add_button (buttons, game, _ ("_Continue"), "win.continue", TRUE);
  add_button (buttons, game, _ ("_New Game"), "win.set-up", !unfinished);

  /* The text wraps to the tile, so that the tiles stand side by side wherever they can. */
  gtk_label_set_max_width_chars (GTK_LABEL (title), 8);
  gtk_label_set_max_width_chars (GTK_LABEL (text), 8);
  tile = mm_box_new (
      GTK_ORIENTATION_VERTICAL, 0,
      create_picture (ui->tile_art, gtk_widget_get_first_child (buttons)),
      mm_styled (mm_box_new (GTK_ORIENTATION_VERTICAL, 6, title, text, buttons, NULL), "tile-text"),
      NULL);
  g_object_set (tile, "overflow", GTK_OVERFLOW_HIDDEN, "hexpand", TRUE, "vexpand", FALSE, NULL);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", mm_styled (tile, "card tile"), "focusable",
                       FALSE, NULL);
}

GtkWidget *
mm_home_page_new (MmLibrary *library)
{
  GtkWidget *tiles = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                   "homogeneous", TRUE, "max-children-per-line", MM_N_GAMES,
                                   "column-spacing", 20, "row-spacing", 20, NULL);

  for (guint i = 0; i < MM_N_GAMES; i++)
    gtk_flow_box_append (GTK_FLOW_BOX (tiles), create_tile (library, mm_games[i]));
  return mm_page_new (mm_box_new (GTK_ORIENTATION_VERTICAL, 24, mm_styled (tiles, "tiles"),
                                  mm_recent_list_new (library), NULL),
                      PAGE_WIDTH);
}
