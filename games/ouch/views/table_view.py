"""The table: six cards, the pile, and everyone's collection."""

from __future__ import annotations

from games.ouch.cards import KINDS, worth
from games.ouch.rules import BOX, FULL_HAND, PICKING, PLACES
from games.ouch.views.pictures import CARD, FENNEC_TILE, HAND, PILE_TILE, SNAKE_TILE, THINGS, Face, hold
from lib.ui.colours import BROWN, CREAM, NAVY, SAND, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.icons import NEXT, SEAT
from lib.ui.kit import (
    CENTRED,
    ICONS,
    LEGEND_Y,
    WIDTH,
    Text,
    layer,
    load_art,
    panel,
    put,
    rect,
    reveal,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.ouch.rules import Ouch

TOP, BOTTOM, SIDE = 11, 87, 116  # of the part between the seat bar and the collections
PASS_PLACE = PLACES  # the button that declines a fennec's extra flip


def corner(place: int) -> tuple[int, int]:
    return (123, 52) if place == PASS_PLACE else (6 + place % 3 * 36, 17 + place // 3 * 35)


class TableView:
    def __init__(self, group: Group, names: list[str]) -> None:
        rect(group, SAND, 0, 0, WIDTH, BOTTOM)
        rect(group, CREAM, 0, BOTTOM, WIDTH, LEGEND_Y - BOTTOM)
        self.group = table = layer(group)
        rect(table, BROWN, SIDE, TOP, WIDTH - SIDE, BOTTOM - TOP)
        self._frame = Frame(table, NAVY, 3)
        self._faces = [Face(table, *corner(place)) for place in range(PLACES)]
        sprite(table, THINGS, PILE_TILE, SIDE + 5, TOP + 3)
        self._pile = Text(table, SIDE + 25, TOP + 5, width=2, colour=WHITE, font=BIG)
        self._snake = layer(table, SIDE + 5, TOP + 21)
        sprite(self._snake, THINGS, SNAKE_TILE, 0, 0)
        self._snake_owner = sprite(self._snake, ICONS, SEAT, 19, 3)
        self._pass = layer(table, *corner(PASS_PLACE))
        panel(self._pass, SAND, 0, 0, CARD, CARD)
        sprite(self._pass, THINGS, FENNEC_TILE, 1, 2)
        sprite(self._pass, ICONS, NEXT, 17, 5)
        Text(self._pass, 5, 18, "pass")
        self._odds = layer(table, SIDE + 2, 56)
        self._chance = Text(self._odds, 2, 0, width=6, colour=WHITE, align=CENTRED, font=BIG)
        self._word = Text(self._odds, 10, 12, width=4, colour=WHITE)
        self._hand = sprite(table, HAND, 0, 0, 0)
        collected = load_art("/games/ouch/art/collected")
        self._collections = []
        for seat, name in enumerate(names):
            x, y = seat // 3 * 80, BOTTOM + seat % 3 * 10 + (5 + seat * 2 if len(names) == 2 else 0)
            rect(group, SEATS[seat], x, y, 8, 9)
            Text(group, x + 2, y, str(seat + 1))
            self._collections.append(sprite(group, collected, 0, x + 9, y, FULL_HAND))
            if len(names) < 4:
                Text(group, 88, y, name)

    def show(self, state: Ouch) -> None:
        for place, face in enumerate(self._faces):
            face.show(state.table[place])
        self._pile.show(str(sum(state.pile)))
        reveal(self._snake, state.snake_owner != BOX)
        put(self._snake_owner, 0, SEAT + max(0, state.snake_owner))
        reveal(self._pass, state.fennec >= 0 and state.phase == PICKING)
        self._odds.y = TOP + 20 if state.fennec >= 0 and state.snake_owner == BOX else 56

    def show_collections(self, hands: list[list[int]]) -> None:
        for seat, grid in enumerate(self._collections):
            cards = sorted(hands[seat])
            for at in range(FULL_HAND):
                put(grid, at, cards[at] // KINDS * 3 + worth(cards[at]) if at < len(cards) else 0)

    def point(self, place: int, edge: int = -1, odds: int = 0) -> None:
        """Frame a place; with an edge, put the hand on it; with odds, show them."""
        x, y = corner(place)
        self._frame.around(x, y, CARD, CARD)
        reveal(self._hand, edge >= 0)
        if edge >= 0:
            hold(self._hand, edge, x, y, CARD)
        self._chance.show(f"{odds}%" if odds else "")
        self._word.show("safe" if odds else "")
