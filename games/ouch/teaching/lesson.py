"""The first lesson, without words: cards of one, two and three flowers are flipped, and show their thorns."""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.cards import BLUE, PURPLE, TOP, WHITE
from games.ouch.rules import DEAL, FLIP, PICK, Ouch
from games.ouch.views import sounds
from games.ouch.views.acting import Actors
from games.ouch.views.collections import Collections
from games.ouch.views.flip_view import FlipView
from games.ouch.views.pictures import (
    CARD,
    EDGE_OF_KEY,
    HAND,
    HAPPY_TILE,
    HURT_TILE,
    NO_EDGE,
    THINGS,
    Back,
    Face,
    hold,
)
from games.ouch.views.table_view import BOTTOM
from lib.core.keys import START, A, B
from lib.ui.colours import NAVY, SAND
from lib.ui.frame import Frame
from lib.ui.kit import ICONS, WIDTH, layer, rect, redraw_all, reveal, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FACES = (BLUE * 3, PURPLE * 3 + 1, WHITE * 3 + 2)
_THORNS = ((2,), (1, 3), (0, 1, 3))  # counted round from the held edge: only the last card pricks


def _flipped(step: int, edge: int) -> Ouch:
    state = Ouch(2, b"\0")
    for face in _FACES + _FACES:
        state.apply(DEAL + face)
    state.apply(PICK + 4 * step + edge)
    state.apply(FLIP + sum([1 << (edge + turn) % 4 for turn in _THORNS[step]]))
    return state


def _left(step: int) -> int:
    return 6 + 52 * step


class Lesson(Screen):
    """A takes hold of the framed card, the directions choose its edge, and A flips it. B or START leaves."""

    name = "ouch-lesson"

    def enter(self, then_play: bool) -> None:
        """`then_play` goes on to the saved game afterwards, and not back to the set-up."""
        self._then_play, self._step, self._edge, group = then_play, 0, NO_EDGE, self.group
        self._won: list[int] = []
        rect(group, SAND, 0, 0, WIDTH, BOTTOM)
        self._table = layer(group)
        self._frame = Frame(self._table, NAVY, 3)
        for step, face in enumerate(_FACES):
            Face(self._table, _left(step), 3).show(face)
        self._hand = sprite(self._table, HAND, 0, 0, 0)
        self._collections = Collections(group, [0], ICONS)
        self._flip = FlipView(group)
        self.app.lights.turn(0, 1)
        self._show()

    def _show(self) -> None:
        reveal(self._flip.group, False)
        reveal(self._table, True)
        reveal(self._hand, self._edge != NO_EDGE)
        self._collections.show([self._won], 0)
        if self._step == len(_FACES):
            self._frame.hide()
            self.legend = "[A]done"
            return
        self._frame.around(_left(self._step), 3, CARD, CARD)
        hold(self._hand, max(0, self._edge), _left(self._step), 3, CARD)
        self.legend = ("[A]grab" if self._edge == NO_EDGE else "[A]flip [@]edge") + " [B]skip lesson"

    def key(self, key: int) -> None:
        if key in (B, START) or (key == A and self._step == len(_FACES)):
            if self._then_play:
                self.app.play(MANIFEST)
            else:
                self.app.pop()
        elif key == A and self._edge != NO_EDGE:
            self.app.animate(self._flipping(_flipped(self._step, self._edge)))
        elif key == A or (self._edge != NO_EDGE and key in EDGE_OF_KEY):
            self._edge = EDGE_OF_KEY.get(key, TOP)
            self.app.sound.play(sounds.GRAB)
            self._show()

    def _flipping(self, state: Ouch) -> Iterator[int]:
        self.legend = "[A]skip"
        reveal(self._table, False)
        reveal(self._flip.group, True)
        redraw_all()
        self._won += state.hands[0]
        yield from self._flip.turn_over(state, self.app.sound)
        yield from Actors(self.app.sound, self._flip, self._collections).flip(state, [self._won])
        yield 800
        x = _left(self._step)
        Back(self._table, x, 35).show(state.card, state.thorns)
        sprite(self._table, THINGS, HURT_TILE if state.pricked() else HAPPY_TILE, x + CARD + 1, 42)
        self._step, self._edge = self._step + 1, NO_EDGE
        self._show()
        redraw_all()
