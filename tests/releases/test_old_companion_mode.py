"""A mode that is listed by its manifest gets no help from lib/legacy, so its imports must stay in place."""

from edited import checkout
from pocket_garden.virtual import Simulator
from workshop.steps import choose

MENU = 'from lib.manifest import listed\nMENU = (listed("games.companion.tally_ho"),)\n'
MANIFEST = """
from lib.manifest import Manifest

def _pages():
    from games.companion.tally_ho import pages
    return pages

def _end():
    return _pages().End

MANIFEST = Manifest(
    "pad", "Tally-ho", __name__, lambda: _pages().Setup, lambda: _pages().Play,
    players=(2, 5), icon="/games/ouch/art/icon",
)
"""
PAGES = """
from games.companion.bases.mode import Mode
from games.companion.bases.more import More
from games.companion.bases.result import Result
from games.companion.bases.table_setup import TableSetup
from games.companion.figures import dial
from games.companion.pad.cup import Cup
from games.companion.pad.game import Pad
from games.companion.pad.views.felt import Felt
from games.companion.pad.views.rows import Rows, longest
from games.companion.tally_ho import MANIFEST, _end
from lib.core.keys import SELECT

class Setup(TableSetup):
    name, manifest = "old-setup", MANIFEST
    def start(self):
        pad = Pad(b"")
        pad.page = "play"
        self.app.store.put_match("pad", pad.pack())
        self.app.play(MANIFEST)

class End(Result):
    name, manifest, model, pages = "old-result", MANIFEST, Pad, {}
    def draw(self):
        totals = self.game.ledger.totals[:2]
        Rows(self.group, self.names, longest(totals)).show(totals, [], [])

class Options(More):
    name = "old-more"
    def rows(self):
        return [self.turn_row("Turn", 0, print), self.command(0, "Winner", "", "result"), self.finish_row()]

class Play(Mode):
    name, manifest, model, pages = "old-play", MANIFEST, Pad, {"result": _end}
    def build(self):
        Felt(self.group, 2, 6).show(self.game.cup)
    def paint(self):
        pass
    def key(self, key):
        if key == SELECT:
            self.app.push(lambda: Options, self)
        else:
            self.game.ledger.add(1, 1, dial(0, key, 0, (0, 99)))
            self.save()
"""


def test_it_still_plays(tmp_path):
    firmware = checkout(tmp_path, files={"games/__init__.py": MENU})
    folder = firmware / "games" / "companion" / "tally_ho"
    folder.mkdir()
    (folder / "__init__.py").write_text(MANIFEST)
    (folder / "pages.py").write_text(PAGES)
    with Simulator(firmware=firmware) as device:
        device.press("A A UP RIGHT SELECT")
        choose(device, "Winner")
        assert {"Player 2 wins!", "11"} <= set(device.text)
        device.press("A")
        assert device.screen == "home" and "Continue" not in device.text
