"""test-spoken.py APP CLI GAME

Plays a whole game by keyboard, knowing only what a screen reader is told."""

import re
import subprocess
import sys
import traceback

from listener import Listener, check_names, expect, speak

SETTINGS = {
    "": "speed='instant'\nsound=false\nwindow-width=800\nwindow-height=600",
    "/interstate": "level='easy'",
    "/pirates": "size='13'\nplayers=['human', 'hard', 'off', 'off', 'off', 'off']",
}
CARD = r"^[1-7], "
CHART = "^Sea chart"
RESULT = "^Play Again / ."


def set_up(player, title, seed, *form):
    player.land("^New Game / InterState")
    player.tour("^New Game / Captured by Pirates!", "^Main Menu")
    player.tab_to(f"^New Game / {title}")
    player.go("Return", "^Start Game")
    player.tour(*form)
    player.tab_to("^Seed")
    player.press("x")
    player.ask("Return", "seed")
    player.press("ctrl+a", *str(seed), "Return")


def visit(player, key, first, *stops):
    """Goes through a dialog, after which the focus must be where it was."""
    origin = player.focus
    player.go(key, first)
    expect(player.focus != origin, f"{key} opens nothing")
    expect(player.window.getRoleName() == "dialog", f"{key} opens {player.window}")
    player.tour(*stops)
    player.go("Escape", "")
    expect(player.focus == origin, f"after {key}, the focus is on {speak(player.focus)}")


def look_around_the_car(player):
    player.tour(
        *(f"^{place}, " for place in range(1, 8)),
        "^Round 1 of 5, .*(level|ahead|behind)",
        "^Player, 0 miles, Needs a Roll",
        "^Computer, 0 miles",
        "^Card Tracker, [0-9]+ cards in the deck",
        "^PLAY",
        "^DISCARD",
        "^Game log",
    )
    player.ask("i", "^Player\n0 miles.*Computer\n0 miles.*Round 1 of 5")
    visit(player, "t", "[0-9] of [0-9]", "^Wild", "^200 Miles")
    visit(player, "s", "^Mileage, Player, 0", "^Total, Computer, 0")
    visit(player, "ctrl+comma", "^Sound", "Speed")
    visit(player, "F1", "", "^Contents")
    visit(player, "ctrl+question", "", "how the game stands")


def find_playable_card(player):
    speech = speak(player.focus)
    for _ in range(7):
        if re.search("Can be played|Point Bonus", speech.split(" / ")[0]):
            return speech
        speech = player.step("Right")
    raise AssertionError("no card says that it can be played")


def play_wild(player, first_time):
    player.go("Return", "^(?![1-7], )")
    if first_time:
        player.tour("^FORGET IT!", "^OKAY")
    player.press("Return")


def play_interstate(player):
    turn_or_end = "^Your turn, Player: (nothing|play)|^Computer scores"
    wilds = 0
    rounds = 0

    set_up(player, "InterState", 7, "^Red Car’s Driver", "^Opponent", "^Exact Finish")
    player.hear("^Your turn")
    player.land(CARD)
    look_around_the_car(player)
    player.ask("Delete", "^Your turn")
    player.ask("ctrl+z", "^Move taken back")
    player.land(CARD)
    prompt = player.ask("Delete", turn_or_end)

    while True:
        if not prompt[1]:
            rounds += 1
            player.land("^(Drive On|See Who Won)")
            if rounds == 1:
                player.tour("^This Round, Player, [0-9]", "^Total, Computer, [0-9]")
            if player.is_on("^See Who Won"):
                break
            player.press("Return")
        elif prompt[1] == "nothing":
            player.press("Delete")
        elif "Wild" in find_playable_card(player):
            wilds += 1
            play_wild(player, wilds == 1)
        else:
            player.press("Return")
        prompt = player.hear(turn_or_end)
        if prompt[1]:
            player.land(CARD)

    player.press("Return")
    expect(rounds == 5, f"there were {rounds} score sheets")
    expect(wilds > 0, "no wild card came up")


