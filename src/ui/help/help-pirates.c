/* The pages about Captured by Pirates! */
#include <glib/gi18n-lib.h>

#include "help-diagram.h"
#include "pirates-words.h"

#define SLOOP_ART "pirates/sloop-roberts"
#define SCHOONER_ART "pirates/schooner-roberts"

static const char *const item_art[N_ITEMS] = { SLOOP_ART, SCHOONER_ART, "pirates/cannon",
                                               "pirates/gun" };

static void
add_starting_stock (HelpPage *page)
{
  g_autofree PiratesState *state = g_new (PiratesState, 1);
  const PiratesPirate *pirate = &state->table.pirates[0];

  pirates_start (state, &(MmSetup){ .n_seats = PIRATES_MIN_SEATS });
  help_heading (page, C_ ("help", "What You Start With"));
  for (guint item = 0; item < N_ITEMS; item++)
    help_fact (page, item_art[item], pirates_item_get_name (item),
               help_number (pirate->stock[item]));
  help_fact (page, "pirates/coins", C_ ("help", "Treasure"), help_money (pirate->cash));
}

static void
write_rules (HelpPage *page)
{
  help_text (page, _ ("Your pirate lives on a sloop. Guard it with schooners, sink or capture your "
                      "rivals’ sloops, and be the last pirate left."));
  help_item (
      page, "pirates/coins", C_ ("help", "First, Buy"),
      _ ("Trade for whatever you need. A schooner launched without a fire gun is only a decoy!"));
  help_item (page, SCHOONER_ART, C_ ("help", "Then Sail"),
             _ ("Launch one ship on any empty point, or move one. With no sloop afloat, you must "
                "launch your sloop."));
  help_item (page, "pirates/hit", C_ ("help", "Your Fleet Fires"),
             _ ("Each of your armed ships fires at a random enemy in range. The more ships around "
                "your sloop, the fewer shots find it."));

  help_heading (page, C_ ("help", "Weapons"));
  help_diagrams (page, HELP_DIAGRAM_CANNON,
                 _ ("A cannon fires along straight and diagonal lines, however far"),
                 HELP_DIAGRAM_GUN, _ ("A fire gun fires all around, at short range"));
  help_text (
      page,
      /* Translators: a cannon does 2 damage, a fire gun 1; its range is 2 points. */
      _ ("A sloop’s cannon does %d damage. A schooner’s fire gun does %d, up to %d points away."),
      PIRATES_CANNON_DAMAGE, PIRATES_GUN_DAMAGE, PIRATES_GUN_RANGE);
  help_text (page,
             /* Translators: 32 damage; 16 damage; $100,000. */
             _ ("A sloop sinks after %d damage, a schooner after %d. Damage never heals. Each ship "
                "that you sink pays %s."),
             PIRATES_SLOOP_HULL, PIRATES_SCHOONER_HULL, help_money (PIRATES_SINKING_REWARD));

  help_heading (page, C_ ("help", "Captures"));
  help_diagrams (page, HELP_DIAGRAM_BEFORE_CAPTURE, _ ("Two ships of one rival in a line"),
                 HELP_DIAGRAM_AFTER_CAPTURE, _ ("Close both ends, and they are yours"));
  help_text (page,
             /* Translators: %s is $300,000. */
             _ ("A capture pays %s, and the two ships join your stock, repaired but unarmed. "
                "Beware of leaving your own ships in pairs."),
             help_money (PIRATES_CAPTURE_REWARD));

  help_heading (page, C_ ("help", "Losing a Sloop"));
  help_text (page,
             /* Translators: %s is $1,000,000. */
             _ ("Lose your last sloop and you are out, unless you have %s: then a new one is "
                "bought for you. It comes without a cannon."),
             help_money (PIRATES_SLOOP_PRICE));
  help_text (
      page,
      _ ("A spare sloop that a rival sinks is replaced too, if you have more than its price."));
  help_text (page,
             /* Translators: %d is 200. */
             _ ("After round %d the richest pirate wins, counting treasure and sloops."),
             PIRATES_LAST_ROUND);
  add_starting_stock (page);
}

