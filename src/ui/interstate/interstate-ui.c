#include "interstate-ui.h"
#include "interstate-game.h"
#include "mm-locale.h"
#include "mm-table.h"
typedef MmTable InterstateBare;
typedef MmTableClass InterstateBareClass;
GType interstate_bare_get_type (void);
G_DEFINE_TYPE (InterstateBare, interstate_bare, MM_TYPE_TABLE)
static void
build (MmTable *self)
{
  adw_bin_set_child (ADW_BIN (self), mm_table_get_log (self));
}
static void
show_view (MmTable *self, gconstpointer view)
{
  mm_table_set_status (self, "Ready");
}
static void
stage (MmTable *self, const MmMove *move, MmTimeline *timeline)
{
  mm_timeline_extend (timeline, 300);
}
static void
hint (MmTable *self, const MmTurn *turn)
{
}
static gboolean
key (MmTable *self, guint keyval)
{
  return FALSE;
}
static void
interstate_bare_class_init (MmTableClass *klass)
{
  klass->build = build;
  klass->show_view = show_view;
  klass->stage_move = stage;
  klass->show_hint = hint;
  klass->handle_key = key;
}
static void
interstate_bare_init (MmTable *self)
{
}
static MmRecord *
read_form (GtkWidget *form, guint32 seed, GError **error)
{
  MmSetup setup;
  mm_setup_init (&setup, &interstate_game);
  return mm_record_new (&interstate_game, &setup, seed);
}
static void
preferences (GtkWidget *group)
{
}
static char *
art (const MmRecord *record, guint seat)
{
  return g_strdup ("pirates/portrait-bonny");
}
const MmGameUi interstate_ui = { &interstate_game,
                                 "A game of cards or ships",
                                 "interstate/tile",
                                 "interstate/trophy",
                                 MM_HELP_WELCOME,
                                 MM_HELP_WELCOME,
                                 interstate_bare_get_type,
                                 adw_bin_new,
                                 read_form,
                                 NULL,
                                 preferences,
                                 NULL,
                                 art,
                                 mm_format_number };
