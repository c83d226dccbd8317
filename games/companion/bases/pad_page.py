"""What all the pad's pages do alike: write, undo, choose a seat, and say what has happened."""

from __future__ import annotations

from games.companion.bases.mode import TAKEN_BACK, Mode
from games.companion.pad import MANIFEST, routes
from games.companion.pad.pad import Pad
from games.companion.pad.rolling.handful import NO_DICE
from games.companion.pad.scoring import events
from games.companion.pad.scoring.rules import DOWN_TO_ZERO
from games.companion.pad.scoring.sheet import SEATS
from lib.core.sound import CLICK, HAPPY, SAD
from lib.languages import _


class PadPage(Mode):
    """`names` and `faces` are the columns', and `people` has everybody's name."""

    manifest, model = MANIFEST, Pad
    game: Pad

    def open(self, names: list[str], faces: list[int]) -> None:
        self.people = names
        self.game.seat_people(names, faces)
        self.remark = self.game.redoes()
        super().open(self.game.names, self.game.faces)

    def save(self) -> None:
        if not self.corrects():
            self.game.save(self.app.store)

    def turn_to(self, page: str) -> None:
        routes.turn_to(self.app, self.game, page)

    def refuse(self, reason: str) -> None:
        self.remark = reason
        self.app.sound.play(SAD)
        self.paint()

    def write(self, kind: int, seat: int = 0, value: int = 0, row: int = 0) -> None:
        if refusal := self.game.add((kind, seat, value, row)):
            self.refuse(refusal)
            return
        sheet = self.game.sheet
        tune: tuple[int, ...] = CLICK
        if events.is_turn(kind):
            row, words = len(sheet.cells[seat]) - 1, _("{name} has {score}")
            tune = HAPPY if sheet.cell(seat, row) else CLICK
            if row * SEATS + seat in sheet.void:
                is_bust, tune = sheet.rules.goal == DOWN_TO_ZERO, SAD
                words = _("{name} is bust: still {score}") if is_bust else _("{name} needs 500 to open.")
            self.remark = words.format(name=self.names[seat], score=sheet.totals[seat])
        self._go_on(kind, tune)

    def _go_on(self, kind: int, tune: tuple[int, ...]) -> None:
        """The whole sheet stays open. Any other page makes way for the ending, or for the next turn."""
        pad, wanted = self.game, self.page
        has_ended_or_reopened = pad.sheet.is_over != (wanted == "result")
        has_moved_on = events.is_turn(kind) and pad.rules.dice != NO_DICE
        if wanted != "history" and (has_ended_or_reopened or has_moved_on):
            wanted = pad.main_page()
        self.app.sound.play(tune)
        if wanted != self.page or pad.players != len(self.people):
            routes.turn_to(self.app, pad, wanted)
        else:
            self.save()
            self.paint()

    def can_undo(self) -> bool:
        return self.game.can_undo()

    def undo(self) -> None:
        kind = self.game.sheet.latest[0]
        self.game.undo()
        self.remark = self.game.redoes()
        self._go_on(kind, TAKEN_BACK)

    def show_more(self) -> None:
        self.save()
        self.app.go(routes.more)

    def show_keys(self, first: str, back: str = "") -> None:
        self.legend = first + _("[SELECT]more") + (back or _("[B]undo") * self.b_undoes())

    def move_seat(self, step: int) -> None:
        """The cursor, which is saved only with the next change."""
        pad, seats = self.game, self.game.sheet.playing
        pad.seat = seats[(seats.index(pad.seat) + step) % len(seats)] if pad.seat in seats else seats[0]
