"""Whose turn it is, and each seat's flowers, in a game of Ouch! whose cards are on the table.

Saved as 3 bytes (players, page, whose turn) and then 4 for each seat: its red, blue, purple and white
flowers.
"""

from __future__ import annotations

from games.ouch.cards import COLOURS, score_table
from games.ouch.rules import MAX_PLAYERS, MIN_PLAYERS
from lib.game import leaders

MAX_FLOWERS = 99  # of one colour: what two digits hold, whatever the deck


def fresh(players: int, first: int) -> bytes:
    return bytes((players, 0, first)) + bytes(players * COLOURS)


class Tally:
    PAGES = ("play", "result")
    label = ""  # of its result

    def __init__(self, data: bytes) -> None:
        if not (
            data and MIN_PLAYERS <= data[0] <= MAX_PLAYERS and len(data) == 3 + data[0] * COLOURS
            and data[1] < len(self.PAGES) and data[2] < data[0] and max(data) <= MAX_FLOWERS
        ):  # fmt: skip
            raise ValueError("damaged")
        self.players, self.page, self.seat = data[0], self.PAGES[data[1]], data[2]
        self.flowers = bytearray(data[3:])  # at seat * COLOURS + colour

    def pack(self) -> bytes:
        return bytes((self.players, self.PAGES.index(self.page), self.seat)) + bytes(self.flowers)

    def rematch(self) -> bytes:
        return fresh(self.players, (self.seat + 1) % self.players)

    def points(self) -> list[tuple[int, int, int]]:
        return score_table(
            [list(self.flowers[at : at + COLOURS]) for at in range(0, len(self.flowers), COLOURS)]
        )

    def totals(self) -> list[int]:
        return [sum(points) for points in self.points()]

    def winners(self) -> list[int]:
        return leaders(self.totals())
