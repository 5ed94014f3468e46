/* The pages about InterState. */
#include <glib/gi18n-lib.h>

#include "help-page.h"
#include "interstate-rules.h"
#include "mm-picture.h"
#include "mm-widgets.h"

#define CARD_WIDTH 80
#define CARD_HEIGHT 112
#define CARDS_PER_ROW 3

static void
write_on_card (GtkOverlay *card, const char *text, GtkAlign align, const char *classes)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", align, NULL);

  gtk_overlay_add_overlay (card, mm_styled (label, classes));
}

/* The plate tells how many the deck holds. The name goes below, where it has room to be read. */
static GtkWidget *
card_new (InterstateCard card)
{
  g_autofree char *art = g_strconcat ("interstate/card-", interstate_card_ids[card], NULL);
  g_autofree char *amount = g_strdup_printf (
      /* Translators: how many of a card the deck holds, such as ×6. */
      C_ ("card amount", "×%d"), interstate_card_amounts[card]);
  GtkOverlay *face = g_object_new (GTK_TYPE_OVERLAY, "halign", GTK_ALIGN_CENTER, "child",
                                   mm_picture_new (art, CARD_WIDTH, CARD_HEIGHT), NULL);

  write_on_card (face, amount, GTK_ALIGN_END, "help-plate");
  if (interstate_cards_have (CARDS_MILEAGE, card))
    write_on_card (face, help_number (interstate_card_miles[card]), GTK_ALIGN_START, "help-shield");
  return help_figure_new (GTK_WIDGET (face), interstate_card_get_name (card));
}

static GtkBox *
columns_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
}

/* In the order of their kinds, which puts a hazard before its repair and its safety. */
static void
add_cards (HelpPage *page, InterstateCards cards)
{
  while (cards != 0)
    {
      GtkBox *row = columns_new ();
      g_autoptr (GString) spoken = g_string_new (NULL);

      for (guint column = 0; column < CARDS_PER_ROW && cards != 0; column++, cards &= cards - 1)
        {
          InterstateCard card = g_bit_nth_lsf (cards, -1);

          gtk_box_append (row, card_new (card));
          g_string_append_printf (
              spoken,
              /* Translators: read aloud. A card’s name, and how many of it there are. */
              _ ("%s, in the deck: %d."), interstate_card_get_name (card),
              interstate_card_amounts[card]);
          g_string_append_c (spoken, '\n');
        }
      help_block (page, GTK_WIDGET (row), spoken->str, "help-panel");
    }
}

static void
write_playing (HelpPage *page)
{
  help_strip (page, HELP_ART_WIDE, "interstate/leg-4");
  help_text (page,
             /* Translators: 5 rounds of 1,000 miles; 7 cards. */
             _ ("Race your rival over %d rounds of %s miles. Each round starts with a fresh "
                "shuffle and %d cards in your hand."),
             INTERSTATE_ROUNDS, help_number (INTERSTATE_TRIP_MILES), INTERSTATE_HAND_SIZE);
  help_text (page, _ ("On your turn, play or discard one card, and the deck replaces it. A round "
                      "ends when a car completes the trip, or the deck cannot replace a card."));
  help_item (
      page, "interstate/signal-green", C_ ("help", "Get Rolling"),
      _ ("Play a Roll first. While it is in your Status slot, mileage cards move your car."));
  help_item (page, "interstate/flat-tire", C_ ("help", "Make Trouble"),
             _ ("Play a hazard on a rolling rival. They must repair it, and roll again."));
  help_heading (page, C_ ("help", "Making a Move"));
  help_text (page,
             _ ("Click PLAY or DISCARD, then a card. Click the other box to change your mind. If a "
                "play is not allowed, the buzzer sounds, you are told why, and you choose again."));
  help_text (page, _ ("With no box chosen, a click plays a card, and a right-click or long press "
                      "discards it. You can also drag it to a box."));
  help_text (page,
             /* Translators: %d is 7, the last of the number keys. */
             _ ("On the keyboard, P and D choose a box, and 1 to %d a card. The arrow keys and "
                "Enter work too."),
             INTERSTATE_HAND_SIZE);
  help_text (page, _ ("Click the deck for the Card Tracker, which counts the cards that you have "
                      "not seen. The main menu has the Score Sheet, and can sort your hand."));
}

