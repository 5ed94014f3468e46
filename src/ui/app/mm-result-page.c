#include "mm-result-page.h"

#include <glib/gi18n-lib.h>

#include "mm-game-uis.h"
#include "mm-picture.h"
#include "mm-sound.h"
#include "mm-widgets.h"

#define PAGE_WIDTH 520
#define DIALOG_WIDTH 420

static GtkWidget *
create_row (const MmRecord *record, const MmStanding *standing, guint seat, const char *name)
{
  const MmGameUi *ui = mm_game_get_ui (record->history->game);
  gboolean won = (standing->winners & MM_BIT (seat)) != 0;
  g_autofree char *art = ui->dup_seat_art (record, seat);
  gboolean out = standing->over && standing->scores[seat] == 0;
  g_autofree char *score = out ? g_strdup ("—") : ui->format_score (standing->scores[seat]);
  g_autofree char *spoken =
      g_strjoin ("\n", name, mm_player_get_title (record->seats[seat].player), score, NULL);
  GtkWidget *who = mm_box_new (
      GTK_ORIENTATION_VERTICAL, 0, mm_line_new (name, "heading"),
      mm_line_new (mm_player_get_title (record->seats[seat].player), "caption dim-label"), NULL);
  GtkWidget *row = mm_box_new (GTK_ORIENTATION_HORIZONTAL, 12, mm_picture_new (art, 56, 44), who,
                               mm_styled (gtk_label_new (score), won ? "figure" : "numeric"), NULL);

  g_object_set (who, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", mm_styled (row, "list-row"), "activatable",
                      FALSE, NULL);
  mm_set_spoken_name (row, spoken);
  return mm_styled (row, won ? "winner" : NULL);
}

static int
highest_score_first (gconstpointer a, gconstpointer b, gpointer data)
{
  const MmStanding *standing = data;

  return standing->scores[*(const guint *) b] - standing->scores[*(const guint *) a];
}

static GtkWidget *
create_standings (const MmRecord *record)
{
  MmStanding standing = mm_history_get_standing (record->history);
  g_auto (GStrv) names = mm_record_dup_names (record);
  g_autoptr (GArray) seats = g_array_new (FALSE, FALSE, sizeof (guint));
  GtkWidget *list = mm_list_new ();

  for (guint seat = 0; seat < record->history->setup.n_seats; seat++)
    g_array_append_val (seats, seat);
  g_array_sort_with_data (seats, highest_score_first, &standing);
  for (guint i = 0; i < seats->len; i++)
    {
      guint seat = g_array_index (seats, guint, i);

      gtk_list_box_append (GTK_LIST_BOX (list), create_row (record, &standing, seat, names[seat]));
    }
  return list;
}

static gboolean
people_lost (const MmRecord *record)
{
  guint humans = mm_record_get_humans (record);

  return humans != 0 && (mm_history_get_standing (record->history).winners & humans) == 0;
}

static char *
create_headline (const MmRecord *record)
{
  guint winners = mm_history_get_standing (record->history).winners;

  if (winners == mm_record_get_humans (record) && mm_bits_count (winners) == 1)
    return g_strdup (_ ("You win!"));
  return mm_record_summarize (record);
}

static GtkWidget *
create_button (const char *label, const char *action, gboolean suggested)
{
  return mm_with_action (mm_button_new (label, suggested), action, NULL);
}

static GtkWidget *
create_pair (GtkWidget *first, GtkWidget *second)
{
  GtkWidget *pair = mm_box_new (GTK_ORIENTATION_HORIZONTAL, 12, first, second, NULL);

  gtk_box_set_homogeneous (GTK_BOX (pair), TRUE);
  return pair;
}

GtkWidget *
mm_result_page_new (const MmRecord *record)
{
  const MmGameUi *ui = mm_game_get_ui (record->history->game);
  g_autofree char *headline = create_headline (record);
  GtkWidget *poster = ui->create_poster (
      record, mm_bits_lowest (mm_history_get_standing (record->history).winners));
  GtkWidget *again = create_button (_ ("_Play Again"), "win.play-again", TRUE);
  GtkWidget *buttons =
      mm_box_new (GTK_ORIENTATION_VERTICAL, 12,
                  create_pair (again, create_button (_ ("Re_view"), "win.review", FALSE)),
                  create_pair (create_button (_ ("See the _Table"), "win.show-table", FALSE),
                               create_button (_ ("_New Game"), "win.new-game", FALSE)),
                  NULL);

  gtk_widget_set_overflow (poster, GTK_OVERFLOW_HIDDEN);
  mm_set_spoken_description (again, headline);
  mm_focus_when_shown (again);
  return mm_page_new (mm_box_new (GTK_ORIENTATION_VERTICAL, 18, mm_styled (poster, "poster"),
                                  mm_label_new (headline, "title-1"), create_standings (record),
                                  mm_styled (buttons, "result-buttons"), NULL),
                      PAGE_WIDTH);
}

void
mm_result_play_sound (const MmRecord *record)
{
  mm_sound_play (people_lost (record) ? "lose" : "win");
}

void
mm_result_show_standing (MmTable *table, const MmRecord *record)
{
  GtkWidget *body = mm_box_new (
      GTK_ORIENTATION_VERTICAL, 12, create_standings (record),
      mm_label_new (_ ("The game that you left is among the recent games on the home page."),
                    "dim-label"),
      NULL);
  MmDialog *dialog = mm_dialog_new (_ ("Standing at the Restart"), MM_HELP_FILES, body);

  mm_dialog_add_close_button (dialog, _ ("_OK"), TRUE);
  mm_table_present_dialog (table, dialog, DIALOG_WIDTH);
}
