"""A game written to release 1.0's steps for adding one. Never bring its source up to date."""

import pytest

from edited import checkout
from pocket_garden import FIRMWARE
from pocket_garden.bytecode import build
from pocket_garden.drive.contents import drive_files
from pocket_garden.virtual import Simulator
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip
from workshop.steps import choose, press_until, set_to

GAME = {
    "__init__.py": "",
    "art/icon.pix": (FIRMWARE / "games/ouch/art/icon.pix").read_bytes(),
    "help.txt": "Take sticks\n/lib/art/dice 1 2\nWhoever takes the last one wins.\n",
    "rules.py": """
        from lib.game import NOBODY, State

        class Sticks(State):
            def __init__(self, players, options):
                self.players, self.left, self.actor, self.last = players, options[0], 0, 0
            def actions(self):
                return [1, 2][: self.left]
            def apply(self, action):
                if action not in self.actions():
                    raise ValueError("no")
                self.left, self.last = self.left - action, self.actor
                self.actor = (self.actor + 1) % self.players if self.left else NOBODY
            def scores(self):
                return [int(seat == self.last and not self.left) for seat in range(self.players)]
    """,
    "bot.py": "def think(state, level, below):\n    yield None\n    yield state.left % 3 or 1\n",
    "hint.py": "def reason(state, action):\n    return 'take %d' % action\n",
    "setup.py": """
        from lib.page import page
        from games.sticks.rules import Sticks
        from lib.icons import DIE
        from lib.setup import Setup

        class SticksSetup(Setup):
            name = "sticks-setup"
            save_key, package, title = "sticks", "games.sticks", "Sticks"
            rules = Sticks
            min_players, max_players = 2, 3
            options = b"\\x07"
            def option_rows(self):
                return [(DIE, "Sticks", str(self.options[0]), "How many.", self.change)]
            def late_rows(self):
                return []
            def change(self, step):
                self.options = bytes((self.options[0] + step,))

        SCREEN = SticksSetup
    """,
    "amount.py": """
        from lib import icons
        from lib.menu import Menu

        class Amount(Menu):
            name, popup = "sticks-amount", True
            def enter(self, play):
                self.play = play
                self.build(20, 120)
            def rows(self):
                pop = self.app.pop
                return [(icons.DIE, "Two", "", "", lambda: pop(2)),
                        (icons.BULB, "Hint", "", "", lambda: pop("hint"))]

        SCREEN = Amount
    """,
    "play.py": """
        from games.sticks.rules import Sticks
        from lib import keys
        from lib.colours import CREAM
        from lib.game import NOBODY
        from lib.kit import Text, rect
        from lib.seats import SeatBar
        from lib.turns import Turns
        from lib.words import note_line

        class Play(Turns):
            name = "sticks-play"
            save_key, package = "sticks", "games.sticks"
            rules = Sticks
            def popups(self):
                return ("amount",)
            def build(self, cursor):
                rect(self.group, CREAM, 0, 0, 160, 107)
                self.bar, self.count = SeatBar(self.group, len(self.names)), Text(self.group, 9, 50, width=9)
                self.note = note_line(self.group)
            def cursor(self):
                return ()
            def show(self):
                state = self.match.state
                self.bar.show(state.actor, state.scores())
                self.count.show("%d left" % state.left)
                if state.actor != NOBODY and self.is_bot(state.actor):
                    self.think()
            def key(self, key):
                if self.match.state.actor == NOBODY:
                    self.app.go("games.sticks.scores")
                elif key == keys.A:
                    self.act(1)
                elif key == keys.SELECT:
                    self.app.push("games.sticks.amount", self)
                elif key == keys.B and self.match.can_undo():
                    self.undo()
                    self.refresh()
            def act(self, action):
                self.commit(action)
                self.refresh()
                self.app.guard()
            def suggest(self, action):
                if self.is_bot(self.match.state.actor):
                    self.soon(action)
                else:
                    self.note.show(self.hint_reason(action))

        SCREEN = Play
    """,
    "scores.py": """
        from lib.page import page
        from games.sticks.rules import Sticks
        from lib.ending import Ending
        from lib.icons import CROWN
        from lib.match import HINTED
        from lib.score_table import verdict

        class Scores(Ending):
            name = "sticks-scores"
            save_key, package = "sticks", "games.sticks"
            rules = Sticks
            def build(self, match, names):
                page(self.group, verdict(names, match.state.winners()) + "*" * bool(self.log[0] & HINTED))
            def key(self, key):
                if key == 3:
                    self.app.push("lib.screens.notice", "Done?", "Go home.", CROWN, "home")
                else:
                    super().key(key)
            def resume(self, result):
                if result is True:
                    self.app.home()

        SCREEN = Scores
    """,
}


@pytest.mark.parametrize("stand_in", ["virtual", "micropython"])
def test_it_still_plays(tmp_path, stand_in):
    files = {f"games/sticks/{name}": content for name, content in GAME.items()}
    firmware = checkout(tmp_path, '("sticks", "Sticks", "games.sticks", True)', files)
    if stand_in == "virtual":
        device = Simulator(firmware=firmware)
    else:
        interpreter_or_skip()
        built = build(drive_files(firmware))
        assert "left as they are" in built.notes[0]
        device = MicroPythonDevice(files=built.files, heap_kib=136)  # what such a game had in 1.0
    with device:
        press_until(
            device, "RIGHT", lambda: device.evaluate("app.screen._cards[app.screen._index][0]") == "Sticks"
        )
        device.press("A")
        set_to(device, "Sticks", "10")
        set_to(device, "Player 2", "best bot")
        choose(device, "New game")
        device.press("SELECT A")
        assert "6 left" in device.text
        device.press("B SELECT DOWN A")
        assert {"10 left", "take 1"} <= set(device.text)
        device.press("A START DOWN A")
        assert "Take sticks" in device.text
        device.press("B")
        device.power_cycle()
        device.press("A")
        assert "8 left" in device.text
        device.press("SELECT A SELECT A SELECT A A")
        assert "Player 1 wins!*" in device.text
        device.press("SELECT A")
        assert device.screen == "home" and "Continue" not in device.text
