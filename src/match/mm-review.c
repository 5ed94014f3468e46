#include "mm-review.h"

#include "mm-think.h"

#define JUDGING_SAMPLES 32
/* Anything less is within the error of the forecast. */
#define LEAST_COST 0.005

typedef struct
{
  GArray *positions;
  double luck[MM_MAX_SEATS];
} Chart;

typedef struct
{
  MmHistory *history;
  guint position;
} Decision;

struct _MmReview
{
  GObject parent_instance;

  MmHistory *history; /* its cursor follows the decision being judged */
  guint judged_seats;
  GCancellable *cancellable; /* NULL once the work is over */
  Chart *chart;
  guint next_position;
  GArray *mistakes;
};

static guint progress_signal;

G_DEFINE_FINAL_TYPE (MmReview, mm_review, G_TYPE_OBJECT)

static void judge_next (MmReview *self);

static void
forecast (const MmGame *game, gconstpointer state, double chances[MM_MAX_SEATS])
{
  MmStanding standing;

  memset (chances, 0, MM_MAX_SEATS * sizeof *chances);
  if (game->actor (state) != MM_ACTOR_NOBODY)
    {
      game->forecast (state, chances);
      return;
    }

  game->standing (state, &standing);
  MM_FOR_EACH_BIT (seat, standing.winners)
    chances[seat] = 1.0 / mm_bits_count (standing.winners);
}

static void
chart_free (gpointer data)
{
  Chart *chart = data;

  g_array_unref (chart->positions);
  g_free (chart);
}

/* Where the run of steps by whoever is to act ends. */
static guint
find_end_of_run (const MmHistory *history)
{
  MmActor actor = mm_history_get_actor (history);
  guint end = history->cursor;

  while (end < history->entries->len && mm_history_get_entry (history, end).actor == actor)
    end++;
  return end;
}

static void
chart_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  MmHistory *history = data;
  Chart *chart = g_new0 (Chart, 1);
  MmPosition position = { 0 };

  chart->positions = g_array_new (FALSE, FALSE, sizeof (MmPosition));
  for (guint seat = 0; seat < history->setup.n_seats; seat++)
    position.chances[seat] = 1.0 / history->setup.n_seats;

  while (history->cursor < history->entries->len && !g_cancellable_is_cancelled (cancellable))
    {
      gboolean by_chance = mm_history_get_actor (history) == MM_ACTOR_CHANCE;
      MmPosition before = position;

      mm_history_seek (history, find_end_of_run (history), NULL, NULL);
      position = (MmPosition){ history->cursor, mm_history_get_actor (history),
                               mm_history_get_standing (history).round };
      forecast (history->game, history->state, position.chances);
      for (guint seat = 0; by_chance && seat < MM_MAX_SEATS; seat++)
        chart->luck[seat] += position.chances[seat] - before.chances[seat];
      if (position.actor != MM_ACTOR_CHANCE)
        g_array_append_val (chart->positions, position);
    }
  g_task_return_pointer (task, chart, chart_free);
}

/* How much more `better` is worth than the turn on record, over states that fit the mover's view.
 */
static double
price_difference (const MmHistory *history, gconstpointer view, const MmTurn *better, guint64 seed)
{
  const MmGame *game = history->game;
  MmActor seat = mm_history_get_actor (history);
  guint end = find_end_of_run (history);
  g_autofree gpointer advised = g_malloc0 (game->state_size);
  g_autofree gpointer played = g_malloc0 (game->state_size);
  MmRandom random = { seed };
  double chances[MM_MAX_SEATS];
  double difference = 0;

  for (guint sample = 0; sample < JUDGING_SAMPLES; sample++)
    {
      game->sample (view, &random, advised);
      memcpy (played, advised, game->state_size);
      for (guint i = 0; i < better->len; i++)
        game->apply (advised, better->steps[i], NULL);
      for (guint i = history->cursor; i < end; i++)
        game->apply (played, mm_history_get_entry (history, i).step, NULL);

      forecast (game, advised, chances);
      difference += chances[seat];
      forecast (game, played, chances);
      difference -= chances[seat];
    }
  return difference / JUDGING_SAMPLES;
}

static void
decision_free (gpointer data)
{
  Decision *decision = data;

  mm_history_free (decision->history);
  g_free (decision);
}

static void
judge_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Decision *decision = data;
  const MmHistory *history = decision->history;
  g_autofree gpointer view = mm_history_dup_view (history, mm_history_get_actor (history));
  MmThinking thinking = mm_history_get_thinking (history);
  MmMistake *mistake = g_new0 (MmMistake, 1);

  mistake->position = decision->position;
  history->game->choose (view, MM_PLAYER_EXPERT, &thinking, &mistake->better);
  mistake->cost = price_difference (history, view, &mistake->better, thinking.seed);
  g_task_return_pointer (task, mistake, g_free);
}

