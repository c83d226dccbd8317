"""The lesson's table: one card, with an arrow at each edge that may be chosen."""

from __future__ import annotations

from games.ouch.cards import face_of
from games.ouch.views.pictures import CARD, HAND, NO_EDGE, THINGS, Back, Face, hold
from games.ouch.views.table_view import BOTTOM
from games.ouch.views.tiles import PILE_TILE
from lib.ui.colours import GREEN, NAVY, RED, SAND
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.kit import WIDTH, Text, dye, load_art, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

_X, _Y = 65, 16
_ARROWS = ((_X + 10, _Y - 14), (_X + 36, _Y + 10), (_X + 10, _Y + 35), (_X - 15, _Y + 10))


class LessonTable:
    def __init__(self, group: Group) -> None:
        rect(group, SAND, 0, 0, WIDTH, BOTTOM)
        sprite(group, THINGS, PILE_TILE, 6, 23)
        self._pile = Text(group, 25, 25, width=1, font=BIG)
        self._face, self._back = Face(group, _X, _Y), Back(group, 122, _Y)
        Frame(group, NAVY, 3).around(_X, _Y, CARD, CARD)
        art = load_art("/games/ouch/art/arrows")
        self._arrows = [sprite(group, art, edge, x, y) for edge, (x, y) in enumerate(_ARROWS)]
        self._hand = sprite(group, HAND, 0, 0, 0)

    def show(self, card: int, known_thorns: int, cards_to_come: int) -> None:
        """Once its thorns are known, the card's back lies beside it, and the arrows warn of them."""
        self._face.show(face_of(card))
        self._pile.show(str(cards_to_come))
        self._back.show(card, 0)
        reveal(self._back.group, known_thorns > 0)
        for edge, arrow in enumerate(self._arrows):
            self._back.show_edge(edge, known_thorns >> edge & 1, True)
            dye(arrow, NAVY if not known_thorns else RED if known_thorns >> edge & 1 else GREEN)

    def hold(self, edge: int) -> None:
        for piece in self._arrows + [self._hand]:
            reveal(piece, edge != NO_EDGE)
        if edge != NO_EDGE:
            hold(self._hand, edge, _X, _Y, CARD)
