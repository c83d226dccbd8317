"""Playing Pig."""

from __future__ import annotations

from games.pig import MANIFEST
from games.pig.rules import BANK, FACE, ROLL
from lib.core.keys import DOWN, SELECT, A, B
from lib.core.sound import HAPPY, RATTLE, SAD
from lib.game import CHANCE, NOBODY
from lib.play.seats import SeatBar
from lib.play.turns import Turns
from lib.ui.colours import CREAM
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, load_art, put, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Play(Turns):
    """A rolls, down banks the pot, B takes that back, and SELECT asks for a hint."""

    name = "pig-play"
    manifest = MANIFEST

    def build(self, cursor: tuple[int, ...]) -> None:
        group = self.group
        rect(group, CREAM, 0, 0, WIDTH, NOTE_Y)
        self._bar = SeatBar(group, self.match.state.players)
        self._die = sprite(layer(group, 56, 24, 3), load_art("/lib/art/dice"), 0, 0, 0)
        self._pot = Text(group, 2, 84, width=26, align=CENTRED, font=BIG)
        self._note = note_line(group)

    def show(self) -> None:
        state = self.match.state
        self._bar.show(state.seat, state.scores())
        self.app.lights.turn(state.seat, state.players)
        put(self._die, 0, state.face)
        self._pot.show(f"{self.names[state.seat]}'s pot: {state.pot}")
        self._note.show("A one! The pot is gone." if state.face == 1 else f"First to {state.target} wins.")
        if state.actor == NOBODY:
            self.legend = "[A]scores"
        elif state.actor == CHANCE:
            self.soon()  # a stuck generator has held this roll up
        elif self.is_bot(state.seat):
            self.legend = self.fit("[A]skip")
            self.think()
        else:
            self.legend = self.fit("[A]roll", "[^]bank" if state.pot else "", "[SELECT]hint")

    def key(self, key: int) -> None:
        state = self.match.state
        if key == B and self.match.can_undo():
            self.undo()
            self.refresh()
        elif state.actor == NOBODY:
            if key == A:
                self.finish()
        elif state.actor == CHANCE or self.is_bot(state.seat):
            self.hurry()
        elif key == SELECT:
            self.hint()
        elif key == A or (key == DOWN and state.pot):
            self.act(ROLL if key == A else BANK)

    def act(self, action: int) -> None:
        self.commit(action)
        if action == ROLL:
            self.go_on()
        else:
            self.app.sound.play(HAPPY)
            self.refresh()

    def go_on(self) -> None:
        self.commit(FACE + self.app.dice.roll())
        self.app.sound.play(RATTLE)
        self.app.animate(self._tumble())

    def _tumble(self) -> Iterator[int]:
        for face in (0, 3, 0, 5):
            put(self._die, 0, face)
            yield 60
        self.refresh()
        if self.match.state.face == 1:
            self.app.sound.play(SAD)

    def suggest(self, action: int) -> None:
        if self.is_bot(self.match.state.seat):
            self.soon(action)
        else:
            self.mark_hinted()
            self._note.show("Roll!" if action == ROLL else "Bank it.")
