"""Typing in real dice. The faces form a grid that wraps, so none is more than two moves away."""

from __future__ import annotations

from games.flower_shower.dice_view import DARK_STYLE, LIGHT_STYLE
from games.flower_shower.rules import DARK, FACE
from lib.colours import CREAM, NAVY, SEATS, WHITE
from lib.game import CHANCE
from lib.keys import A, B, across, down
from lib.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, panel, put, recolour, rect, sprite
from lib.screen import Screen
from lib.sound import CLICK
from lib.words import BIG, note_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.play import Play

LEFT_EDGE, TOP_EDGE, PITCH = 24, 29, 38


class TypedDice(Screen):
    """The directions choose a face, A enters it, and B undoes."""

    name = "flower-typed-dice"

    def enter(self, play: Play) -> None:
        self._play, self.help, group = play, play.help, self.group
        rect(group, CREAM, 0, 0, WIDTH, NOTE_Y)
        self._bar = rect(group, NAVY, 0, 0, WIDTH, 22)
        self._ask = Text(group, 2, 5, width=25, align=CENTRED, font=BIG)
        self._cursor = layer(group)
        panel(self._cursor, SEATS[0], -4, -4, 40, 40)
        faces = layer(group, LEFT_EDGE, TOP_EDGE, 2)
        self._faces = [
            sprite(faces, play.dice.art, 0, at % 3 * PITCH // 2, at // 3 * PITCH // 2) for at in range(6)
        ]
        self._note = note_line(group)
        self._at = 0
        self._paint()
        self.app.guard()

    def _paint(self) -> None:
        play, state = self._play, self._play.match.state
        dark = state.due == DARK
        recolour(self._bar, NAVY if dark else SEATS[state.due - 1])
        self._ask.tint(WHITE if dark else NAVY)
        self._ask.show("The dark die shows" if dark else f"Light die of {play.names[state.due - 1]}")
        for at, face in enumerate(self._faces):
            put(face, 0, (DARK_STYLE if dark else LIGHT_STYLE) + at + 1)
        self._cursor.x, self._cursor.y = LEFT_EDGE + self._at % 3 * PITCH, TOP_EDGE + self._at // 3 * PITCH
        so_far = "".join(f" {face}," for face in state.dice[: state.due])
        self._note.show(
            f"Turn {state.turn + 1}, dice:{so_far} ?" if state.rolling_all else "Roll this die again."
        )
        self.legend = "[A]enter [@]face [B]undo" if play.match.can_undo() else "[A]enter [@]face [B]back"

    def key(self, key: int) -> None:
        play = self._play
        if key == A:
            play.commit(FACE + self._at + 1)
            self.app.sound.play(CLICK)
        elif key == B and play.match.can_undo():
            undone = play.undo()
            play.reopen(undone)
            if undone > FACE:
                self._at = undone - FACE - 1
        elif key == B:
            self.app.pop()
        else:
            self._at = (self._at + across(key)) % 3 + (self._at // 3 + down(key)) % 2 * 3
        if play.match.state.actor == CHANCE:
            self._paint()
        else:
            self.app.pop()


SCREEN = TypedDice