static void
write_cards (HelpPage *page)
{
  GtkBox *columns = columns_new ();
  const char *titles[] = { C_ ("card family", "Hazard"), C_ ("card family", "Repair"),
                           C_ ("card family", "Safety"), NULL };
  g_autofree char *spoken = g_strjoinv ("\n", (GStrv) titles);

  help_text (page,
             /* Translators: %d is 108. */
             _ ("The deck has %d cards. A hazard shares its emblem with the repair that cures it "
                "and the safety that prevents it."),
             INTERSTATE_DECK_SIZE);
  for (const char **title = titles; *title != NULL; title++)
    gtk_box_append (columns, mm_label_new (*title, "heading"));
  help_block (page, GTK_WIDGET (columns), spoken, "help-columns");
  for (guint hazard = CARD_NAIL; hazard <= CARD_LIMIT; hazard++)
    add_cards (page, MM_BIT (hazard) | MM_BIT (interstate_repair_for (hazard))
                         | MM_BIT (interstate_safety_for (hazard)));

  help_item (page, NULL, titles[0],
             /* Translators: %d is 50. */
             _ ("Works only on a rival who is rolling and lacks the safety. Speed Limit lets them "
                "drive on, but no more than %d miles a turn."),
             INTERSTATE_LIMIT_MILES);
  help_item (page, NULL, titles[1],
             _ ("After Extra Tire, Fuel or Fix Car you still need a Roll. End Speed Limit works "
                "even while you stand still."));
  help_item (page, NULL, titles[2],
             _ ("Play it on any turn to be immune for the rest of the round. Held back until its "
                "hazard strikes, it also repairs it, and earns a Point Bonus."));
  help_item (page, NULL, interstate_card_get_name (CARD_GREEN_LIGHT),
             _ ("A lasting Roll: after a repair you drive straight on. It earns a Point Bonus for "
                "lifting a Stop or a Speed Limit, but not for merely getting you started."));

  help_heading (page, C_ ("help", "Mileage"));
  help_text (page,
             /* Translators: 2 cards of 200 miles. */
             _ ("You may play only %d cards of %d miles in a round."), INTERSTATE_MAX_200S,
             interstate_card_miles[CARD_200]);
  add_cards (page, CARDS_MILEAGE | MM_BIT (CARD_WILD));
}

static void
write_wild (HelpPage *page)
{
  add_cards (page, MM_BIT (CARD_WILD));
  help_text (
      page,
      /* Translators: %d is 200. */
      _ ("A Wild Card stands for any card that you could play now, except a safety or %d miles."),
      interstate_card_miles[CARD_200]);
  help_text (page,
             _ ("Play it, pick a card, and press OKAY. Pick a dimmed card to see why it will not "
                "do. FORGET IT! takes you back, and costs nothing."));
}

static void
write_scoring (HelpPage *page)
{
  help_text (
      page,
      _ ("Both drivers score after every round. The higher total after the last round wins."));
  help_fact (page, "interstate/car-side-red", _ ("Each mile driven"), help_number (1));
  help_fact (page, "interstate/finish", _ ("Completing the trip"),
             help_number (INTERSTATE_TRIP_POINTS));
  help_fact (page, "interstate/signal-red", _ ("Shut Out: your rival never moved"),
             help_number (INTERSTATE_SHUTOUT_POINTS));
  help_fact (page, "interstate/emblem-tire", _ ("Each safety played"),
             help_number (INTERSTATE_SAFETY_POINTS));
  help_fact (page, "interstate/trophy", _ ("Each Point Bonus: a safety used as a repair"),
             help_number (INTERSTATE_BONUS_POINTS));
  help_text (page,
             _ ("Hold a safety for its bonus, but not too long: in your hand it scores nothing."));
  help_text (page,
             _ ("If you restart early, the unfinished round counts, but without a Shut Out."));
}

static void
write_setup (HelpPage *page)
{
  help_strip (page, HELP_ART_SMALL, "interstate/car-side-red interstate/car-side-blue");
  help_item (page, "interstate/rival-front", _ ("Opponent"),
             _ ("Easy plays at random, Hard follows sound habits, and Expert thinks ahead. With "
                "Two People, the cards are covered between turns."));
  help_item (page, "interstate/finish", _ ("Exact Finish"),
             /* Translators: %s is 1,000. */
             _ ("No card may take you past %s miles."), help_number (INTERSTATE_TRIP_MILES));
  help_item (page, "interstate/card-back", _ ("Play Out the Hands"),
             _ ("When the deck is empty, the round goes on until both hands are."));
}

const HelpEntry help_interstate_entries[] = {
  { MM_HELP_INTERSTATE_PLAYING, N_ ("How to Play"), "interstate/rival-front", write_playing },
  { MM_HELP_INTERSTATE_CARDS, N_ ("The Cards"), "interstate/card-back", write_cards },
  { MM_HELP_INTERSTATE_WILD, N_ ("Wild Cards"), "interstate/card-wild", write_wild },
  { MM_HELP_INTERSTATE_SCORING, N_ ("Scoring"), "interstate/finish", write_scoring },
  { MM_HELP_INTERSTATE_SETUP, N_ ("Setting Up a Race"), "interstate/signal-green", write_setup },
  { MM_HELP_NONE },
};
