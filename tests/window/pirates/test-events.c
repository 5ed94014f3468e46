/* Each thing that can happen is seen, heard and logged. The linker sends the app's calls for art
 * and sound through this file, which notes them and passes them on. */
#include "mm-art.h"
#include "scene.h"

#define WAIT "move h8 h8; move o14 o14"
#define TWO_PIECES "place schooner a1; move o14 o14; place schooner b1; move o14 o14"
#define WHOLE_MAP TWO_PIECES "; place schooner c1; move o14 o14"

typedef struct
{
  const char *name;
  const char *before; /* nullable; follows the opening */
  const char *turn;
  const char *art;
  const char *sound;
  const char *sentence;
  guint waits; /* rounds in which both sloops stay put, before the turn */
} Happening;

static const Happening *happening;
static GHashTable *noticed;

void __real_mm_sound_play (const char *name);
void __wrap_mm_sound_play (const char *name);
void __real_mm_art_paint (GtkWidget *widget, cairo_t *cr, const char *name,
                          const graphene_rect_t *box, double alpha);
void __wrap_mm_art_paint (GtkWidget *widget, cairo_t *cr, const char *name,
                          const graphene_rect_t *box, double alpha);

void
__wrap_mm_sound_play (const char *name)
{
  g_hash_table_add (noticed, (gpointer) name);
  __real_mm_sound_play (name);
}

void
__wrap_mm_art_paint (GtkWidget *widget, cairo_t *cr, const char *name, const graphene_rect_t *box,
                     double alpha)
{
  g_hash_table_add (noticed, (gpointer) name);
  __real_mm_art_paint (widget, cr, name, box, alpha);
}

/* Returns whether the sentence was proclaimed across the chart. */
static gboolean
watch (void)
{
  gboolean filming = g_getenv ("MM_SCREENSHOTS") != NULL;
  gboolean proclaimed = FALSE;

  for (guint frame = 0; driver_table () != NULL && mm_table_is_busy (driver_table ()); frame++)
    {
      g_autofree char *name = g_strdup_printf ("pirates-event-%s-%02u", happening->name, frame);

      proclaimed |= driver_shows (happening->sentence);
      if (proclaimed && scene_log_has (happening->sentence) && !filming)
        break;
      driver_screenshot (name);
      driver_sleep (filming ? 100 : 5);
    }
  return proclaimed;
}

static void
see_happening (void)
{
  MmRecord *record = scene_new ("hh");
  g_autoptr (MmTable) table = NULL;
  gboolean proclaimed;
  guint start;

  scene_add (record, SCENE_OPENING);
  if (happening->before != NULL)
    scene_add (record, happening->before);
  for (guint i = 0; i < happening->waits; i++)
    scene_add (record, WAIT);
  start = record->history->cursor;
  scene_add (record, happening->turn);
  mm_history_seek (record->history, start, NULL, NULL);
  mm_window_play (driver_window (), record);
  driver_settle ();

  table = g_object_ref (driver_table ());
  scene_set_speed (g_getenv ("MM_SCREENSHOTS") != NULL ? MM_SPEED_SLOW : MM_SPEED_FAST);
  g_hash_table_remove_all (noticed);
  mm_match_replay_to (driver_match (), driver_history ()->entries->len);
  proclaimed = watch ();

  g_assert_true (happening->art != NULL ? g_hash_table_contains (noticed, happening->art)
                                        : proclaimed);
  g_assert_true (g_hash_table_contains (noticed, happening->sound));
  if (mm_match_is_over (mm_table_get_match (table)))
    return;

  g_assert_true (scene_log_has (happening->sentence));
  mm_timeline_skip (mm_table_get_timeline (table));
  scene_assert_board_is_true ();
  DRIVER_WAIT (scene_log_shows_its_end ());
}

static void
test_happening (gconstpointer data)
{
  happening = data;
  driver_reset ();
  driver_run ("", see_happening);
}

static void
test_without_motion (gconstpointer data)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  test_happening (data);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