def read_the_chart(player):
    """Walks over every point, and returns what was said of each."""
    said = {}
    for key in ["Left"] * 6 + ["Up"] * 6:
        player.ask(key, "^[a-m][0-9]+: ")
    for row in range(13):
        for key in ["Left" if row % 2 else "Right"] * 12 + ["Down"]:
            point = player.ask(key, "^([a-m][0-9]+): .*")
            said[point[1]] = point[0]
    return said


def trade(player):
    player.go("t", "^Done")
    expect("$" in player.window.description, "trading does not say the cash")
    player.tour("^Schooner: ", "^Cannon: ", "^Fire Gun: ")
    player.tab_to("^Sloop: 1 in stock / .*1,000,000")
    player.ask("Return", "^You need .* more")
    player.tab_to("^Cannon: 1 in stock")
    player.ask("Return", r"^\$[0-9,]+$")
    player.land("^Cannon: 2 in stock")
    player.go("Escape", CHART)


def sail_the_sloop(player):
    player.ask("n", "^[a-m][0-9]+: sloop of")
    player.ask("Return", "sail to a ring")
    for key in "Up Right Down Down Left Left Up Up".split():
        if "sail here" in player.ask(key, "^[a-m][0-9]+: .*")[0]:
            return
    player.ask("Escape", "^Round ")
    player.ask("h", ".")


def play_pirates(player):
    turn_or_end = "(launch your sloop|move one, or trade|trade for more)|wins|is out"

    set_up(player, "Captured by Pirates!", 7, "^About Anne Bonny", "Difficulty.*Hard|Hard.*Difficulty")
    player.hear("launch your sloop")
    player.land("^Set Sail")
    player.go("Return", CHART)
    player.tour(r"^Blackbeard / \$", "^Game log", "^Pirate Trading")
    trade(player)
    visit(player, "m", "^Set Sail")
    visit(player, "o", "")
    visit(player, "j", "^Return to Game", "^Save Game")
    player.ask("Left", ": launch a sloop")
    player.ask("Right", ": launch a sloop")
    player.ask("Return", turn_or_end)

    enemy = player.ask("i", r"Blackbeard has \$.*\n.* has \$.*? ([a-m][0-9]+): sloop of")[1]
    player.ask("e", f"^{enemy}: sloop of .*, hull [0-9]+ of")
    player.ask("n", "^g7: sloop of Blackbeard")
    said = read_the_chart(player)
    expect(len(said) >= 13 * 13 - 1, f"only {len(said)} points spoke")
    expect("sloop of" in said[enemy], f"the enemy is missing from “{said[enemy]}”")

    while True:
        sail_the_sloop(player)
        if not player.ask("Return", turn_or_end)[1]:
            break


def check_log(player, cli, game):
    save = player.home / "miles-and-masts/autosave" / f"{game}.mmsave"
    replay = subprocess.run([cli, "replay", save], check=True, capture_output=True, text=True)
    log = replay.stdout.split("\n\n")[1].splitlines()
    heard = iter(player.heard)

    print(f"# {len(log)} sentences in the log")
    expect(len(log) > 20, "the log is too short for a game")
    for number, sentence in enumerate(log):
        # Each search goes on where the last one stopped, so order and repeats count.
        expect(sentence in heard, f"sentence {number}, “{sentence}”, was not announced")


def main(app, cli, game):
    print("1..1", flush=True)
    try:
        with Listener(app, SETTINGS) as player:
            {"interstate": play_interstate, "pirates": play_pirates}[game](player)
            player.land(RESULT)
            player.tour("^Review", "^New Game", "Hard|Easy")
            player.go("alt+v", "")
            # No tour, as the review’s buttons come and go while it judges.
            player.tab_to("^Chances of winning")
            player.land("^Chances of winning, .*[0-9]%")
            check_names(player.window)
            player.quit()
            check_log(player, cli, game)
    except Exception:
        print(re.sub("(?m)^", "# ", traceback.format_exc().rstrip()))
        print(f"not ok 1 /spoken/{game}")
        return 1
    print(f"ok 1 /spoken/{game}")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