static int
costliest_first (gconstpointer a, gconstpointer b)
{
  double difference = ((const MmMistake *) b)->cost - ((const MmMistake *) a)->cost;

  return (difference > 0) - (difference < 0);
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree MmMistake *mistake = g_task_propagate_pointer (G_TASK (result), NULL);
  MmReview *self = user_data;

  if (mistake == NULL)
    return;

  if (mistake->cost >= LEAST_COST)
    {
      g_array_append_vals (self->mistakes, mistake, 1);
      g_array_sort (self->mistakes, costliest_first);
    }
  judge_next (self);
}

static void
on_charted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Chart *chart = g_task_propagate_pointer (G_TASK (result), NULL);
  MmReview *self = user_data;

  if (chart == NULL)
    return;

  self->chart = chart;
  judge_next (self);
}

/* The task holds no reference, so that dropping the review cancels it. */
static void
run (MmReview *self, GTaskThreadFunc func, gpointer data, GDestroyNotify destroy,
     GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, callback, self);

  g_task_set_task_data (task, data, destroy);
  mm_think_run_task (task, func);
}

static gboolean
is_to_be_judged (MmReview *self, guint index)
{
  MmActor actor = mm_review_get_position (self, index)->actor;

  /* A turn that is still under way has the same seat to move after it. */
  return (self->judged_seats & MM_BIT (actor)) != 0
         && mm_review_get_position (self, index + 1)->actor != actor;
}

static void
judge_next (MmReview *self)
{
  guint last = self->chart->positions->len - 1;

  while (self->next_position < last && !is_to_be_judged (self, self->next_position))
    self->next_position++;

  if (self->next_position < last)
    {
      Decision *decision = g_new (Decision, 1);

      mm_history_seek (self->history, mm_review_get_position (self, self->next_position)->cursor,
                       NULL, NULL);
      *decision = (Decision){ mm_history_copy (self->history), self->next_position++ };
      run (self, judge_in_thread, decision, decision_free, on_judged);
    }
  else
    g_clear_object (&self->cancellable);
  g_signal_emit (self, progress_signal, 0);
}

static void
mm_review_finalize (GObject *object)
{
  MmReview *self = MM_REVIEW (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->chart, chart_free);
  g_array_unref (self->mistakes);
  mm_history_free (self->history);

  G_OBJECT_CLASS (mm_review_parent_class)->finalize (object);
}

static void
mm_review_class_init (MmReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mm_review_finalize;

  progress_signal = g_signal_new ("progress", MM_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mm_review_init (MmReview *self)
{
  self->cancellable = g_cancellable_new ();
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (MmMistake));
}

MmReview *
mm_review_new (const MmRecord *record)
{
  MmReview *self = g_object_new (MM_TYPE_REVIEW, NULL);
  guint humans = mm_record_get_humans (record);

  self->judged_seats = humans != 0 ? humans : G_MAXUINT;
  self->history = mm_history_copy (record->history);
  mm_history_settle (self->history, NULL, NULL);
  mm_history_truncate (self->history);
  mm_history_seek (self->history, 0, NULL, NULL);
  run (self, chart_in_thread, mm_history_copy (self->history), (GDestroyNotify) mm_history_free,
       on_charted);
  return self;
}

void
mm_review_cancel (MmReview *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_signal_emit (self, progress_signal, 0);
}

gboolean
mm_review_is_running (MmReview *self)
{
  return self->cancellable != NULL;
}

double
mm_review_get_progress (MmReview *self)
{
  return (double) self->next_position / MAX (mm_review_get_n_positions (self), 1);
}

guint
mm_review_get_n_positions (MmReview *self)
{
  return self->chart != NULL ? self->chart->positions->len : 0;
}

const MmPosition *
mm_review_get_position (MmReview *self, guint index)
{
  return &g_array_index (self->chart->positions, MmPosition, index);
}

double
mm_review_get_luck (MmReview *self, guint seat)
{
  return self->chart->luck[seat];
}

const MmMistake *
mm_review_get_mistake (MmReview *self, guint rank)
{
  return rank < MIN (self->mistakes->len, MM_REVIEW_MISTAKES)
             ? &g_array_index (self->mistakes, MmMistake, rank)
             : NULL;
}

char *
mm_review_explain (MmReview *self, const MmMistake *mistake)
{
  const MmPosition *position = mm_review_get_position (self, mistake->position);
  g_autofree gpointer view = NULL;

  mm_history_seek (self->history, position->cursor, NULL, NULL);
  view = mm_history_dup_view (self->history, position->actor);
  return self->history->game->explain (view, &mistake->better);
}
