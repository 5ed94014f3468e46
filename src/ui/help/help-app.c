/* The pages that hold for both games. */
#include <glib/gi18n-lib.h>

#include "help-page.h"

static void
write_welcome (HelpPage *page)
{
  help_strip (page, HELP_ART_WIDE, "interstate/tile pirates/tile");
  help_text (
      page,
      _ ("Two games of the early nineties, with their rules intact. Choose one on the home page."));
  help_item (page, "interstate/rival-front", _ ("InterState"),
             _ ("A card race from coast to coast. Keep your car rolling and your rival’s stuck."));
  help_item (page, "pirates/sloop-blackbeard", _ ("Captured by Pirates!"),
             _ ("A sea battle for the last sloop afloat, with a treasure hunt on the side."));
  help_text (page, _ ("The line above the table says whose turn it is and what they can do. A "
                      "click or a key skips an animation."));
  help_text (page, _ ("F1 opens the help for the screen in front of you. F10 quits at any time, "
                      "and loses nothing."));
}

static void
write_files (HelpPage *page)
{
  help_text (page,
             _ ("Every move is saved as you make it. The next start picks up where you left off."));
  help_item (page, "pirates/piece-3", C_ ("help", "Recent Games"),
             _ ("Starting, restarting or loading never destroys a game. The old one waits on the "
                "home page."));
  help_item (page, "pirates/chest", C_ ("help", "Saving and Loading"),
             _ ("Save a game as a file to keep it or send it. To open one, choose Load Game, "
                "double-click it, or drop it on the window."));
  help_item (page, "interstate/car-side-red", C_ ("help", "Undo and Restart"),
             _ ("Undo goes back as far as you like, but the same move brings the same luck. "
                "Restart begins the same deal again."));
  help_item (page, "interstate/card-back", C_ ("help", "Seeds"),
             _ ("The seed is the number that decides a game’s luck. Type a friend’s seed on the "
                "set-up page to play their deal."));
}

static void
write_coach (HelpPage *page)
{
  help_item (page, "pirates/compass", C_ ("help", "Hints"),
             _ ("Press H to see Expert’s move and its reason, then Enter to play it. Computers "
                "know only what you would know in their place."));
  help_item (page, "interstate/rival-rear", C_ ("help", "Review"),
             _ ("Step through a game beside a graph of each side’s chances. See your costliest "
                "decisions and how much was luck, then play on from any move."));
  help_item (
      page, "interstate/signal-green", C_ ("help", "Tips"),
      _ ("A short tip appears when a rule first matters. You can turn tips off in Preferences."));
  help_item (page, "interstate/trophy", C_ ("help", "Statistics"),
             _ ("Wins, streaks and best scores are kept for each game and level. Games with undo "
                "or hints are counted apart."));
}

static void
write_preferences (HelpPage *page)
{
  help_text (page, _ ("Preferences are in the main menu, and apply at once."));
  help_item (page, "interstate/emblem-crash", _ ("Sound"),
             _ ("With sound off, InterState moves faster, and a Fender Bender no longer shakes the "
                "screen."));
  help_item (page, "interstate/emblem-limit", _ ("Animation Speed"),
             _ ("Sets the pace of both games. If your desktop asks for less motion, nothing is "
                "animated."));
  help_item (page, "interstate/sponsor-sign", _ ("Prose"),
             _ ("Ends each round of InterState with a poem from your sponsor."));
}

const HelpEntry help_app_entries[] = {
  { MM_HELP_WELCOME, N_ ("Welcome"), "pirates/compass", write_welcome },
  { MM_HELP_FILES, N_ ("Saves and Undo"), "pirates/chest", write_files },
  { MM_HELP_COACH, N_ ("Getting Better"), "interstate/trophy", write_coach },
  { MM_HELP_PREFERENCES, N_ ("Preferences"), "interstate/empty-gauge", write_preferences },
  { MM_HELP_NONE },
};