static void
write_setup (HelpPage *page)
{
  g_autofree char *easy = g_strdup_printf (
      /* Translators: %d is 3, a distance in points. */
      _ ("Easy launches within %d of a sloop"), HELP_EASY_RADIUS);
  g_autofree char *hard = g_strdup_printf (
      /* Translators: %d is 2, a distance in points. */
      _ ("Hard launches within %d, mostly where these ships lie"), HELP_HARD_RADIUS);

  help_strip (page, HELP_ART_SMALL,
              "pirates/portrait-blackbeard pirates/portrait-roberts pirates/portrait-rackham "
              "pirates/portrait-bonny pirates/portrait-read pirates/portrait-bellamy");
  help_text (page,
             /* Translators: from 2 to 6 pirates. */
             _ ("Set each pirate to Human, Computer or Off, then press Start Game. From %d to %d "
                "can play, and lots decide who begins."),
             PIRATES_MIN_SEATS, PIRATES_MAX_SEATS);
  help_text (page, _ ("These pirates really lived: click a portrait for the story. Game Options "
                      "sets the rules of the sea."));
  help_item (page, "pirates/schooner-bellamy", mm_player_get_title (MM_PLAYER_EASY),
             _ ("Scatters schooners near an enemy sloop, and captures only by accident."));
  help_item (page, "pirates/schooner-read", mm_player_get_title (MM_PLAYER_HARD),
             _ ("Closes in where the cannon cannot fire back, and captures whenever it can. It "
                "ignores the map."));
  help_diagrams (page, HELP_DIAGRAM_EASY, easy, HELP_DIAGRAM_HARD, hard);
  help_item (page, SLOOP_ART, mm_player_get_title (MM_PLAYER_VETERAN),
             _ ("Weighs every move, and hunts for the treasure."));
  help_item (page, "pirates/sloop-blackbeard", mm_player_get_title (MM_PLAYER_EXPERT),
             _ ("Thinks ahead, by playing each good move out many times."));
}

static void
write_playing (HelpPage *page)
{
  help_item (page, "pirates/hand", C_ ("help", "Launching"),
             _ ("Over the chart, the pointer is your ship. Gold sights mark its targets, and red "
                "arrows show who can fire back. Click a point to launch it."));
  help_item (page, SCHOONER_ART, C_ ("help", "Choosing a Ship"),
             _ ("The ships beside your portrait show your color. Click one to choose what to "
                "launch. It vanishes when you have none left."));
  help_item (page, "pirates/gun", _ ("Arm ship"),
             _ ("While this is on, a ship that needs a weapon buys it in the same move. Turn it "
                "off to launch a decoy."));
  help_item (page, "pirates/portrait-bonny", C_ ("help", "Portraits"),
             _ ("Click your own to trade, or another to see what that pirate holds."));
  help_item (page, "pirates/jolly-roger", C_ ("help", "The Jolly Roger"),
             _ ("Opens Disk Options, to save, load or change the game."));
  help_text (page, _ ("On the keyboard, the arrow keys move the cursor, and Enter launches, picks "
                      "up or drops a ship. S switches ship, and T trades."));
  help_text (page, _ ("On a small touch screen, tap once to look and again to confirm."));
}

static void
write_moving (HelpPage *page)
{
  g_autofree char *sloop = g_strdup_printf (
      /* Translators: the number of points that the ship may move. */
      _ ("A sloop’s reach: %d"), PIRATES_SLOOP_REACH);
  g_autofree char *schooner = g_strdup_printf (
      /* Translators: the number of points that the ship may move. */
      _ ("A schooner’s reach: %d"), PIRATES_SCHOONER_REACH);

  help_text (page, _ ("Click one of your ships to pick it up, then a ring to drop it. Ships may "
                      "pass over others. Escape cancels."));
  help_diagrams (page, HELP_DIAGRAM_SLOOP_MOVES, sloop, HELP_DIAGRAM_SCHOONER_MOVES, schooner);
  help_item (page, "pirates/gun", C_ ("help", "Arming a Decoy"),
             _ ("With its weapon in stock or “Arm ship” on, move the ship or put it back on its "
                "own point. That takes your turn, and putting back never captures."));
}

static void
write_trading (HelpPage *page)
{
  help_text (page, _ ("Buy on your own turn, before you launch or move. Until then, a purchase can "
                      "be taken back."));
  for (guint item = 0; item < N_ITEMS; item++)
    help_fact (page, item_art[item], pirates_item_get_name (item),
               help_money (pirates_price (item)));
  help_text (page, _ ("Each item shows how many you hold out of the water. A beep means that you "
                      "cannot pay. Sinking and capturing ships earns you more."));
  help_text (page,
             _ ("A ship takes its weapon from your stock when it is launched or moved. Arm My "
                "Fleet buys the weapons that your ships lack, as far as your treasure goes."));
}

