"""Everyone's cards and score, in rows below the table. The row of the seat in play is lit and large."""

from __future__ import annotations

from games.ouch.rules import FULL_HAND
from games.ouch.views.pictures import COLLECTED, FREE_SLOT, LAST_SLOT, collected_tile
from lib.play.seat_look import Portrait
from lib.ui.colours import INK, NAVY, SEATS, WHITE
from lib.ui.kit import FLUSH_RIGHT, LEGEND_Y, WIDTH, Text, layer, load_art, place, put, recolour, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

    from lib.ui.kit import Art

TOP = 66
_CARDS_X, _ALL_LARGE = 19, 3  # with more seats than that, those that wait have small cards


class _Row:
    def __init__(self, group: Group, cards: Art, faces: Art | None) -> None:
        self.group = row = layer(group)
        self.height, middle = cards[2], (cards[2] - 9) // 2
        self._number = Text(row, 1, middle, width=1)
        self._portrait = Portrait(row, faces, 6, 2) if faces else None
        self._cards = sprite(row, cards, FREE_SLOT, _CARDS_X, 0, FULL_HAND)
        self._score = Text(row, WIDTH - 12, middle, width=2, align=FLUSH_RIGHT)

    def show(self, seat: int, face: int, hand: list[int], score: str, is_lit: bool) -> None:
        self._number.show(str(seat + 1) if face or not self._portrait else "")
        self._number.tint(INK if is_lit else SEATS[seat])
        if self._portrait:
            self._portrait.show(seat, face)
        for at, card in enumerate(sorted(hand)):
            put(self._cards, at, collected_tile(card))
        for at in range(len(hand), FULL_HAND):
            put(self._cards, at, FREE_SLOT if at + 1 < FULL_HAND else LAST_SLOT)
        self._score.show(score)
        self._score.tint(INK if is_lit else WHITE)


class Collections:
    def __init__(self, group: Group, faces: list[int], art: Art) -> None:
        self._faces, players = faces, len(faces)
        rect(group, NAVY, 0, TOP, WIDTH, LEGEND_Y - TOP)
        self._light = rect(group, NAVY, 0, TOP, 1, 1)
        large = players if players <= _ALL_LARGE else 1
        self.rows = [_Row(group, COLLECTED, art) for _ in range(large)]
        if large < players:
            small = load_art("/games/ouch/art/collected_small")
            self.rows += [_Row(group, small, None) for _ in range(players - 1)]
        self._spare = (LEGEND_Y - TOP - sum([row.height for row in self.rows])) // players
        self._lit = 0

    def _row(self, seat: int) -> _Row:
        moves = len(self.rows) > _ALL_LARGE and seat <= self._lit
        return self.rows[seat if not moves else 0 if seat == self._lit else seat + 1]

    def show(self, hands: list[list[int]], lit: int, scores: Sequence[int] = ()) -> None:
        self._lit, y = lit, TOP
        for seat, hand in enumerate(hands):
            row = self._row(seat)
            row.group.y = y + self._spare // 2
            row.show(seat, self._faces[seat], hand, str(scores[seat]) if scores else "", seat == lit)
            if seat == lit:
                recolour(self._light, SEATS[seat])
                place(self._light, 0, y, WIDTH, row.height + self._spare)
            y += row.height + self._spare

    def spot(self, seat: int, slot: int) -> tuple[int, int]:
        """The corner of one of a seat's eight places."""
        return _CARDS_X + 16 * slot, self._row(seat).group.y
