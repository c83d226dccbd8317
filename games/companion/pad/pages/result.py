"""The ending: the winners, above the sheet that it asks about."""

from __future__ import annotations

from games.companion import routes
from games.companion.bases.pad_page import PadPage
from games.companion.pad.pad import fresh
from games.companion.pad.routes import put_away
from games.companion.pad.scoring.events import FINISH, START
from games.companion.pad.scoring.rules import DOWN_TO_ZERO, HIGHEST
from games.companion.pad.views.grid import Grid
from lib.core.keys import A, B, across, down
from lib.core.sound import FANFARE
from lib.languages import _
from lib.play.party import HEIGHT, Party
from lib.play.score_table import points_text, verdict
from lib.ui.colours import SAND
from lib.ui.fonts import note_line
from lib.ui.kit import NOTE_Y, WIDTH, rect


class PadResult(PadPage):
    """A finishes the game, B takes back what has ended it, and the directions move over the sheet."""

    name, page = "pad-result", "result"

    def enter(self, has_just_ended: int | None = False) -> None:
        """Otherwise there is no fanfare, and B is not armed."""
        self.is_armed = bool(has_just_ended)
        super().enter()

    def build(self) -> None:
        group, sheet = self.group, self.game.sheet
        self.help = ""  # or else Quit would leave a game that is over out of the results
        winners = sheet.winners or sheet.playing
        self._title = verdict(self.people, self.game.winners() or winners)
        if len(sheet.cells) == 1:
            self._title = _("Well played!")
        elif sheet.teams and len(winners) == 1:
            self._title = _("{name} win!").format(name=self.names[winners[0]])
        total = sheet.totals[winners[0]]
        remark = _("Down to 0") if sheet.rules.goal == DOWN_TO_ZERO and not total else points_text(total)
        party = Party(group, winners, self.faces, self._title, remark)
        rect(group, SAND, 0, HEIGHT, WIDTH, NOTE_Y - HEIGHT)
        self._grid, self._note = Grid(self, 3, HEIGHT + 1), note_line(group)
        self._seat, self._row = winners[0], sheet.rows() - 1
        if self.is_armed:
            self.app.animate(party.frames(self.app, FANFARE))

    def paint(self) -> None:
        sheet = self.game.sheet
        self._grid.show(self._seat, self._row, range(START, sheet.rows()))
        is_tie = len(sheet.winners) > 1
        may_play_on = is_tie and not sheet.is_finished
        self._note.show(
            self.note(_("A tie: [SELECT]to play on") if may_play_on else _("All correct? [@]look"))
        )
        self.show_keys(
            _("[A]share") if is_tie else _("[A]finish"), _("[B]back") * (sheet.latest[0] == FINISH)
        )

    def key(self, key: int) -> None:
        sheet = self.game.sheet
        if key == B and sheet.latest[0] == FINISH:
            self.undo()
        elif self.takes(key):
            return
        elif key == A and sheet.winners:
            self._finish()
        elif key == A:
            put_away(self.app)
        else:
            self._seat = (self._seat + across(key)) % len(sheet.cells)
            self._row = min(max(START, self._row + down(key)), sheet.rows() - 1)
            self.paint()

    def _finish(self) -> None:
        """In a rematch the next seat deals."""
        pad, sheet = self.game, self.game.sheet
        pad.tray.tallies = []  # the save has no room for those of ten kept games
        self.save()
        rematch = fresh(pad.rules, pad.players, sheet.teams, (sheet.set_up[2] + 1) % len(sheet.cells)).pack()
        outcome = pad.totals(), pad.winners(), pad.rules.name, pad.rules.goal != HIGHEST
        self.app.go(routes.finished, self.manifest, self._title, outcome, rematch)
