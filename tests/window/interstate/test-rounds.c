/* A whole game, and what ends each round. */
#include "interstate-jingles.h"
#include "mm-locale.h"
#include "road-driver.h"

#define WILD_CHOICES 14

static GtkWidget *
wild_choice (InterstateCard card)
{
  return driver_find_type (GTK_TYPE_FLOW_BOX_CHILD,
                           mm_bits_count (CARDS_WILD_CHOICE & (MM_BIT (card) - 1)));
}

static void
open_wild (void)
{
  driver_click (road_card (road_find (MM_BIT (CARD_WILD))));
  DRIVER_WAIT (road_has_dialog ());
  driver_settle ();
}

/* Takes turns among the ways of doing it. */
static void
take_step (InterstateStep step, guint way)
{
  guint cursor = driver_history ()->cursor;
  guint place = road_find (MM_BIT (step.card));
  gboolean discard = step.verb == INTERSTATE_DISCARD;

  if (step.verb == INTERSTATE_WILD)
    {
      open_wild ();
      driver_click (wild_choice (step.card));
      driver_click_text ("OKAY");
    }
  else if (way % 8 == 0)
    {
      driver_click (road_box (discard ? BOX_DISCARD : BOX_PLAY));
      driver_click (road_card (place));
    }
  else if (way % 8 == 1)
    driver_click_at (road_card (place), 20, 20,
                     discard ? GDK_BUTTON_SECONDARY : GDK_BUTTON_PRIMARY);
  else
    driver_press ((char[]){ discard ? 'd' : 'p', ' ', (char) ('1' + place), '\0' });
  road_assert_step (cursor, step.verb, step.card);
}

static void
assert_sheet_shows (guint round)
{
  GtkGrid *grid = GTK_GRID (driver_find_class ("interstate-items", 0));

  for (int seat = 0; seat < INTERSTATE_SEATS; seat++)
    {
      const InterstateTable *table = &road_view ()->table;
      InterstateScore score = table->scores[round - 1][seat];
      guint rows[] = { score.miles,
                       score.trip,
                       score.shutout,
                       score.safeties,
                       score.bonuses,
                       interstate_score_sum (score),
                       interstate_total (table, seat) };

      for (int row = 0; row < (int) G_N_ELEMENTS (rows); row++)
        {
          g_autofree char *number = mm_format_number ((int) rows[row]);

          g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (
                               gtk_grid_get_child_at (grid, seat + 1, row + 1)))),
                           ==, number);
        }
    }
}

static char *
dup_poem (void)
{
  return road_dup_spoken (driver_find_class ("interstate-billboard", 0),
                          GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static void
test_whole_game (void)
{
  g_autoptr (GHashTable) poems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint wilds = 0;
  guint round = 1;

  for (guint turn = 0; round <= INTERSTATE_ROUNDS; turn++)
    {
      driver_wait_for_turn ();
      if (road_has_dialog ())
        {
          assert_sheet_shows (round);
          g_assert_true (g_hash_table_add (poems, dup_poem ()));
          driver_click_text (round++ < INTERSTATE_ROUNDS ? "Drive On" : "See Who Won");
          DRIVER_WAIT (driver_table () == NULL || road_scene ()->view.table.round == round);
          continue;
        }

      wilds += road_hard_step ().verb == INTERSTATE_WILD;
      take_step (road_hard_step (), turn);
    }

  g_assert_cmpuint (wilds, >, 0);
  g_assert_true (mm_match_is_over (driver_match ()));
}

static void
test_forget_it (void)
{
  InterstateView before;
  InterstateCards refused;

  road_play_until (road_holds_wild);
  before = *road_view ();
  refused = CARDS_WILD_CHOICE & ~interstate_playable (&before.table, 0);
  open_wild ();
  g_assert_nonnull (driver_find_type (GTK_TYPE_FLOW_BOX_CHILD, WILD_CHOICES - 1));
  g_assert_null (driver_find_type (GTK_TYPE_FLOW_BOX_CHILD, WILD_CHOICES));
  MM_FOR_EACH_BIT (card, refused)
    {
      g_autofree char *reason = interstate_why_not (&before.table, 0, card);

      driver_click (wild_choice (card));
      g_assert_true (driver_shows (reason));
    }

  driver_screenshot ("interstate-wild");
  g_assert_false (gtk_widget_is_sensitive (driver_find_text ("OKAY")));
  driver_press ("Return");
  driver_click (wild_choice (mm_bits_lowest (CARDS_WILD_CHOICE & ~refused)));
  g_assert_true (gtk_widget_is_sensitive (driver_find_text ("OKAY")));
  g_assert_true (driver_shows ("Can be played"));
  driver_click_text ("FORGET IT!");

  DRIVER_WAIT (!road_has_dialog ());
  g_assert_cmpmem (road_view (), sizeof before, &before, sizeof before);
  g_assert_false (mm_match_get_record (driver_match ())->assisted);
  g_assert_true (mm_table_can_act (driver_table ()));
}

static void
test_wild_by_keys (void)
{
  GtkAdjustment *adjustment;
  guint cursor;

  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":close", NULL);
  driver_resize (360, 600);
  road_play_until (road_holds_wild);
  cursor = driver_history ()->cursor;
  road_press_place (road_find (MM_BIT (CARD_WILD)));
  DRIVER_WAIT (road_has_dialog ());
  driver_settle ();
  driver_screenshot ("interstate-wild-phone");
  /* Every choice is in sight. */
  adjustment =
      gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (driver_find_type (GTK_TYPE_VIEWPORT, 0)));
  g_assert_cmpfloat (gtk_adjustment_get_upper (adjustment), <=,
                     gtk_adjustment_get_page_size (adjustment));
  driver_press ("Return");
  road_assert_step (cursor, INTERSTATE_WILD, CARD_TIRE);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-decoration-layout");
}

