"""The dice and the final figures of a game whose sheets are on paper.

The rules' own state decides every reroll and adds the dice. Its garden is never written in.

Saved as 50 bytes: players; page; the dark die's holder; whether it may reroll; solo rerolls left; one bit
for each seat that may use a bonus reroll; how many figures have been entered; the dark die and four light
ones (0 before the first roll); the turn (2 bytes); the four seats' totals in the turn before; and the
four seats' points in four categories (2 bytes each, signed). All little-endian.
"""

from __future__ import annotations

import struct

from games.companion.paper import MANIFEST
from games.flower_shower.garden import HOUSE_A, REROLL
from games.flower_shower.rules import BONUS_REROLL, DARK, FACE, MAX_PLAYERS, SOLO_REROLLS, FlowerShower
from lib.game import CHANCE, leaders

_HEAD, _POINTS, _SIZE = "<7B5sH4s", "<16h", 50
MAX_TURN = 999
# By category. Wider than any garden needs, yet every total fits the scoring table's four characters.
LIMITS = ((-599, 199), (0, 199), (-199, 0), (-199, 199))


def fresh(players: int) -> bytes:
    return bytes((players, 0, 0, 0, SOLO_REROLLS)) + bytes(7) + b"\x01" + bytes(_SIZE - 13)


class Paper:
    KEY, PACKAGE = MANIFEST.key, MANIFEST.package
    PAGES = ("play", "sheet", "result")

    def __init__(self, data: bytes) -> None:
        if len(data) != _SIZE:
            raise ValueError("damaged")
        players, page, active, may_reroll, rerolls, bonuses, entered, dice, turn, before = struct.unpack_from(
            _HEAD, data
        )
        self.state = state = FlowerShower(players, HOUSE_A)
        self.points: list[int] = list(struct.unpack_from(_POINTS, data, _SIZE - 32))
        dice = dice[: 1 + players]
        if not (
            page < len(self.PAGES) and active < players and may_reroll <= rerolls <= SOLO_REROLLS
            and entered <= players * len(LIMITS) and 1 <= turn <= MAX_TURN and max(before) <= 12
            and max(dice) <= (6 if min(dice) else 0)
            and all(LIMITS[at % 4][0] <= value <= LIMITS[at % 4][1] for at, value in enumerate(self.points))
        ):  # fmt: skip
            raise ValueError("damaged")
        self.players: int = players
        self.page, self.entered, self.turn, self.before = self.PAGES[page], entered, turn, before
        state.active, state.may_reroll, state.rerolls = active, bool(may_reroll), rerolls
        state.dice[:] = dice
        state.rolling_all = False
        self.allow_bonuses(bonuses)

    def pack(self) -> bytes:
        state = self.state
        bonuses = sum(1 << seat for seat, sheet in enumerate(state.sheets) if sheet.in_hand)
        return struct.pack(
            _HEAD, self.players, self.PAGES.index(self.page), state.active, int(state.may_reroll),
            state.rerolls, bonuses, self.entered, bytes(state.dice) + bytes(MAX_PLAYERS - self.players),
            self.turn, self.before,
        ) + struct.pack(_POINTS, *self.points)  # fmt: skip

    def allow_bonuses(self, seats: int) -> None:
        for seat, sheet in enumerate(self.state.sheets):
            sheet.in_hand = (seats >> seat & 1) << REROLL

    def rolled(self) -> bool:
        return self.state.dice[DARK] > 0

    def total(self, seat: int) -> int:
        self.state.seat = seat
        return self.state.number()

    def roll(self, faces: list[int]) -> None:
        """Start the next turn with these faces: the dark die's, then each seat's."""
        state = self.state
        if self.rolled():
            self.before = bytes(self.total(seat) if seat < self.players else 0 for seat in range(MAX_PLAYERS))
            self.turn = min(self.turn + 1, MAX_TURN)
            state.active = (state.active + 1) % self.players
        state.actor, state.due, state.rolling_all = CHANCE, DARK, True
        for face in faces:
            state.apply(FACE + face)
        self.allow_bonuses(255)  # only the paper knows who has won one

    def may_reroll(self, seat: int, action: int) -> bool:
        self.state.seat = seat
        return self.state.may_spend(REROLL) if action == BONUS_REROLL else self.state.may_reroll

    def reroll(self, seat: int, action: int, face: int) -> None:
        self.state.actor = self.state.seat = seat
        self.state.apply(action)
        self.state.apply(FACE + face)

    def columns(self) -> list[list[int]]:
        """Each seat's points by category."""
        return [self.points[seat * 4 : seat * 4 + 4] for seat in range(self.players)]

    def winners(self) -> list[int]:
        return leaders([sum(column) for column in self.columns()])
