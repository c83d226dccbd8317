"""Typing in real dice. The faces form a grid that wraps, so none is more than two moves away."""

from __future__ import annotations

from games.flower_shower.rules import DARK, FACE
from games.flower_shower.views.tiles import DARK_STYLE, DICE_ART, LIGHT_STYLE
from lib.core.keys import A, B, across, down
from lib.core.sound import CLICK
from lib.game import CHANCE
from lib.languages import _
from lib.ui.colours import CREAM, NAVY, RED, SEATS, WHITE
from lib.ui.fonts import BIG, note_line
from lib.ui.frame import Frame
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, layer, load_art, put, recolour, rect, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.match import Match

LEFT_EDGE, TOP_EDGE, PITCH = 24, 29, 38


class TypedDice(Screen):
    """The directions choose a face, A enters it, and B undoes."""

    name = "flower-typed-dice"

    def enter(
        self,
        match: Match,
        names: list[str],
        help_file: str,
        on_face: Callable[[int], None],
        undo: Callable[[], int],
    ) -> None:
        """`on_face` takes chance's action. `undo` returns the action that it has taken back."""
        self._match, self._names, self._on_face, self._undo = match, names, on_face, undo
        self.help, group = help_file, self.group
        rect(group, CREAM, 0, 0, WIDTH, NOTE_Y)
        self._bar = rect(group, NAVY, 0, 0, WIDTH, 22)
        self._ask = Text(group, 2, 5, width=25, align=CENTRED, font=BIG)
        self._cursor = Frame(group, RED, 3)
        faces, art = layer(group, LEFT_EDGE, TOP_EDGE, 2), load_art(DICE_ART)
        self._faces = [sprite(faces, art, 0, at % 3 * PITCH // 2, at // 3 * PITCH // 2) for at in range(6)]
        self._note = note_line(group)
        self._at = 0
        self._paint()

    def _paint(self) -> None:
        state = self._match.state
        dark = state.due == DARK
        recolour(self._bar, NAVY if dark else SEATS[state.due - 1])
        self._ask.tint(WHITE if dark else NAVY)
        ask = _("The dark die shows") if dark else _("Light die of {name}")
        self._ask.show(ask.format(name=self._names[state.due - 1]))
        for at, face in enumerate(self._faces):
            put(face, 0, (DARK_STYLE if dark else LIGHT_STYLE) + at + 1)
        self._point()
        so_far = "".join(f"{face}, " for face in state.dice[: state.due]) + "?"
        note = _("Turn {number}, dice: {what}") if state.rolling_all else _("Roll this die again.")
        self._note.show(note.format(number=state.turn + 1, what=so_far))
        self.legend = (
            _("[A]enter [@]face [B]undo") if self._match.can_undo() else _("[A]enter [@]face [B]back")
        )

    def _point(self) -> None:
        self._cursor.around(LEFT_EDGE + self._at % 3 * PITCH, TOP_EDGE + self._at // 3 * PITCH, 32, 32)

    def key(self, key: int) -> None:
        if key == A:
            self._on_face(FACE + self._at + 1)
            self.app.sound.play(CLICK)
        elif key == B and self._match.can_undo():
            undone = self._undo()
            if undone > FACE:
                self._at = undone - FACE - 1
        elif key == B:
            self.app.pop()
        else:
            self._at = (self._at + across(key)) % 3 + (self._at // 3 + down(key)) % 2 * 3
            self._point()
            return
        if self._match.state.actor == CHANCE:
            self._paint()
        else:
            self.app.pop()
