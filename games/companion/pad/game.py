"""A pad of format 1, which upgrade.py reads: the seats and the round, the dice and the points.

Saved as 7 bytes (players; page; whose turn; who starts a round; 1 if the lowest total wins; the round, in
2 bytes, little-endian), then the cup and then the ledger. With nothing saved it is a fresh pad for two.
"""

from __future__ import annotations

import struct

from games.companion.pad import MANIFEST, cup, ledger
from lib.game import leaders

_HEAD, _CUP_AT = "<5BH", 7
_FRESH = struct.pack(_HEAD, 2, 0, 0, 0, 0, 1) + cup.FRESH + ledger.FRESH


class Pad:
    KEY, PACKAGE = MANIFEST.key, MANIFEST.package
    PAGES = ("dice", "play", "history", "result")

    players: int
    seat: int

    def __init__(self, data: bytes) -> None:
        data = data or _FRESH
        self.cup = cup.Cup(data[_CUP_AT : _CUP_AT + cup.SIZE])
        self.ledger = ledger.Ledger(data[_CUP_AT + cup.SIZE :])
        self.players, page, self.seat, self.first, self.lowest_wins, self.round = struct.unpack_from(
            _HEAD, data
        )
        if not (
            max(self.seat, self.first) < self.players <= ledger.SEATS and page < len(self.PAGES)
            and self.lowest_wins <= 1 <= self.round <= ledger.MAX_ROUND
        ):  # fmt: skip
            raise ValueError("damaged")
        self.page = self.PAGES[page]

    def pack(self) -> bytes:
        page = self.PAGES.index(self.page)
        head = struct.pack(_HEAD, self.players, page, self.seat, self.first, self.lowest_wins, self.round)
        return head + self.cup.pack() + self.ledger.pack()

    def pass_turn(self) -> None:
        self.seat = (self.seat + 1) % self.players
        self.cup.held = 0
        if self.seat == self.first:
            self.change_round(1)

    def change_round(self, step: int) -> None:
        self.round = min(max(1, self.round + step), ledger.MAX_ROUND)

    def change_players(self, step: int) -> None:
        """A seat that leaves keeps its points, and has them again if it comes back."""
        self.players = (self.players - 1 + step) % ledger.SEATS + 1
        self.seat = self.seat if self.seat < self.players else 0
        self.first = self.first if self.first < self.players else 0

    def clear(self) -> None:
        """A new game for the same seats and dice."""
        self.ledger = ledger.Ledger(ledger.FRESH)
        self.seat, self.round, self.cup.held = self.first, 1, 0

    def is_scoring(self) -> bool:
        return any(self.ledger.totals) or (self.round, self.seat) != (1, self.first)

    def winners(self) -> list[int]:
        return leaders(
            [-total if self.lowest_wins else total for total in self.ledger.totals[: self.players]]
        )
