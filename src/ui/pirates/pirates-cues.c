#include "pirates-cues.h"

#include "pirates-words.h"

#define SOUND_GAP 110

typedef struct
{
  const PiratesTable *table;
  guint mover;
} Reveal;

typedef struct
{
  const char *art;
  PiratesEvent event;
  gboolean lingers;
} News;

static PiratesBoard *
board_of (GtkWidget *screen)
{
  return pirates_screen_get_board (PIRATES_SCREEN (screen));
}

static void
move_sprite (GtkWidget *screen, double progress, gpointer sprite)
{
  /* Without motion, a still from the middle tells what happened. */
  if (!adw_get_enable_animations (screen))
    pirates_board_draw_sprite (board_of (screen), sprite, 0.45);
  else if (progress < 1)
    pirates_board_draw_sprite (board_of (screen), sprite, progress);
}

static void
erase_sprite (GtkWidget *screen, double progress, gpointer sprite)
{
  pirates_board_erase_sprite (board_of (screen), sprite);
}

static void
hide_ship (GtkWidget *screen, double progress, gpointer point)
{
  pirates_board_hide_ship (board_of (screen), *(PiratesPoint *) point);
}

static void
reveal (GtkWidget *screen, double progress, gpointer data)
{
  const Reveal *view = data;

  pirates_screen_show_table (PIRATES_SCREEN (screen), view->table, view->mover);
}

static void
proclaim (GtkWidget *screen, double progress, gpointer data)
{
  const News *news = data;
  g_autofree char *text =
      pirates_describe_event (pirates_event_pack (news->event),
                              mm_match_get_names (mm_table_get_match (MM_TABLE (screen))));

  pirates_board_proclaim (board_of (screen), news->art, text, news->event.to);
  if (news->lingers)
    pirates_board_let_news_linger (board_of (screen), PIRATES_NEWS_TIME);
}

static void
cue (PiratesStage *stage, double start, double duration, MmTweenFunc func, gconstpointer data,
     gsize size)
{
  stage->end = MAX (stage->end, start + duration);
  if (stage->timeline != NULL)
    mm_timeline_add (stage->timeline, start * stage->tempo, duration * stage->tempo, func, data,
                     size);
}

void
pirates_cue_sound (PiratesStage *stage, double start, const char *name)
{
  guint time = (guint) (start * stage->tempo);

  if (stage->timeline == NULL
      || time < GPOINTER_TO_UINT (g_hash_table_lookup (stage->quiet_until, name)))
    return;

  g_hash_table_insert (stage->quiet_until, (gpointer) name, GUINT_TO_POINTER (time + SOUND_GAP));
  mm_timeline_add_sound (stage->timeline, time, name);
}

void
pirates_cue_sprite (PiratesStage *stage, double start, double duration, PiratesSprite sprite)
{
  sprite.slot = stage->n_sprites++;
  cue (stage, start, duration, move_sprite, &sprite, sizeof sprite);
  cue (stage, start + duration, 0, erase_sprite, &sprite, sizeof sprite);
}

double
pirates_cue_news (PiratesStage *stage, double start, const char *art, PiratesEvent event,
                  const char *tune)
{
  start = MAX (start, stage->has_news ? stage->now : 0);
  stage->has_news = TRUE;
  cue (stage, start, 0, proclaim, &(News){ art, event, stage->crowded }, sizeof (News));
  pirates_cue_sound (stage, start, tune);
  if (stage->crowded)
    return stage->now = start;

  cue (stage, start + PIRATES_NEWS_TIME, 0, proclaim, &(News){ NULL, event }, sizeof (News));
  stage->now = start + PIRATES_NEWS_TIME;
  return stage->now;
}

void
pirates_cue_hiding (PiratesStage *stage, double start, PiratesPoint ship)
{
  cue (stage, start, 0, hide_ship, &ship, sizeof ship);
}

void
pirates_cue_table (PiratesStage *stage, double start, const PiratesTable *table)
{
  cue (stage, start, 0, reveal, &(Reveal){ table, stage->mover }, sizeof (Reveal));
}
