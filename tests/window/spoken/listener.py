"""The app as a player without sight or mouse has it: keys go in, and speech comes out."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

import pyatspi
from gi.repository import GLib

# Only a failing test waits this long.
PATIENCE_SECONDS = 180
SETTINGS_ROOT = "io/github/miles_and_masts/MilesAndMasts"
# GTK calls these focusable, but stops on one only if nothing in it is, which `step` would notice.
CONTAINERS = (pyatspi.ROLE_SCROLL_PANE, pyatspi.ROLE_LIST, pyatspi.ROLE_TABLE)
EVENTS = (
    "object:state-changed:focused",
    "object:state-changed:active",
    "object:property-change:accessible-description",
    "object:announcement",
)


def expect(condition, problem):
    if not condition:
        raise AssertionError(problem)


def descend(node):
    node.clearCache()
    yield node
    for child in node:
        yield from descend(child)


def speak(node):
    """The name and then the description, on one line."""
    node.clearCache()
    return f"{node.name} / {node.description}".replace("\n", ", ")


def check_name(node):
    name = node.name.strip()
    expect(name, f"a {node.getRoleName()} in {node.parent} has no name")
    expect(not re.search(r"_|^(Gtk|Adw|Mm)|^(.+) \2$", name), f"“{name}” is no name for people")


def check_names(node):
    node.clearCache()
    if node.getRole() not in CONTAINERS:
        if node.getState().contains(pyatspi.STATE_FOCUSABLE):
            check_name(node)
    # What is inside a closed drop-down is out of reach.
    if node.getRole() != pyatspi.ROLE_COMBO_BOX:
        for child in node:
            check_names(child)


class Listener:
    """Runs the app in an empty home. `settings` maps a schema's subpath to lines of a key file."""

    def __init__(self, program, settings):
        self.home = Path(tempfile.mkdtemp(dir=os.environ["MM_TEST_HOME"]))
        self.heard = []
        self.focus = None
        self.window = None
        self._moves = 0
        self._unread = 0

        key_file = self.home / "glib-2.0/settings/keyfile"
        key_file.parent.mkdir(parents=True)
        key_file.write_text(
            "".join(f"[{SETTINGS_ROOT}{path}]\n{lines}\n" for path, lines in settings.items())
        )
        pyatspi.Registry.registerEventListener(self._on_event, *EVENTS)
        self._keyboard = subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, text=True)
        self._app = subprocess.Popen(
            [program],
            stdout=2,
            env=os.environ
            | {
                "GSETTINGS_BACKEND": "keyfile",
                "XDG_CONFIG_HOME": str(self.home),
                "XDG_DATA_HOME": str(self.home),
            },
        )

    def __enter__(self):
        self._wait("the window", self._find_first_focus)
        return self

    def __exit__(self, *error):
        pyatspi.Registry.deregisterEventListener(self._on_event, *EVENTS)
        self._keyboard.communicate()
        self._app.kill()
        self._app.wait()

    def _on_event(self, event):
        if event.type == "object:state-changed:focused":
            if event.detail1:
                self.focus = event.source
                self._moves += 1
        elif event.type == "object:state-changed:active":
            if event.detail1:
                self.window = event.source
        # Orca passes over a change of description anywhere but at the focus.
        elif event.type == "object:announcement" or event.source == self.focus:
            self.heard.append(event.any_data.strip())

    def _find_first_focus(self):
        for app in pyatspi.Registry.getDesktop(0):
            for node in descend(app) if app is not None else ():
                if node.getState().contains(pyatspi.STATE_FOCUSED):
                    self.focus = node
                    self.window = app[0]
                    return self.window.getState().contains(pyatspi.STATE_ACTIVE)
        return False

    def _wait(self, what, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        context = GLib.MainContext.default()
        # Wakes the loop, to notice an app that has died or has yet to join the bus.
        pulse = GLib.timeout_add(100, lambda: GLib.SOURCE_CONTINUE)
        try:
            while not (result := condition()):
                expect(self._app.poll() is None, f"the app died while we waited for {what}")
                if time.monotonic() > deadline:
                    place = f"{self.focus} in {self.window}"
                    raise AssertionError(f"no {what}, on {place}, after {self.heard[-5:]}")
                context.iteration(True)
        finally:
            GLib.source_remove(pulse)
        return result

    def press(self, *keys):
        """Whatever was said before is past, for `hear`."""
        self._unread = len(self.heard)
        print("key --delay 0", *keys, file=self._keyboard.stdin, flush=True)

    def hear(self, pattern):
        """Waits for an announcement that matches, and returns the match."""

        def find():
            while self._unread < len(self.heard):
                self._unread += 1
                if match := re.search(pattern, self.heard[self._unread - 1], re.DOTALL):
                    return match
            return None

        return self._wait(f"“{pattern}”", find)

    def ask(self, key, pattern):
        self.press(key)
        return self.hear(pattern)

    def land(self, pattern):
        """Waits for the focus to be on a thing that matches, in the window that gets the keys."""
        self._wait(f"focus on “{pattern}”", lambda: self.is_on(pattern))

    def is_on(self, pattern):
        try:
            return re.search(pattern, speak(self.focus)) and pyatspi.findAncestor(
                self.focus, lambda node: node == self.window
            )
        except GLib.Error:
            # It has just been destroyed.
            return False

    def go(self, key, pattern):
        """Presses a key that leads to another page or window."""
        moves = self._moves
        self.press(key)
        self._wait(f"move of the focus by {key}", lambda: self._moves > moves)
        self.land(pattern)

    def step(self, key):
        """Presses a key that moves the focus, and returns what is said there."""
        self.go(key, "")
        check_name(self.focus)
        return speak(self.focus)

    def tab_to(self, pattern):
        passed = []
        while not self.is_on(pattern):
            expect(self.focus not in passed, f"Tab never reaches “{pattern}”")
            passed.append(self.focus)
            self.step("Tab")

    def tour(self, *patterns):
        """Tab must lead past each pattern and back here, and all that is focusable have a name."""
        stops = {}
        start = self.focus
        while start not in stops:
            known = len(stops)
            speech = self.step("Tab")
            stops[self.focus] = speech
            expect(len(stops) > known, f"Tab is trapped among {list(stops.values())}")
        for pattern in patterns:
            found = any(re.search(pattern, speech) for speech in stops.values())
            expect(found, f"“{pattern}” is not among {list(stops.values())}")
        check_names(self.window)

    def quit(self):
        self.press("F10")
        status = self._app.wait(PATIENCE_SECONDS)
        expect(status == 0, f"the app ended with status {status}")
