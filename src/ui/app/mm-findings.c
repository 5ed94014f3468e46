#include "mm-findings.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "mm-dialog.h"
#include "mm-locale.h"
#include "mm-widgets.h"

#define DIALOG_WIDTH 520

static void
add_row (GtkWidget *list, const char *title, const char *subtitle, GVariant *position)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", subtitle, "activatable", position != NULL, NULL);

  if (position != NULL)
    adw_action_row_add_suffix (ADW_ACTION_ROW (mm_with_action (row, "review.go", position)),
                               gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_list_box_append (GTK_LIST_BOX (list), row);
}

static GtkWidget *
create_mistakes (MmReview *review, MmMatch *match)
{
  GtkWidget *list = mm_list_new ();
  const MmMistake *mistake;

  for (guint rank = 0; (mistake = mm_review_get_mistake (review, rank)) != NULL; rank++)
    {
      const MmPosition *position = mm_review_get_position (review, mistake->position);
      g_autofree char *cost = mm_format_percent (mistake->cost);
      g_autofree char *better = mm_review_explain (review, mistake);
      /* Translators: a round, a player, a percentage. */
      g_autofree char *title =
          g_strdup_printf (_ ("Round %u: %s threw away %s in winning chances"), position->round,
                           mm_match_get_names (match)[position->actor], cost);

      add_row (list, title, better, g_variant_new_uint32 (mistake->position));
    }
  if (mm_review_get_mistake (review, 0) == NULL)
    add_row (list, _ ("Expert found nothing to improve."), "", NULL);
  return list;
}

static GtkWidget *
create_luck (MmReview *review, MmMatch *match)
{
  guint n_seats = mm_match_get_record (match)->history->setup.n_seats;
  const MmPosition *last = mm_review_get_position (review, mm_review_get_n_positions (review) - 1);
  GtkWidget *list = mm_list_new ();

  for (guint seat = 0; seat < n_seats; seat++)
    {
      double luck = mm_review_get_luck (review, seat);
      double play = last->chances[seat] - 1.0 / n_seats - luck;
      /* Translators: signed numbers, such as +12 and -30. */
      g_autofree char *split =
          g_strdup_printf (_ ("Luck %+ld, play %+ld"), lround (100 * luck), lround (100 * play));

      add_row (list, mm_match_get_names (match)[seat], split, NULL);
    }
  return list;
}

void
mm_findings_show (GtkWidget *owner, MmReview *review, MmMatch *match, GActionGroup *actions)
{
  GtkWidget *mistakes = create_mistakes (review, match);
  GtkWidget *body = mm_box_new (
      GTK_ORIENTATION_VERTICAL, 18,
      mm_box_new (GTK_ORIENTATION_VERTICAL, 8, mm_line_new (_ ("Costliest Decisions"), "heading"),
                  mistakes,
                  mm_label_new (_ ("Under each is the move that Expert would have made."),
                                "caption dim-label"),
                  NULL),
      mm_box_new (GTK_ORIENTATION_VERTICAL, 8, mm_line_new (_ ("Luck and Play"), "heading"),
                  create_luck (review, match),
                  mm_label_new (_ ("How far luck, and everyone’s moves, shifted each chance of "
                                   "winning, in percentage points."),
                                "caption dim-label"),
                  NULL),
      NULL);
  MmDialog *dialog = mm_dialog_new (_ ("Findings"), MM_HELP_COACH, body);

  gtk_widget_insert_action_group (GTK_WIDGET (dialog), "review", actions);
  g_signal_connect_object (g_action_map_lookup_action (G_ACTION_MAP (actions), "go"), "activate",
                           G_CALLBACK (gtk_window_close), dialog, G_CONNECT_SWAPPED);
  mm_dialog_present (dialog, owner, DIALOG_WIDTH);
}
