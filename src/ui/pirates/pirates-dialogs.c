#include "pirates-dialogs.h"

#include <glib/gi18n-lib.h>

#include "mm-locale.h"
#include "mm-picture.h"
#include "mm-widgets.h"
#include "pirates-board.h"
#include "pirates-game.h"
#include "pirates-notation.h"
#include "pirates-options.h"

#define DISK_WIDTH 340
#define MAP_WIDTH 440
#define MAP_HEIGHT 300
#define PIECE_SIZE 44
#define BIOGRAPHY_WIDTH 460
#define PORTRAIT_SIZE 150
#define SHIP_SIZE 64

static GtkBox *
create_column (void)
{
  return GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
}

static GtkWidget *
add_choice (GtkBox *body, const char *mnemonic, const char *action)
{
  GtkWidget *button = mm_button_new (mnemonic, FALSE);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (body, button);
  return button;
}

static void
start_new_game (GtkWidget *button, MmTable *table)
{
  g_autoptr (GtkRoot) dialog = g_object_ref (gtk_widget_get_root (button));

  gtk_widget_activate_action (GTK_WIDGET (table), "win.new-game", NULL);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

void
pirates_open_disk_options (MmTable *table)
{
  GtkBox *body = create_column ();
  MmDialog *dialog = mm_dialog_new (_ ("Disk Options"), MM_HELP_PIRATES_DISK, GTK_WIDGET (body));

  gtk_box_append (body, mm_picture_new ("pirates/jolly-roger", 140, 105));
  g_signal_connect (add_choice (body, _ ("_New Game"), NULL), "clicked",
                    G_CALLBACK (start_new_game), table);
  add_choice (body, _ ("_Load Game"), "win.open");
  add_choice (body, _ ("_Save Game"), "win.save");
  g_signal_connect (add_choice (body, _ ("Game _Options"), NULL), "clicked",
                    G_CALLBACK (pirates_options_open_for_game), table);
  mm_dialog_add_close_button (dialog, _ ("_Return to Game"), TRUE);
  mm_table_present_dialog (table, dialog, DISK_WIDTH);
}

static PiratesPoint
find_piece (const PiratesTable *table, guint piece)
{
  for (const PiratesShip *ship = table->ships; ship < table->ships + table->n_ships; ship++)
    if (ship->pieces & MM_BIT (piece))
      return ship->at;
  return table->pieces[piece].at;
}

static char *
describe_place (const PiratesTable *table, PiratesPoint at, const char *const *names)
{
  const PiratesShip *ship = pirates_ship_at (table, at);

  if (ship != NULL)
    /* Translators: where a map piece is: a pirate, a point. */
    return g_strdup_printf (_ ("With %s at %s"), names[ship->seat], pirates_point_name (at).text);
  if (at == PIRATES_NOWHERE)
    return g_strdup (C_ ("map piece", "Not yet found"));
  /* Translators: where a map piece is. %s is a point, such as h8. */
  return g_strdup_printf (_ ("At %s"), pirates_point_name (at).text);
}

static char *
describe_hunt (const PiratesTable *table)
{
  g_autofree char *reward = mm_format_money (PIRATES_TREASURE_REWARD);

  if (table->pieces[0].state == PIECE_GONE)
    return g_strdup (_ ("The treasure has been raised."));
  if (table->treasure != PIRATES_NOWHERE)
    /* Translators: a point, an amount of money. */
    return g_strdup_printf (_ ("The X is at %s. Sail there with the whole map to raise %s."),
                            pirates_point_name (table->treasure).text, reward);
  /* Translators: %s is an amount of money. */
  return g_strdup_printf (_ ("Put a ship on each piece of the map. Together they lead to %s."),
                          reward);
}

void
pirates_open_treasure_map (MmTable *table)
{
  MmMatch *match = mm_table_get_match (table);
  const PiratesTable *now = &((const PiratesView *) mm_match_get_view (match))->table;
  GtkBox *body = create_column ();
  GtkBox *pieces = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
  PiratesBoard *board = pirates_board_new (mm_match_get_record (match));
  MmDialog *dialog = mm_dialog_new (_ ("Treasure Map"), MM_HELP_PIRATES_MAP, GTK_WIDGET (body));
  g_autofree char *hunt = describe_hunt (now);
  g_autoptr (GString) spoken = g_string_new (hunt);
  PiratesMarks marks;

  pirates_marks_init (&marks);
  for (guint i = 0; i < PIRATES_PIECES; i++)
    marks.pins[i] = find_piece (now, i);
  pirates_board_set_marks (board, &marks);
  pirates_board_show (board, now);
  gtk_widget_set_size_request (GTK_WIDGET (board), -1, MAP_HEIGHT);
  gtk_box_append (body, mm_label_new (hunt, NULL));
  gtk_box_append (body, GTK_WIDGET (board));
  gtk_box_append (body, GTK_WIDGET (pieces));
  for (guint i = 0; i < PIRATES_PIECES && now->pieces[i].state != PIECE_GONE; i++)
    {
      GtkBox *column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
      g_autofree char *place =
          describe_place (now, find_piece (now, i), mm_match_get_names (match));

      gtk_box_append (column, mm_picture_new (pirates_piece_art (i), PIECE_SIZE, PIECE_SIZE));
      gtk_box_append (column, mm_label_new (place, "heading"));
      gtk_box_append (pieces, GTK_WIDGET (column));
      g_string_append_printf (spoken, "\n%s", place);
    }
  mm_set_spoken_description (dialog, spoken->str);
  mm_dialog_add_close_button (dialog, _ ("_Set Sail"), TRUE);
  mm_table_present_dialog (table, dialog, MAP_WIDTH);
}

void
pirates_open_biography (GtkWidget *owner, guint character)
{
  static const char *const lives[PIRATES_MAX_SEATS] = {
    N_ ("Edward Teach, or Thatch, was born around 1680. Late in 1717 he took the ship La Concorde "
        "and renamed her Queen Anne’s Revenge, only for her to run aground the next June. "
        "Maynard’s men killed him at Ocracoke on 22 November 1718."),
    N_ ("Roberts came from Pembrokeshire, and was born around 1682. He began as the pirates’ "
        "prisoner; six weeks later they voted him captain. He commanded the Royal Fortune, and "
        "fell in battle with HMS Swallow on 10 February 1722."),
    N_ ("Jack Rackham rose by ousting Charles Vane in 1718. In August 1720 he made off with the "
        "sloop William, but by autumn he had been caught off Jamaica. He was hanged at Port Royal "
        "on 18 November of that year."),
    N_ ("Anne Bonny was one of the crew of the William in 1720. Condemned to death, she pleaded "
        "that she was pregnant, and the sentence was put off. Nobody knows when she was born, or "
        "what became of her."),
    N_ ("Mary Read sailed beside Anne Bonny on the William in 1720. She too had her death "
        "sentence put off by pleading that she was pregnant, but she died in a Jamaican prison in "
        "April 1721."),
    N_ ("Bellamy was a Devon man, born around 1689. Early in 1717 he seized the slave ship Whydah "
        "Gally. He did not keep her long: on 26 April she was wrecked off Cape Cod, and he died "
        "with her."),
  };
  const PiratesLivery *livery = pirates_livery (character);
  GtkBox *body = create_column ();
  GtkBox *scene = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *pictures[] = { mm_picture_new (livery->ships[ITEM_SLOOP], SHIP_SIZE, SHIP_SIZE),
                            mm_picture_new (livery->portrait, PORTRAIT_SIZE, PORTRAIT_SIZE),
                            mm_picture_new (livery->ships[ITEM_SCHOONER], SHIP_SIZE, SHIP_SIZE) };
  MmDialog *dialog = mm_dialog_new (_ (pirates_game.characters[character].name),
                                    MM_HELP_PIRATES_SETUP, GTK_WIDGET (body));

  for (guint i = 0; i < G_N_ELEMENTS (pictures); i++)
    {
      gtk_widget_set_valign (pictures[i], GTK_ALIGN_END);
      gtk_box_append (scene, pictures[i]);
    }
  gtk_box_append (body, GTK_WIDGET (scene));
  gtk_box_append (body, mm_label_new (_ (lives[character]), "pirates-life"));
  gtk_box_append (body, mm_label_new (_ ("The portrait is imagined."), "caption dim-label"));
  mm_set_spoken_description (dialog, _ (lives[character]));
  mm_dialog_add_close_button (dialog, _ ("_OK"), TRUE);
  mm_dialog_present (dialog, owner, BIOGRAPHY_WIDTH);
}
