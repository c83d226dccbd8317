"""A flip, close up: the flowers tremble, the card turns, and its edges show one by one, the held one last."""

from __future__ import annotations

from games.ouch.cards import face_of, worth
from games.ouch.changes import latest_changes
from games.ouch.views import sounds
from games.ouch.views.picker import HAPPY, HURT, TENSE, Picker
from games.ouch.views.pictures import CARD, FLOWERS, HAND, THINGS, Back, Face, hold
from games.ouch.views.sequel import SIDE
from games.ouch.views.table_view import BOTTOM, TOP
from games.ouch.views.tiles import (
    NO_FLOWER,
)
from lib.core.sound import OUCH
from lib.languages import _
from lib.play.handover import Handover
from lib.ui.colours import INK, LIME, RED, SAND, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import (
    CENTRED,
    WIDTH,
    Text,
    layer,
    place,
    put,
    recolour,
    rect,
    redraw_all,
    reveal,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.ouch.rules import Ouch
    from lib.core.sound import Sound
    from lib.ui.kit import Art

CARD_X, CARD_Y, _MIDDLE = 6, 1, 72
_SIZE = 2 * CARD


class FlipView:
    """Beside the card is the picker's reaction, and then one thing with two lines about it.

    The hand-over takes the place of both, so that nobody else seems to have been pricked.
    """

    def __init__(self, group: Group, faces: list[int], art: Art) -> None:
        self.group, self._faces = layer(group), faces
        self._mood = rect(self.group, SAND, 0, TOP, WIDTH, BOTTOM - TOP)
        card = layer(self.group, CARD_X, CARD_Y, 2)
        self._face, self._back = Face(card, 0, 0), Back(card)
        self._shutters = [rect(self.group, SAND, 0, 0, 1, 1) for _side in range(2)]
        self._reaction = layer(self.group)
        self.picker = Picker(self._reaction, _MIDDLE, 3, art)
        doubled = layer(self._reaction, 0, 0, 2)
        self._shout = Text(doubled, _MIDDLE // 2 - 4, 18, width=4, align=CENTRED, font=BIG)
        self._thing = sprite(doubled, THINGS, 0, SIDE // 2 + 5, 2)
        self._prize = sprite(layer(self._reaction, SIDE + 9, 3, 3), FLOWERS, NO_FLOWER, 0, 0)
        self._words = [Text(self._reaction, SIDE, y, width=10, align=CENTRED) for y in (39, 49)]
        self.hand = sprite(self.group, HAND, 0, 0, 0)
        self._handover = Handover(self.group, _MIDDLE + 4, TOP, WIDTH - _MIDDLE - 4, BOTTOM - TOP, 3, art)

    def _shut(self, width: int) -> None:
        """Narrow the card from both sides, which is how it turns over."""
        for side, shutter in enumerate(self._shutters):
            if width:
                place(shutter, CARD_X + side * (_SIZE - width), CARD_Y, width, _SIZE)
            else:
                place(shutter, -1, 0, 1, 1)

    def tell(self, tile: int = -1, words: str = "") -> None:
        """`words` has a bar between its two lines."""
        reveal(self._thing, tile >= 0)
        put(self._thing, 0, max(0, tile))
        put(self._prize, 0, NO_FLOWER)
        for line, text in zip(self._words, (words + "|").split("|")):
            line.show(text)
            line.tint(WHITE if self._mood.color_index == RED else INK)

    def award(self, tile: int, words: str) -> None:
        """Like `tell`, with a tile of FLOWERS."""
        self.tell(-1, words)
        put(self._prize, 0, tile)

    def count(self, points: int) -> None:
        """What a safe flip has brought so far. A prick keeps its cry."""
        if self._mood.color_index == LIME:
            self._shout.show(f"+{points}")

    def hand_over(self, seat: int, name: str) -> None:
        recolour(self._mood, SAND)
        reveal(self._reaction, False)
        self._handover.show(seat, name, _("is next"), self._faces[seat])

    def _react(self, seat: int, mood: int, colour: int, shout: str) -> None:
        if self._mood.color_index != colour:
            redraw_all()
        recolour(self._mood, colour)
        self._handover.hide()
        reveal(self._reaction, True)
        self.picker.show(self._faces[seat], mood)
        self._shout.show(shout)
        self._shout.tint(WHITE if colour == RED else INK)

    def turn_over(self, state: Ouch, sound: Sound) -> Iterator[int]:
        """The more flowers, the longer it takes."""
        flowers, back = face_of(state.card) % 3 + 1, self._back
        self._react(state.picker, TENSE, SAND, "")
        self.tell()
        reveal(back.group, False)
        self._face.show(face_of(state.card))
        back.show(state.card, 0)
        hold(self.hand, state.edge, CARD_X, CARD_Y, _SIZE, state.used_glove or state.gloves[state.picker] > 0)
        yield 200
        for step in range(4 * flowers - 2):
            jolt = -1 if step % 2 else 1
            self._face.sway(jolt)
            self.hand.x += jolt
            sound.play((220 + 25 * step, 25))
            yield 100 - 5 * step
        for at, width in enumerate((10, 22, 30, 30, 18, 0)):
            self._shut(width)
            reveal(back.group, at > 2)
            yield 40 if width else 200
        for turn in (1, 2, 3):
            edge = (state.edge + turn) % 4
            back.show_edge(edge, state.thorns >> edge & 1, True)
            sound.play(sounds.THORNY if state.thorns >> edge & 1 else sounds.SMOOTH)
            yield 120 + 50 * flowers if turn < 3 else 150 + 150 * flowers
        self._show_outcome(state, worth(state.card))
        sound.play(OUCH if state.pricked() else sounds.THUD if state.used_glove else sounds.SAFE)

    def show(self, state: Ouch) -> None:
        """How the latest flip went, with all of its points."""
        self._show_outcome(state, 0 if state.pricked() else latest_changes(state)[0].gain())

    def _show_outcome(self, state: Ouch, points: int) -> None:
        if state.pricked():
            self._react(state.picker, HURT, RED, _("Yo!"))
        else:
            self._react(state.picker, HAPPY, LIME, f"+{points}")
        self._shut(0)
        self._back.show(state.card, state.thorns)
        reveal(self._back.group, True)
        hold(self.hand, state.edge, CARD_X, CARD_Y, _SIZE, state.used_glove or state.gloves[state.picker] > 0)
