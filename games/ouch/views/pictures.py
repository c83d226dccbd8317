"""The art of Ouch!, and the two sides of a card."""

from __future__ import annotations

from games.ouch.cards import BOTTOM, KINDS, LEFT, RIGHT, SNAKE, TOP
from games.ouch.views.tiles import NO_FLOWER
from lib.core import keys
from lib.ui import colours
from lib.ui.kit import dye, layer, load_art, put, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group, TileGrid

CARD = 30  # pixels each way

SIDES = load_art("/games/ouch/art/card")
FLOWERS = load_art("/games/ouch/art/flowers")
HAND = load_art("/games/ouch/art/hand")
THINGS = load_art("/games/ouch/art/things")
THORNS = load_art("/games/ouch/art/thorns")
_SMOOTH = 5  # of THORNS
_COLOURS = (colours.RED, colours.BLUE, colours.PURPLE, colours.WHITE)

_HIGHEST_HAND, _LOWEST_HAND = -2, 49  # it stays on the screen, and off the first seat's cards
NO_EDGE = -1
EDGE_OF_KEY = {keys.UP: TOP, keys.RIGHT: RIGHT, keys.DOWN: BOTTOM, keys.LEFT: LEFT}
# For 1, 2 and 3 flowers: where their grid of 4 by 2 stands on the card, and the cell in which each starts.
_FLOWERS_TOP, _FLOWER_CELLS = (8, 4, 3), ((1,), (0, 6), (1, 4, 6))
_THORN_CELLS = ((1, 2, 3), (9, 14, 19), (21, 22, 23), (5, 10, 15))  # of a 5 by 5 grid, by edge
_BUD_SPOTS = (((11, 11),), ((8, 8), (15, 15)), ((11, 7), (7, 15), (16, 15)))  # on the back, for 1, 2 and 3


class Face:
    """Its flowers stand in a grid of half tiles, so that one can be centred above two."""

    def __init__(self, group: Group, x: int, y: int) -> None:
        self.group = layer(group, x, y)
        sprite(self.group, SIDES, 0, 0, 0)
        self._flowers = sprite(
            self.group, (FLOWERS[0], FLOWERS[1] // 2, FLOWERS[2]), 2 * NO_FLOWER, 3, 0, 4, 2
        )
        self._face = -1

    def show(self, face: int) -> None:
        """Anything that is not a face leaves the place empty."""
        if face == self._face:
            return
        self._face, flowers = face, self._flowers
        reveal(self.group, face < 12)
        if face < 12:
            colour, flowers.y = face // 3, _FLOWERS_TOP[face % 3]
            for cell in range(8):
                flowers[cell] = 2 * NO_FLOWER
            for cell in _FLOWER_CELLS[face % 3]:
                flowers[cell], flowers[cell + 1] = 2 * colour, 2 * colour + 1

    def sway(self, pixels: int) -> None:
        self._flowers.x += pixels


class Back:
    """Thorns round the edge. In the middle, framed in the card's colour, what it is worth and any animal."""

    def __init__(self, group: Group, x: int = 0, y: int = 0) -> None:
        self.group = layer(group, x, y)
        sprite(self.group, SIDES, 1, 0, 0)
        self._colour = sprite(self.group, load_art("/games/ouch/art/inlay"), 0, 5, 5)
        self._thorns = sprite(self.group, THORNS, 0, 0, 0, 5, 5)
        self._buds = [sprite(self.group, load_art("/games/ouch/art/buds"), 0, 0, 0) for _ in range(3)]
        self._animal = sprite(self.group, THINGS, 0, 5, 5)
        self._flower = sprite(self.group, FLOWERS, 0, 15, 15)

    def show(self, card: int, thorns: int) -> None:
        animal = card % KINDS - SNAKE
        for edge in range(4):
            self.show_edge(edge, thorns >> edge & 1)
        dye(self._colour, _COLOURS[card // KINDS])
        spots = _BUD_SPOTS[card % KINDS] if animal < 0 else ()
        for at, bud in enumerate(self._buds):
            reveal(bud, at < len(spots))
        for bud, spot in zip(self._buds, spots):
            put(bud, 0, card // KINDS)
            bud.x, bud.y = spot
        put(self._animal, 0, max(0, animal))
        put(self._flower, 0, card // KINDS)
        reveal(self._animal, animal >= 0)
        reveal(self._flower, animal >= 0)

    def show_edge(self, edge: int, is_thorny: int, is_ticked: bool = False) -> None:
        for cell in _THORN_CELLS[edge]:
            put(self._thorns, cell, edge + 1 if is_thorny else 0)
        if is_ticked and not is_thorny:
            self._thorns[_THORN_CELLS[edge][0]] = self._thorns[_THORN_CELLS[edge][2]] = _SMOOTH


def hold(hand: TileGrid, edge: int, x: int, y: int, size: int, gloved: bool = False) -> None:
    """Lay the hand on an edge of the square at (x, y)."""
    middle, far = size // 2 - 7, size - 9
    put(hand, 0, edge + 4 * gloved)
    hand.x = x + (middle, far, middle, -5)[edge]
    hand.y = min(max(_HIGHEST_HAND, y + (-5, middle, far, middle)[edge]), _LOWEST_HAND)