static void
end_round (void)
{
  road_play_until (road_is_last_turn);
  take_step (road_hard_step (), 2);
  DRIVER_WAIT (road_has_dialog ());
  driver_settle ();
}

static void
test_undo_under_the_sheet (void)
{
  end_round ();
  driver_press ("ctrl+z");
  DRIVER_WAIT (!road_has_dialog ());
  g_assert_true (mm_table_can_act (driver_table ()));
  g_assert_cmpmem (&road_scene ()->view, sizeof (InterstateView), road_view (),
                   sizeof (InterstateView));
  g_assert_cmpuint (road_view ()->table.rounds_scored, ==, 0);

  /* The computer, which starts the next round, is not left waiting. */
  end_round ();
  driver_press ("Escape");
  DRIVER_WAIT (!road_has_dialog () && mm_table_can_act (driver_table ()));
  g_assert_cmpuint (road_scene ()->view.table.round, ==, 2);
}

static void
test_prose (void)
{
  g_autofree char *poem = NULL;
  g_autofree char *again = NULL;

  end_round ();
  poem = dup_poem ();
  g_assert_nonnull (strstr (poem, interstate_sponsor_get_name ()));
  driver_press ("Escape");
  driver_wait_for_turn ();
  driver_press ("s");
  driver_click_text ("Earlier Round");
  assert_sheet_shows (1);
  again = dup_poem ();
  g_assert_cmpstr (again, ==, poem);
  driver_press ("Escape");

  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "table.prose", NULL);
  driver_press ("s");
  driver_click_text ("Earlier Round");
  assert_sheet_shows (1);
  g_assert_null (driver_find_class ("interstate-billboard", 0));
}

/* Every way that five rounds can go: a poem belongs to one outcome, and comes once in a game. */
static void
test_jingles (void)
{
  static const InterstateScore outcomes[][INTERSTATE_SEATS] = {
    { { .trip = 1 } }, { { 0 }, { .trip = 1 } }, { { .trip = 1, .shutout = 1 } }, { { 0 } }
  };
  g_autoptr (GHashTable) outcome_of = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint game = 0; game < 1 << (2 * INTERSTATE_ROUNDS); game++)
    {
      InterstateTable table = { 0 };
      const char *told[INTERSTATE_ROUNDS + 1] = { NULL };

      for (guint round = 0; round < INTERSTATE_ROUNDS; round++)
        {
          const InterstateScore *outcome = outcomes[game >> (2 * round) & 3];
          const char *poem;

          memcpy (table.scores[round], outcome, sizeof table.scores[round]);
          poem = interstate_jingle_for (&table, round + 1, game, MM_BIT (0));
          g_assert_false (g_strv_contains (told, poem));
          told[round] = poem;
          if (!g_hash_table_contains (outcome_of, poem))
            g_hash_table_insert (outcome_of, (gpointer) poem, (gpointer) outcome);
          g_assert_true (g_hash_table_lookup (outcome_of, poem) == outcome);
        }
    }
  g_assert_cmpuint (g_hash_table_size (outcome_of), ==, 20);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/rounds/whole-game", ROAD_SOLO, test_whole_game);
  driver_add ("/rounds/forget-it", ROAD_SOLO, test_forget_it);
  driver_add ("/rounds/wild-by-keys", ROAD_SOLO, test_wild_by_keys);
  driver_add ("/rounds/undo-under-the-sheet", ROAD_SOLO, test_undo_under_the_sheet);
  driver_add ("/rounds/prose", ROAD_SOLO, test_prose);
  g_test_add_func ("/rounds/jingles", test_jingles);
  return g_test_run ();
}
