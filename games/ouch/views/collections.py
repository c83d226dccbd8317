"""Everyone's cards, bonuses and score, in rows between the table and the note. One seat's row is lit."""

from __future__ import annotations

from games.ouch.cards import BOUQUET, KINDS, worth
from games.ouch.rules import FULL_HAND
from games.ouch.views.tiles import MOST_RED
from lib.ui.colours import INK, NAVY, RED, SEATS, WHITE
from lib.ui.icons import badge
from lib.ui.kit import (
    FLUSH_RIGHT,
    ICONS,
    LEGEND_Y,
    NOTE_Y,
    WIDTH,
    Text,
    load_art,
    place,
    put,
    recolour,
    rect,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

    from lib.ui.kit import Art

TOP = 62
_CARDS_X, _PITCH = 13, 14
_FREE, _LAST, _LAST_IS_NEXT = 0, 13, 14  # tiles; the cards stand between the first two
_NO_BONUS, _CROWN = 0, 7  # between them stand one to six bouquets


def _cards_for(players: int) -> Art:
    if players > 3:
        return load_art("/games/ouch/art/cards_flat")
    return load_art("/games/ouch/art/cards_square" if players == 3 else "/games/ouch/art/cards_tall")


class _Row:
    """Its cards lie on a tray, which turns red when one more would end the game."""

    def __init__(self, group: Group, y: int, cards: Art) -> None:
        self.y, middle = y, y + (cards[2] - 11) // 2
        self._tray = rect(group, NAVY, _CARDS_X - 1, y - 1, 1, cards[2] + 2)
        self._cards = sprite(group, cards, _FREE, _CARDS_X, y, FULL_HAND)
        is_tall = cards[2] > 15  # then the two bonuses stand one above the other
        art, shape = load_art("/games/ouch/art/bonuses"), (1, 2) if is_tall else (2, 1)
        self.bonuses = sprite(group, art, _NO_BONUS, 125 + 6 * is_tall, middle - 5 * is_tall, *shape)
        self.score = Text(group, WIDTH - 10, middle + 1, width=2, align=FLUSH_RIGHT)
        self._hand: list[int] | None = None

    def show_cards(self, hand: list[int]) -> None:
        if hand == self._hand:
            return
        self._hand, needs_one = list(hand), len(hand) == FULL_HAND - 1
        for at, card in enumerate(sorted(hand)):
            put(self._cards, at, card // KINDS * 3 + worth(card))
        for at in range(len(hand), FULL_HAND):
            put(self._cards, at, _FREE if at + 1 < FULL_HAND else _LAST_IS_NEXT if needs_one else _LAST)
        recolour(self._tray, RED if needs_one else NAVY)
        self._tray.width = _PITCH * (len(hand) + needs_one) + 1

    def show_points(self, points: Sequence[int]) -> None:
        _, for_bouquets, for_red = points
        put(self.bonuses, 0, for_bouquets // BOUQUET)
        put(self.bonuses, 1, _CROWN if for_red else _NO_BONUS)
        self.score.show(str(sum(points)))


class Collections:
    def __init__(self, group: Group, faces: list[int], art: Art) -> None:
        cards = _cards_for(len(faces))
        self.card_size = _PITCH - 1, cards[2]
        self._height = (NOTE_Y - TOP) // len(faces)
        rect(group, NAVY, 0, TOP, WIDTH, LEGEND_Y - TOP)
        self._light = rect(group, NAVY, 0, TOP, 1, 1)
        self._rows = []
        for seat, face in enumerate(faces):
            top = TOP + seat * self._height
            self._rows.append(_Row(group, top + (self._height + 1 - cards[2]) // 2, cards))
            sprite(group, art if face else ICONS, face or badge(seat), 0, top + (self._height - 10) // 2)

    def light(self, lit: int) -> None:
        recolour(self._light, SEATS[lit])
        place(self._light, 0, TOP + lit * self._height, WIDTH, self._height)
        for seat, row in enumerate(self._rows):
            row.score.tint(INK if seat == lit else WHITE)

    def show(self, hands: list[list[int]], table: Sequence[Sequence[int]]) -> None:
        """`table` is a score table."""
        for row, hand, points in zip(self._rows, hands, table):
            row.show_cards(hand)
            row.show_points(points)

    def show_points(self, seat: int, points: Sequence[int]) -> None:
        self._rows[seat].show_points(points)

    def corner(self, seat: int, slot: int) -> tuple[int, int]:
        """Of one of a seat's eight places."""
        return _CARDS_X + _PITCH * slot, self._rows[seat].y

    def spot(self, seat: int, slot: int) -> tuple[int, int]:
        """Where a flower lands in one of the places."""
        x, y = self.corner(seat, slot)
        return x + 1, y + (self.card_size[1] - 11) // 2

    def bonus_spot(self, seat: int, tile: int) -> tuple[int, int]:
        grid = self._rows[seat].bonuses
        row, column = divmod(tile == MOST_RED, grid.width)
        return grid.x + column * grid.tile_width, grid.y + row * grid.tile_height
