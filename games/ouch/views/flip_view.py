"""A flip, close up: the flowers tremble, the card turns, and its edges show one by one, the held one last."""

from __future__ import annotations

from games.ouch.cards import FENNEC, KINDS, SNAKE, face_of, worth
from games.ouch.rules import BOX, DISCARDING
from games.ouch.views import sounds
from games.ouch.views.pictures import (
    BOX_TILE,
    CARD,
    FENNEC_TILE,
    GLOVE_TILE,
    HAND,
    HAPPY_TILE,
    HURT_TILE,
    POISON_TILE,
    SNAKE_TILE,
    TENSE_TILE,
    THINGS,
    Back,
    Face,
    hold,
)
from games.ouch.views.table_view import BOTTOM, TOP
from lib.core.sound import OUCH
from lib.play.handover import Handover
from lib.ui.colours import INK, LIME, RED, SAND, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import (
    CENTRED,
    ICONS,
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

CARD_X, CARD_Y, SIDE = 6, 3, 108
_SIZE = 2 * CARD


def sequel(state: Ouch) -> tuple[int, str]:
    """The picture and the words for what the latest flip leads to. Animals do nothing after the last flip."""
    animal = -1 if state.is_decided() else state.card % KINDS
    if state.phase == DISCARDING:
        return POISON_TILE, "Poison! A|card goes"
    if state.pricked():
        return (BOX_TILE, "Into|the box") if state.taker == BOX else (SNAKE_TILE, "The snake|takes it!")
    if animal == FENNEC and state.fennec >= 0:
        return FENNEC_TILE, "Pick|again!"
    if animal == SNAKE and state.snake_owner == state.picker:
        return SNAKE_TILE, "It lies|in wait"
    return (GLOVE_TILE, "The glove|saved you") if state.used_glove else (-1, "")


class FlipView:
    """To the right of SIDE is room for one thing and two lines about it, and later for the hand-over."""

    def __init__(self, group: Group, faces: Art = ICONS) -> None:
        self.group = view = layer(group)
        self._mood = rect(view, SAND, 0, TOP, WIDTH, BOTTOM - TOP)
        doubled = layer(view, 0, 1, 2)
        self._face = Face(doubled, CARD_X // 2, CARD_Y // 2)
        self._back = Back(doubled, CARD_X // 2, CARD_Y // 2)
        self._smiley = sprite(doubled, THINGS, TENSE_TILE, 37, 1)
        self._shout = Text(doubled, 36, 18, width=3, align=CENTRED, font=BIG)
        self.thing = sprite(doubled, THINGS, 0, SIDE // 2 + 5, 2)
        self._shutters = [rect(view, SAND, 0, 0, 1, 1) for _ in range(2)]
        self.hand = sprite(view, HAND, 0, 0, 0)
        self._words = [Text(view, SIDE, y, width=10, align=CENTRED) for y in (41, 51)]
        self.handover = Handover(view, SIDE, TOP, WIDTH - SIDE, BOTTOM - TOP, 3, faces)

    def _shut(self, width: int) -> None:
        """Narrow the card from both sides, which is how it turns over."""
        for side, shutter in enumerate(self._shutters):
            if width:
                place(shutter, CARD_X + side * (_SIZE - width), CARD_Y, width, _SIZE)
            else:
                place(shutter, -1, 0, 1, 1)

    def tell(self, tile: int = -1, words: str = "") -> None:
        """`words` has a bar between its two lines."""
        reveal(self.thing, tile >= 0)
        put(self.thing, 0, max(0, tile))
        for line, text in zip(self._words, (words + "|").split("|")):
            line.show(text)
            line.tint(WHITE if self._mood.color_index == RED else INK)

    def make_way(self) -> None:
        """Clear the foot of the card, where the note about a discard will lie."""
        self._shout.show("")
        self.tell(POISON_TILE, "Poison!")

    def turn_over(self, state: Ouch, sound: Sound) -> Iterator[int]:
        """The more flowers, the longer it takes."""
        flowers, back = face_of(state.card) % 3 + 1, self._back
        recolour(self._mood, SAND)
        self.handover.hide()
        self.tell()
        self._shout.show("")
        put(self._smiley, 0, TENSE_TILE)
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
        self.show(state)
        sound.play(OUCH if state.pricked() else sounds.THUD if state.used_glove else sounds.SAFE)

    def show(self, state: Ouch) -> None:
        """How the latest flip went."""
        pricked = state.pricked()
        if self._mood.color_index == SAND:
            redraw_all()
        recolour(self._mood, RED if pricked else LIME)
        self._shut(0)
        self._back.show(state.card, state.thorns)
        reveal(self._back.group, True)
        hold(self.hand, state.edge, CARD_X, CARD_Y, _SIZE, state.used_glove or state.gloves[state.picker] > 0)
        put(self._smiley, 0, HURT_TILE if pricked else HAPPY_TILE)
        self._shout.show("Yo!" if pricked else f"+{worth(state.card)}")
        self._shout.tint(WHITE if pricked else INK)
