"""The first lesson, without words: thorns, choosing an edge, a red prick, a fennec, and a bouquet."""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.cards import BLUE, FENNEC, KINDS, PURPLE, RED, TOP, WHITE, count_flowers, face_of
from games.ouch.rules import DISCARD, DISCARDING, FLIP, PICK, PICKING, WITH_FENNEC, Ouch
from games.ouch.teaching.lesson_table import LessonTable
from games.ouch.views import sounds
from games.ouch.views.acting import Actors
from games.ouch.views.pictures import EDGE_OF_KEY, NO_EDGE
from games.ouch.views.sequel import sequel
from games.ouch.views.stage import Stage
from games.ouch.views.tiles import BOUQUET_TILE
from lib.core.keys import START, A, B, across
from lib.languages import _
from lib.people.seating import Seating
from lib.ui.frame import Frame
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# Each card, and its thorny edges counted round from the one that is held: a 0 pricks.
_CARDS = (
    (BLUE * KINDS, (2,)),
    (PURPLE * KINDS + 1, (1, 3)),
    (WHITE * KINDS + 2, (0, 2, 3)),  # comes back, with its thorns known, until its smooth edge is chosen
    (RED * KINDS + 1, (0, 1)),
    (FENNEC, (1, 2, 3)),  # in the colour that the red prick has cost
    (RED * KINDS, (1,)),
)
_EDGE_STEP, _FENNEC_STEP = 2, 4


class Lesson(Screen):
    """The keys are the game's: A takes hold, the directions choose an edge, A flips. B or START leaves."""

    name = "ouch-lesson"

    def enter(self, then_play: bool) -> None:
        """`then_play` goes on to the saved game afterwards, and not back to the set-up."""
        self._then_play, self._state = then_play, Ouch(2, b"\0")
        self._step = self._misses = self._slot = 0
        learner = Seating(self.app.store, bytes(1), MANIFEST.key if then_play else "")
        self._stage = Stage(self.group, learner.faces)
        self._table = LessonTable(self._stage.table)
        self._frame = Frame(self.group)
        self._frame.hide()
        self._stage.collections.show(self._state.hands, self._state.score_table())
        self._stage.collections.light(0)
        self.app.lights.turn(0, 1)
        self._deal()

    def _deal(self) -> None:
        """The rules play each card, but it is always the learner's turn."""
        state, self._card, self._edge = self._state, _CARDS[self._step][0], NO_EDGE
        if self._step == _FENNEC_STEP:
            self._card += KINDS * count_flowers(state.hands[0]).index(0, BLUE)
        state.table[0], state.seat, state.phase = face_of(self._card), 0, PICKING
        state.unflipped[self._card] = 1
        self._stage.turn_to(self._stage.table)
        self._stage.note.say("")
        self._table.show(self._card, state.thorns if self._misses else 0, len(_CARDS) - 1 - self._step)
        self._hold(NO_EDGE)

    def _hold(self, edge: int) -> None:
        self._edge = edge
        self._table.hold(edge)
        self.legend = _("[A]grab [B]skip lesson") if edge == NO_EDGE else _("[@]edge [A]flip [B]skip lesson")

    def key(self, key: int) -> None:
        state = self._state
        if key in (B, START) or (key == A and self._step == len(_CARDS)):
            if self._then_play:
                self.app.play(MANIFEST)
            else:
                self.app.pop()
        elif state.phase == PICKING:
            self._pick_key(key)
        elif state.phase == DISCARDING and key == A:
            state.apply(DISCARD + sorted(state.hands[0])[self._slot])
            self.app.animate(self._discarding())
        elif state.phase == DISCARDING:
            self._slot = (self._slot + across(key)) % len(state.hands[0])
            self._show_result()
        elif key == A:
            self._deal()

    def _pick_key(self, key: int) -> None:
        if key == A and self._edge != NO_EDGE:
            self._flip()
        elif key == A or (self._edge != NO_EDGE and key in EDGE_OF_KEY):
            self._hold(EDGE_OF_KEY[key] if key != A else self._first_edge())
            self.app.sound.play(sounds.GRAB)

    def _first_edge(self) -> int:
        """The hand starts on thorns once. Then it is led to the smooth edge, so A alone gets through."""
        if self._misses > 1:
            return [self._state.thorns >> edge & 1 for edge in range(4)].index(0)
        return self._state.edge if self._misses else TOP

    def _flip(self) -> None:
        state, edge = self._state, self._edge
        thorns = sum([1 << (edge + turn) % 4 for turn in _CARDS[self._step][1]])
        state.apply(PICK + edge)
        animal = WITH_FENNEC if self._step == _FENNEC_STEP else 0
        state.apply(FLIP + animal + (state.thorns if self._misses else thorns))
        if self._step == _EDGE_STEP and state.pricked():
            self._misses += 1
        else:
            self._step, self._misses = self._step + 1, 0
        self.app.animate(self._flipping())

    def _flipping(self) -> Iterator[int]:
        stage, self.legend = self._stage, _("[A]skip")
        stage.turn_to(stage.flip.group)
        yield from stage.flip.turn_over(self._state, self.app.sound)
        yield from Actors(self.app.sound, stage).flip(self._state)
        self._show_result()

    def _discarding(self) -> Iterator[int]:
        self.legend = _("[A]skip")
        self._frame.hide()
        yield from Actors(self.app.sound, self._stage).discard(self._state)
        self._show_result()

    def _show_result(self) -> None:
        flip, rows = self._stage.flip, self._stage.collections
        if self._step == len(_CARDS):
            flip.award(BOUQUET_TILE, "")
            self.legend = _("[A]done")
        elif self._state.phase == DISCARDING:
            flip.tell(sequel(self._state)[0])
            self._frame.around(*rows.corner(0, self._slot) + rows.card_size)
            self.legend = _("[<>]card [A]lose it [B]skip")
        else:
            flip.tell(sequel(self._state)[0])
            self.legend = _("[A]go on [B]skip lesson")
