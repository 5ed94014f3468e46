#include "mm-review-bar.h"

#include "mm-chance-graph.h"
#include "mm-findings.h"
#include "mm-widgets.h"

struct _MmReviewBar
{
  AdwBin parent_instance;

  MmChanceGraph *graph;
  GtkWidget *stepper;
  GtkStack *stack;
  GtkWidget *working;
  GtkProgressBar *progress;
  GtkWidget *findings;

  GSimpleActionGroup *actions;
  MmMatch *match;
  MmReview *review;
  guint position;
  gboolean charted;
};

G_DEFINE_FINAL_TYPE (MmReviewBar, mm_review_bar, ADW_TYPE_BIN)

static void
update (MmReviewBar *self)
{
  guint count = mm_review_get_n_positions (self->review);

  if (!self->charted && count > 0)
    {
      self->charted = TRUE;
      self->position = count - 1;
    }
  if (self->charted)
    mm_chance_graph_set_position (self->graph, self->position);

  mm_enable_action (self->actions, "previous", self->position > 0);
  mm_enable_action (self->actions, "next", self->position + 1 < count);
  mm_enable_action (self->actions, "findings", self->charted);
  gtk_progress_bar_set_fraction (self->progress, mm_review_get_progress (self->review));
  gtk_stack_set_visible_child (self->stack, mm_review_is_running (self->review) ? self->working
                                                                                : self->findings);
}

/* One turn forward is played out on the table; anywhere else is a jump. */
static void
go_to (MmReviewBar *self, guint position)
{
  gboolean is_next = position == self->position + 1;
  const MmMistake *mistake;

  if (position >= mm_review_get_n_positions (self->review))
    return;

  /* The jump cuts short a turn that is still being played out. */
  if (is_next && mm_match_is_held (self->match))
    mm_match_seek (self->match, mm_review_get_position (self->review, self->position)->cursor);
  (is_next ? mm_match_replay_to
           : mm_match_seek) (self->match, mm_review_get_position (self->review, position)->cursor);
  for (guint rank = 0; (mistake = mm_review_get_mistake (self->review, rank)) != NULL; rank++)
    if (mistake->position == position)
      mm_match_set_hint (self->match, &mistake->better);

  self->position = position;
  update (self);
}

static void
on_previous (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_review_bar_press_key (self, GDK_KEY_Left);
}

static void
on_next (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_review_bar_press_key (self, GDK_KEY_Right);
}

static void
on_go (GSimpleAction *action, GVariant *position, gpointer self)
{
  go_to (self, g_variant_get_uint32 (position));
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mm_review_cancel (MM_REVIEW_BAR (self)->review);
}

static void
on_findings (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  MmReviewBar *self = data;

  mm_findings_show (GTK_WIDGET (self), self->review, self->match, G_ACTION_GROUP (self->actions));
}

gboolean
mm_review_bar_press_key (MmReviewBar *self, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
      go_to (self, self->position - 1);
      return TRUE;
    case GDK_KEY_Right:
      go_to (self, self->position + 1);
      return TRUE;
    case GDK_KEY_Home:
      go_to (self, 0);
      return TRUE;
    case GDK_KEY_End:
      go_to (self, mm_review_get_n_positions (self->review) - 1);
      return TRUE;
    default:
      return FALSE;
    }
}

static void
mm_review_bar_finalize (GObject *object)
{
  MmReviewBar *self = MM_REVIEW_BAR (object);

  g_object_unref (self->actions);
  g_object_unref (self->review);
  g_object_unref (self->match);

  G_OBJECT_CLASS (mm_review_bar_parent_class)->finalize (object);
}

static void
mm_review_bar_class_init (MmReviewBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mm_review_bar_finalize;

  g_type_ensure (MM_TYPE_CHANCE_GRAPH);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/io/github/miles_and_masts/MilesAndMasts/app/mm-review-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MmReviewBar, graph);
  gtk_widget_class_bind_template_child (widget_class, MmReviewBar, stepper);
  gtk_widget_class_bind_template_child (widget_class, MmReviewBar, stack);
  gtk_widget_class_bind_template_child (widget_class, MmReviewBar, working);
  gtk_widget_class_bind_template_child (widget_class, MmReviewBar, progress);
  gtk_widget_class_bind_template_child (widget_class, MmReviewBar, findings);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
}

/* The graph runs from left to right in every language, so the buttons under it do too. */
static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static void
mm_review_bar_init (MmReviewBar *self)
{
  static const GActionEntry actions[] = {
    { "cancel", on_cancel }, { "findings", on_findings }, { "go", on_go, "u" },
    { "next", on_next },     { "previous", on_previous },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  keep_left_to_right (self->stepper);
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "review", G_ACTION_GROUP (self->actions));
}

GtkWidget *
mm_review_bar_new (MmMatch *match)
{
  MmReviewBar *self = g_object_new (MM_TYPE_REVIEW_BAR, NULL);

  self->match = g_object_ref (match);
  self->review = mm_review_new (mm_match_get_record (match));
  g_signal_connect_object (self->review, "progress", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  mm_chance_graph_set_review (self->graph, self->review, match);
  update (self);
  return GTK_WIDGET (self);
}
