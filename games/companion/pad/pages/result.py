"""The ending: the winners, above the sheet that it asks about."""

from __future__ import annotations

from games.companion import routes
from games.companion.bases.mode import Mode
from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad, fresh
from games.companion.pad.pen import Pen
from games.companion.pad.scoring.events import FINISH, START
from games.companion.pad.scoring.rules import DOWN_TO_ZERO, HIGHEST
from games.companion.pad.views.grid import Grid
from lib.core.keys import A, B, across, down
from lib.core.sound import FANFARE
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import SAND
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect


class PadResult(Mode):
    """A finishes the game, B takes back what has ended it, and the directions move over the sheet."""

    name, page = "pad-result", "result"
    manifest, model = MANIFEST, Pad
    game: Pad

    def build(self) -> None:
        group, sheet, self._pen = self.group, self.game.sheet, Pen(self)
        self.help = ""  # or else Quit would leave a game that is over out of the results
        winners, self._pen.is_armed = sheet.winners or sheet.playing, not self.game.is_back
        people = self.game.winners() or winners
        self._title = verdict(self.names, people) if len(sheet.cells) > 1 else "Well played!"
        if sheet.teams and len(winners) == 1:
            self._title = f"{self._pen.scribe.names[winners[0]]} win!"
        total = sheet.totals[winners[0]]
        remark = "Down to 0" if sheet.rules.goal == DOWN_TO_ZERO and not total else points_text(total)
        party = Party(group, winners, self._pen.scribe.faces, self._title, remark)
        rect(group, SAND, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        self._grid, self._note = Grid(group, self._pen.scribe, 3, HEIGHT + 1), note_line(group)
        self._seat, self._row = winners[0], sheet.rows() - 1
        if not self.game.is_back:
            self.app.animate(party.frames(self.app, FANFARE))

    def paint(self) -> None:
        sheet, pen = self.game.sheet, self._pen
        self._grid.show(self._seat, self._row, range(START, sheet.rows()))
        is_tie = len(sheet.winners) > 1
        usual = "A tie: [SELECT]to play on" if is_tie and not sheet.is_finished else "All correct? [@]look"
        self._note.show(pen.note(usual))
        first = "[A]share" if is_tie else "[A]finish"
        self.legend = pen.legend(first, "[B]back" * (sheet.latest[0] == FINISH))

    def key(self, key: int) -> None:
        pad, sheet = self.game, self.game.sheet
        if key == B and sheet.latest[0] == FINISH:
            pad.undo()
            self._pen.scribe.turn_to(pad.main_page())
        elif self._pen.takes(key):
            return
        elif key == A:
            self._finish()
        else:
            self._seat = (self._seat + across(key)) % len(sheet.cells)
            self._row = min(max(START, self._row + down(key)), sheet.rows() - 1)
            self.paint()

    def _finish(self) -> None:
        """In a rematch the next seat deals."""
        pad, sheet = self.game, self.game.sheet
        if not sheet.winners:
            self._pen.scribe.put_away()
            return
        rematch = fresh(pad.rules, pad.players, sheet.teams, (sheet.set_up[2] + 1) % len(sheet.cells)).pack()
        outcome = pad.totals(), pad.winners(), pad.rules.name, pad.rules.goal != HIGHEST
        self.app.go(routes.finished, MANIFEST, self._title, (self.names, self.faces), outcome, rematch)
