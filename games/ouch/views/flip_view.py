"""A flip, close up: the card with the hand on it, how it went, and where the card goes."""

from __future__ import annotations

from games.ouch.cards import face_of
from games.ouch.rules import BOX
from games.ouch.views.pictures import (
    BOX_TILE,
    CARD,
    HAND,
    HAPPY_TILE,
    HURT_TILE,
    SNAKE_TILE,
    THINGS,
    Back,
    Face,
    hold,
)
from games.ouch.views.table_view import BOTTOM, TOP
from lib.play.seats import Handover
from lib.ui.colours import LIME, RED, SAND, WHITE
from lib.ui.fonts import BIG
from lib.ui.icons import NEXT, SEAT
from lib.ui.kit import ICONS, WIDTH, Text, layer, put, recolour, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.ouch.rules import Ouch

CARD_X, CARD_Y, SIDE = 7, 19, 104


class FlipView:
    def __init__(self, group: Group) -> None:
        self.group = view = layer(group)
        self._mood = rect(view, SAND, 0, TOP, WIDTH, BOTTOM - TOP)
        large = layer(view, CARD_X, CARD_Y, 2)
        self._face, self._back = Face(large, 0, 0), Back(large)
        self._shutters = [rect(view, SAND, CARD_X, CARD_Y, 1, 2 * CARD) for _ in range(2)]
        self._hand = sprite(view, HAND, 0, 0, 0)
        self._result = result = layer(view)
        self._smiley = sprite(layer(result, 72, TOP + 3, 2), THINGS, HAPPY_TILE, 0, 0)
        self._shout = Text(layer(result, 116, TOP + 3, 2), 0, 0, "Yo!", colour=WHITE, font=BIG)
        sprite(result, ICONS, NEXT, 73, 60)
        self._box = sprite(result, THINGS, BOX_TILE, 86, 58)
        self._taker = sprite(result, ICONS, SEAT, 88, 60)
        self.handover = Handover(view, SIDE + 2, BOTTOM - 47, WIDTH - SIDE - 3, 46, 2)

    def _shut(self, width: int) -> None:
        """Narrow the card from both sides, which is how it turns over."""
        for side, shutter in enumerate(self._shutters):
            shutter.hidden = not width
            if width:
                shutter.width, shutter.x = width, CARD_X + side * (2 * CARD - width)

    def turn_over(self, state: Ouch) -> Iterator[int]:
        recolour(self._mood, SAND)
        self.handover.hide()
        reveal(self._result, False)
        reveal(self._back.group, False)
        self._face.show(face_of(state.card))
        self._back.show(state.card, state.thorns)
        hold(self._hand, state.edge, CARD_X, CARD_Y, 2 * CARD)
        for width in (0, 10, 24, 28, 14):
            self._shut(width)
            reveal(self._back.group, width in (28, 14))
            yield 50 if width else 220

    def show(self, state: Ouch) -> None:
        pricked = state.pricked()
        recolour(self._mood, RED if pricked else LIME)
        self._shut(0)
        self._back.show(state.card, state.thorns)
        reveal(self._back.group, True)
        hold(self._hand, state.edge, CARD_X, CARD_Y, 2 * CARD)
        put(self._smiley, 0, HURT_TILE if pricked else HAPPY_TILE)
        reveal(self._shout, pricked)
        # A snake's catch shows the snake over its owner's badge.
        reveal(self._box, pricked)
        put(self._box, 0, BOX_TILE if state.taker == BOX else SNAKE_TILE)
        self._box.y = 58 if state.taker == BOX else 48
        reveal(self._taker, state.taker != BOX)
        put(self._taker, 0, SEAT + max(0, state.taker))
        self._taker.y = 66 if pricked else 60
        reveal(self._result, True)