static void
test_volley_is_summed_up (void)
{
  scene_play ("hhh", SCENE_OPENING "; place sloop h2; buy gun; place schooner m13; move o14 o14;"
                                   "move h2 h2; buy gun; place schooner n12");
  g_assert_true (scene_log_has ("at n12.\nBlackbeard hits Bartholomew Roberts 2 times.\n"
                                "Blackbeard fires from h8 and hits Calico Jack at h2."));
  g_assert_false (scene_log_has ("fires from n12"));
}

static void
test_beep (void)
{
  scene_play ("hh", SCENE_OPENING);
  driver_press ("t");
  scene_wait_for_dialog ("Pirate Trading");
  g_hash_table_remove_all (noticed);
  driver_click_text ("Fire Gun");
  g_assert_true (g_hash_table_contains (noticed, "buy"));
  g_assert_false (g_hash_table_contains (noticed, "beep"));
  driver_click_text ("Sloop");
  g_assert_true (g_hash_table_contains (noticed, "beep"));
}

int
main (int argc, char **argv)
{
  static const Happening happenings[] = {
    { "whale", NULL, "move h8 h9; sea whale h9", "pirates/whale", "whale", "A whale strikes" },
    { "launch", NULL, "place schooner f6", "pirates/ripple", "launch", "an unarmed schooner" },
    { "sail", NULL, "move h8 h9", "pirates/sloop-blackbeard", "sail", "from h8 to h9" },
    { "arm", "place schooner f6; move o14 o14", "buy gun; move f6 f6", "pirates/gun", "arm",
      "mounts a fire gun" },
    { "cannon", NULL, "move h8 i8", "pirates/cannonball", "cannon", "fires from i8" },
    { "gun", NULL, "buy gun; place schooner m13", "pirates/cannonball", "gun", "fires from m13" },
    { "sinking", "move h8 h8; place schooner h11", "move h8 h8", "pirates/splash", "sink",
      "sinks the schooner", 7 },
    { "capture", "place schooner f10; place schooner g10; move h8 h8; place schooner h10",
      "place schooner i10", "pirates/schooner-roberts", "capture", "captures the ships" },
    { "wave", NULL, "move h8 h8; sea wave h8 w", "pirates/wave", "wave", "A wave pushes" },
    { "vortex", NULL, "place schooner f6; sea vortex f6", "pirates/vortex", "vortex",
      "loses a schooner to the sea" },
    { "piece-found", NULL, "place schooner a1", "pirates/piece-1", "piece", "finds 1 map piece" },
    { "piece-seized", "place schooner b1; place schooner c1; move h8 h8; place schooner d1",
      "place schooner e1", "pirates/piece-3", "piece", "takes 1 map piece" },
    { "piece-adrift", "place schooner b1; move o14 o14", "move h8 h8; sea vortex b1",
      "pirates/piece-2", "piece", "floats free" },
    { "x", TWO_PIECES, "place schooner c1", "pirates/x-mark", "x-mark", "the X is at d1" },
    { "treasure", WHOLE_MAP, "place schooner d1", "pirates/chest", "treasure", "$2,500,000" },
    { "new-sloop", WHOLE_MAP "; place schooner d1", "move o14 o14; sea vortex h8", NULL,
      "new-sloop", "pays for a new sloop" },
    { "out", "move h8 h8; place schooner k10", "move h8 h8; sea vortex o14", NULL, "out",
      "is out" },
    { "winner", NULL, "move h8 h8; sea vortex o14", NULL, "turn", "rules the sea" },
  };

  noticed = g_hash_table_new (g_str_hash, g_str_equal);
  driver_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (happenings); i++)
    {
      g_autofree char *path = g_strconcat ("/pirates/events/", happenings[i].name, NULL);

      g_test_add_data_func (path, &happenings[i], test_happening);
    }
  g_test_add_data_func ("/pirates/events/without-motion", &happenings[0], test_without_motion);
  driver_add ("/pirates/events/volley-is-summed-up", "", test_volley_is_summed_up);
  driver_add ("/pirates/events/beep", "", test_beep);
  return g_test_run ();
}
