"""What the keys of all the pad's pages do alike: write, undo, choose a seat, and say what has happened."""

from __future__ import annotations

from games.companion.pad import routes
from games.companion.pad.rolling.handful import NO_DICE
from games.companion.pad.scoring import events
from games.companion.pad.scoring.rules import DOWN_TO_ZERO
from games.companion.pad.scoring.sheet import SEATS
from games.companion.pad.scribe import Scribe
from lib.core.keys import SELECT, B
from lib.core.sound import CLICK, HAPPY, SAD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Mode

_TAKEN_BACK = (784, 30, 523, 50)


class Pen:
    """Closing a screen never undoes: on a page that has just opened, B is not armed until another key is."""

    def __init__(self, page: Mode) -> None:
        self.scribe = Scribe(page.app, page.game, page.names, page.faces)
        self.page, self._app, self.pad = page, page.app, self.scribe.pad
        self.is_armed: bool = False
        self._remark = self.scribe.words_for_undone()

    def note(self, usual: str) -> str:
        """What there is to say about the latest press, once, and otherwise the usual."""
        remark, self._remark = self._remark, ""
        return remark or usual

    def refuse(self, reason: str) -> None:
        self._remark = reason
        self._app.sound.play(SAD)
        self.page.paint()

    def save(self) -> None:
        if not self.page.kept:
            self.scribe.save()

    def _show(self, has_moved_on: bool) -> None:
        """The whole sheet stays open. Any other page makes way for the ending, or for the next turn."""
        page, pad = self.page, self.pad
        has_ended_or_reopened = pad.sheet.is_over != (page.page == "result")
        is_elsewhere = has_ended_or_reopened or (has_moved_on and pad.rules.dice != NO_DICE)
        wanted = pad.main_page() if is_elsewhere and page.page != "history" else page.page
        if wanted != page.page or pad.players != len(page.names):
            self.scribe.turn_to(wanted)
        else:
            self.save()
            page.paint()

    def write(self, kind: int, seat: int = 0, value: int = 0, row: int = 0) -> None:
        if refusal := self.pad.add((kind, seat, value, row)):
            self.refuse(refusal)
            return
        self.is_armed, sheet = True, self.pad.sheet
        tune: tuple[int, ...] = CLICK
        if events.is_turn(kind):
            name, total, row = self.scribe.names[seat], sheet.totals[seat], len(sheet.cells[seat]) - 1
            self._remark, tune = f"{name} has {total}", HAPPY if sheet.cell(seat, row) else CLICK
            if row * SEATS + seat in sheet.void:
                is_bust, tune = sheet.rules.goal == DOWN_TO_ZERO, SAD
                self._remark = f"{name} is bust: still {total}" if is_bust else f"{name} needs 500 to open."
        self._app.sound.play(tune)
        self._show(events.is_turn(kind))

    def undo(self) -> None:
        was_turn = events.is_turn(self.pad.sheet.latest[0])
        self.pad.undo()
        self._remark, self.is_armed = self.scribe.words_for_undone(), True
        self._app.sound.play(_TAKEN_BACK)
        self._show(was_turn)

    def legend(self, first: str, back: str = "") -> str:
        return first + "[SELECT]more" + (back or "[B]undo" * (self.is_armed and self.pad.can_undo()))

    def takes(self, key: int) -> bool:
        """Answers SELECT and B, as all pages of a game do. Returns whether it was one of these."""
        if key == SELECT:
            self.pad.is_back = self.pad.sheet.is_over
            self.save()
            self._app.visit(routes.more)
        elif key != B:
            self.is_armed = True
        elif self.is_armed and self.pad.can_undo():
            self.undo()
        else:
            reason = "A roll cannot be undone." if self.pad.tray.turn_rolls else "Nothing to undo."
            self._remark = "[SELECT] has Undo." if self.pad.can_undo() else reason
            self.page.paint()
        return key in (SELECT, B)

    def move_seat(self, step: int) -> None:
        """The cursor, which is saved only with the next change."""
        pad, seats = self.pad, self.pad.sheet.playing
        pad.seat = seats[(seats.index(pad.seat) + step) % len(seats)] if pad.seat in seats else seats[0]
