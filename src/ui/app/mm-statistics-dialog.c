#include "mm-statistics-dialog.h"

#include <glib/gi18n-lib.h>

#include "mm-dialog.h"
#include "mm-game-uis.h"
#include "mm-games.h"
#include "mm-locale.h"
#include "mm-picture.h"
#include "mm-statistics.h"
#include "mm-widgets.h"

#define DIALOG_WIDTH 520
#define CHARTED_GAMES 24
#define CHART_HEIGHT 48

/* A bar for each game, as tall as its score: solid for a win, hollow for a loss. */
static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const GArray *games = data;
  double pitch = (width - 8.0) / CHARTED_GAMES;
  int best = 1;

  for (guint i = 0; i < games->len; i++)
    best = MAX (best, g_array_index (games, MmResult, i).score);

  cairo_set_line_width (cr, 1.5);
  for (guint i = 0; i < games->len; i++)
    {
      const MmResult *game = &g_array_index (games, MmResult, i);
      double tall = 5 + (height - 15.0) * game->score / best;

      cairo_rectangle (cr, 6 + i * pitch, height - 5 - tall, pitch - 4, tall);
      if (game->won)
        {
          cairo_set_source_rgb (cr, 0.15, 0.64, 0.41);
          cairo_fill_preserve (cr);
        }
      else
        cairo_set_source_rgb (cr, 0.85, 0.33, 0.27);
      cairo_stroke (cr);
    }
}

static GtkWidget *
create_chart (const GArray *results, const MmGame *game, MmPlayer level)
{
  GtkWidget *chart = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", CHART_HEIGHT,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "tooltip-text",
                                   _ ("Your latest scores; solid bars are wins"), NULL);
  GArray *games = g_array_new (FALSE, FALSE, sizeof (MmResult));

  for (guint i = results->len; i-- > 0 && games->len < CHARTED_GAMES;)
    {
      const MmResult *result = &g_array_index (results, MmResult, i);

      if (result->game == game && result->level == level && !result->assisted)
        g_array_prepend_vals (games, result, 1);
    }
  mm_set_spoken_name (chart, gtk_widget_get_tooltip_text (chart));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (chart), draw_chart, games,
                                  (GDestroyNotify) g_array_unref);
  return mm_styled (chart, "chart");
}

static GtkWidget *
create_figure (const char *caption, guint count)
{
  g_autofree char *number = mm_format_number ((int) count);

  return mm_box_new (GTK_ORIENTATION_VERTICAL, 0, mm_label_new (number, "figure"),
                     mm_label_new (caption, "caption dim-label"), NULL);
}

static GtkWidget *
create_card (const GArray *results, const MmGame *game, MmPlayer level)
{
  MmTally own = mm_statistics_tally (results, game, level, FALSE);
  MmTally assisted = mm_statistics_tally (results, game, level, TRUE);
  GtkWidget *card;

  if (own.played + assisted.played == 0)
    return NULL;

  card = mm_box_new (GTK_ORIENTATION_VERTICAL, 10,
                     mm_line_new (mm_player_get_title (level), "heading"), NULL);
  if (own.played > 0)
    {
      g_autofree char *score = mm_game_get_ui (game)->format_score (own.best_score);
      g_autofree char *best = g_strdup_printf (_ ("Best score: %s"), score);
      GtkWidget *figures = mm_box_new (
          GTK_ORIENTATION_HORIZONTAL, 6, create_figure (C_ ("games", "Played"), own.played),
          create_figure (C_ ("games", "Won"), own.won),
          create_figure (C_ ("wins in a row", "Streak"), own.streak),
          create_figure (C_ ("wins in a row", "Best Streak"), own.best_streak), NULL);

      gtk_box_set_homogeneous (GTK_BOX (figures), TRUE);
      gtk_box_append (GTK_BOX (card), figures);
      gtk_box_append (GTK_BOX (card), create_chart (results, game, level));
      gtk_box_append (GTK_BOX (card), mm_label_new (best, NULL));
    }
  if (assisted.played > 0)
    {
      /* Translators: games won, then games played. */
      g_autofree char *apart =
          g_strdup_printf (_ ("Won with undo or hints: %u of %u"), assisted.won, assisted.played);

      gtk_box_append (GTK_BOX (card), mm_label_new (apart, "dim-label"));
    }
  return mm_styled (card, "card statistics");
}

static GtkWidget *
create_section (const GArray *results, const MmGame *game)
{
  GtkWidget *title = mm_box_new (GTK_ORIENTATION_HORIZONTAL, 10,
                                 mm_picture_new (mm_game_get_ui (game)->trophy_art, 36, 36),
                                 mm_line_new (mm_game_get_title (game), "title-3"), NULL);
  GtkWidget *section = mm_box_new (GTK_ORIENTATION_VERTICAL, 10, title, NULL);

  MM_FOR_EACH_BIT (level, game->levels)
    {
      GtkWidget *card = create_card (results, game, (MmPlayer) level);

      if (card != NULL)
        gtk_box_append (GTK_BOX (section), card);
    }
  if (gtk_widget_get_last_child (section) == title)
    gtk_box_append (GTK_BOX (section),
                    mm_label_new (_ ("Finish a game against the computer to see it here."),
                                  "card statistics dim-label"));
  return section;
}

void
mm_statistics_show (GtkWindow *over, const GArray *results)
{
  GtkWidget *body = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);

  for (guint i = 0; i < MM_N_GAMES; i++)
    gtk_box_append (GTK_BOX (body), create_section (results, mm_games[i]));
  mm_dialog_present (mm_dialog_new (_ ("Statistics"), MM_HELP_COACH, body), GTK_WIDGET (over),
                     DIALOG_WIDTH);
}
