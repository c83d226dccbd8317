"""The art of Ouch!, and the two sides of a card."""

from __future__ import annotations

from games.ouch.cards import KINDS, SNAKE, face_of
from lib.ui.kit import layer, load_art, put, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

CARD = 30  # pixels each way

SIDES = load_art("/games/ouch/art/card")
FLOWERS = load_art("/games/ouch/art/flowers")
HAND = load_art("/games/ouch/art/hand")
THINGS = load_art("/games/ouch/art/things")
SNAKE_TILE, FENNEC_TILE, BOX_TILE, PILE_TILE, HAPPY_TILE, HURT_TILE = range(6)

_FLOWER_SPOTS = ((9, 8), (4, 5, 15, 12), (9, 3, 3, 14, 16, 14))  # x, y, ... for 1, 2 and 3 flowers
_THORN_CELLS = ((1, 2, 3), (9, 14, 19), (21, 22, 23), (5, 10, 15))  # of a 5 by 5 grid, by edge


class Face:
    def __init__(self, group: Group, x: int, y: int) -> None:
        self.group = layer(group, x, y)
        sprite(self.group, SIDES, 0, 0, 0)
        self._flowers = [sprite(self.group, FLOWERS, 0, 0, 0) for _ in range(3)]
        self._face = -1

    def show(self, face: int) -> None:
        """Anything that is not a face leaves the place empty."""
        if face == self._face:
            return
        self._face = face
        reveal(self.group, face < 12)
        if face < 12:
            spots = _FLOWER_SPOTS[face % 3]
            for at, flower in enumerate(self._flowers):
                reveal(flower, at <= face % 3)
                if at <= face % 3:
                    flower[0], flower.x, flower.y = face // 3, spots[2 * at], spots[2 * at + 1]


class Back:
    """Thorns round the edge; in the middle the animal, or else the flower."""

    def __init__(self, group: Group) -> None:
        self.group = layer(group)
        sprite(self.group, SIDES, 1, 0, 0)
        self._thorns = sprite(self.group, load_art("/games/ouch/art/thorns"), 0, 0, 0, 5, 5)
        self._flower = sprite(self.group, FLOWERS, 0, 9, 9)
        self._animal = sprite(self.group, THINGS, 0, 7, 7)

    def show(self, card: int, thorns: int) -> None:
        for edge, cells in enumerate(_THORN_CELLS):
            for cell in cells:
                put(self._thorns, cell, edge + 1 if thorns >> edge & 1 else 0)
        animal = card % KINDS - SNAKE
        reveal(self._flower, animal < 0)
        reveal(self._animal, animal >= 0)
        put(self._flower, 0, face_of(card) // 3)
        put(self._animal, 0, max(0, animal))


def hold(hand: TileGrid, edge: int, x: int, y: int, size: int) -> None:
    """Lay the hand on an edge of the square at (x, y)."""
    middle, far = size // 2 - 7, size - 9
    put(hand, 0, edge)
    hand.x, hand.y = x + (middle, far, middle, -5)[edge], y + (-5, middle, far, middle)[edge]