static void
write_map (HelpPage *page)
{
  help_strip (page, HELP_ART_SMALL, "pirates/piece-1 pirates/piece-2 pirates/piece-3");
  help_text (page,
             /* Translators: %d is 3. */
             _ ("The map is hidden on the chart in %d pieces. A ship that lands on one takes it "
                "aboard, and it shows beside that pirate’s portrait."),
             PIRATES_PIECES);
  help_text (page, _ ("Sink or capture a ship to take its pieces. If it is lost any other way, "
                      "they float free."));
  help_item (page, "pirates/x-mark", C_ ("help", "X Marks the Spot"),
             /* Translators: %s is $2,500,000. */
             _ ("Once a fleet holds the whole map, everyone sees the X. Hold every piece with any "
                "of your ships on the X, and %s is yours."),
             help_money (PIRATES_TREASURE_REWARD));
}

static void
write_options (HelpPage *page)
{
  help_item (page, "pirates/piece-1", _ ("Treasure Map Hints"),
             _ ("Shows where the pieces are hidden before play begins. Turn it off to search for "
                "them blind."));
  help_item (page, "pirates/cannonball", _ ("Cannonball Speed"),
             _ ("Slow lets you follow every shot. Medium is twice as quick, and Fast twice again, "
                "for a crowded sea."));
  help_item (page, "pirates/portrait-blackbeard", _ ("Computer Difficulty"),
             _ ("How well the computers play. The page on Player Setup describes each level."));
  help_item (page, "pirates/compass", _ ("Chart Size"),
             _ ("A larger chart gives more room to hide. It is fixed once a game begins."));
  help_text (page, _ ("Changes take effect at once, even during a game. Save Options keeps them "
                      "for new games."));

  help_heading (page, _ ("Waves, Whales and Vortexes"));
  help_item (page, "pirates/wave", C_ ("help", "Wave"),
             _ ("Pushes a ship to a random neighboring point, if that is free."));
  help_item (page, "pirates/whale", C_ ("help", "Whale"),
             /* Translators: %d is 1. */
             _ ("Does %d damage to the ship above it."), PIRATES_WHALE_DAMAGE);
  help_item (page, "pirates/vortex", C_ ("help", "Vortex"), _ ("Sinks any ship outright."));
  help_text (page, _ ("After every turn, each has this chance of striking a random point:"));
  for (guint odds = ODDS_SELDOM; odds <= ODDS_FREQUENTLY; odds++)
    {
      g_autofree char *chance = g_strdup_printf (
          /* Translators: a chance, such as 1 in 18. */
          _ ("1 in %u"), pirates_odds_one_in (odds));

      help_fact (page, NULL, pirates_odds_get_name (odds), chance);
    }
}

static void
write_disk (HelpPage *page)
{
  help_strip (page, HELP_ART_SMALL, "pirates/jolly-roger");
  help_item (page, NULL, _ ("New Game"), _ ("Sets up another game. This one is kept."));
  help_item (page, NULL, _ ("Load Game"), _ ("Opens a saved game."));
  help_item (page, NULL, _ ("Save Game"), _ ("Writes this game to a file."));
  help_item (page, NULL, _ ("Game Options"), _ ("Changes the options of this game."));
  help_item (page, NULL, _ ("Return to Game"), _ ("Goes back to the chart, just as you left it."));
}

const HelpEntry help_pirates_entries[] = {
  { MM_HELP_PIRATES_RULES, N_ ("How to Play"), SLOOP_ART, write_rules },
  { MM_HELP_PIRATES_SETUP, N_ ("Player Setup"), "pirates/portrait-bonny", write_setup },
  { MM_HELP_PIRATES_PLAYING, N_ ("At the Chart"), "pirates/cannon", write_playing },
  { MM_HELP_PIRATES_MOVING, N_ ("Moving a Ship"), "pirates/schooner-read", write_moving },
  { MM_HELP_PIRATES_TRADING, N_ ("Pirate Trading"), "pirates/coins", write_trading },
  { MM_HELP_PIRATES_MAP, N_ ("The Treasure Map"), "pirates/piece-1", write_map },
  { MM_HELP_PIRATES_OPTIONS, N_ ("Game Options"), "pirates/vortex", write_options },
  { MM_HELP_PIRATES_DISK, N_ ("Disk Options"), "pirates/jolly-roger", write_disk },
  { MM_HELP_NONE },
};
