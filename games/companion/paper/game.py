"""The dice and the final figures of a game whose sheets are on paper. docs/saves.md has the format."""

from __future__ import annotations

import struct

from games.flower_shower.rules import DARK, MAX_PLAYERS, SOLO_REROLLS
from lib.game import leaders
from lib.saves.store import plain_text

_HEAD, _POINTS, _SIZE = "<7B5sH4s", "<16h", 50
_GARDEN, _TURNS_AT = "<3B16s", 69  # what may follow
_TURN_BYTES, TURNS_KEPT, MAX_TURN = 8, 60, 999
# By category. Wider than any garden needs, yet every total fits the scoring table's four characters.
LIMITS = ((-599, 199), (0, 199), (-199, 0), (-199, 199))


def fresh(players: int, name: str = "", last_turn: int = 0, has_stalks: bool = True) -> bytes:
    """The other arguments describe the garden, if it is known."""
    head = bytes((players, 0, 0, 0, SOLO_REROLLS)) + bytes(7) + b"\x01" + bytes(_SIZE - 13)
    return head + _pack_garden(name, last_turn, has_stalks, 0) * bool(last_turn)


def _pack_garden(name: str, last_turn: int, has_stalks: bool, ahead: int) -> bytes:
    return struct.pack(_GARDEN, last_turn, int(has_stalks), ahead, (name + " " * 16).encode())


class Paper:
    """`earlier` has the turns before the one that is shown, and `later` those that are rolled already."""

    PAGES = ("play", "sheet", "result")
    players: int
    last_turn: int  # 0 where the garden is not known

    def __init__(self, data: bytes) -> None:
        data += _pack_garden("", 0, True, 0) * (len(data) == _SIZE)
        if len(data) < _TURNS_AT or (len(data) - _TURNS_AT) % _TURN_BYTES:
            raise ValueError("damaged")
        self.players, page, active, may_reroll, self.rerolls, bonuses, self.entered = data[:7]
        dice, self.turn, self.before = struct.unpack_from(_HEAD, data)[7:]
        self.points: list[int] = list(struct.unpack_from(_POINTS, data, _SIZE - 32))
        self.last_turn, has_stalks, ahead, name = struct.unpack_from(_GARDEN, data, _SIZE)
        split = len(data) - _TURN_BYTES * ahead
        self.earlier, self.later = data[_TURNS_AT:split], data[split:]
        self._take_up(dice + bytes((active, may_reroll, bonuses)))
        if not (
            0 < self.players <= MAX_PLAYERS and page < len(self.PAGES) and active < self.players
            and may_reroll <= self.rerolls <= SOLO_REROLLS and self.entered <= self.players * len(LIMITS)
            and 1 <= self.turn <= MAX_TURN and max(self.before) <= 12 and split >= _TURNS_AT
            and (self.rolled() or (len(data) == _TURNS_AT and not any(self.dice)))
            and all(seat < self.players and 0 < min(dice) <= max(dice) < 7 for _n, seat, dice in self.turns())
            and all(LIMITS[at % 4][0] <= value <= LIMITS[at % 4][1] for at, value in enumerate(self.points))
        ):  # fmt: skip
            raise ValueError("damaged")
        self.page, self.has_stalks, self.label = self.PAGES[page], bool(has_stalks), plain_text(name).strip()

    def _take_up(self, turn: bytes) -> None:
        """`bonuses` has a bit for each seat that has not used a bonus reroll in this turn."""
        self.dice, self.active, self.bonuses = bytearray(turn[: 1 + self.players]), turn[5], turn[7]
        self.may_reroll = bool(turn[6] and self.rerolls)

    def _this_turn(self) -> bytes:
        rest = bytes((self.active, int(self.may_reroll), self.bonuses % (1 << self.players)))
        return bytes(self.dice) + bytes(MAX_PLAYERS - self.players) + rest

    def pack(self) -> bytes:
        turn = self._this_turn()
        head = struct.pack(
            _HEAD, self.players, self.PAGES.index(self.page), self.active, turn[6], self.rerolls, turn[7],
            self.entered, turn[:5], self.turn, self.before,
        ) + struct.pack(_POINTS, *self.points)  # fmt: skip
        garden = _pack_garden(self.label, self.last_turn, self.has_stalks, len(self.later) // _TURN_BYTES)
        return head + garden * bool(self.last_turn or self.earlier or self.later) + self.earlier + self.later

    def rematch(self) -> bytes:
        return fresh(self.players, self.label, self.last_turn, self.has_stalks)

    def turns(self) -> list[tuple[int, int, bytes]]:
        """Each kept turn's number, the seat with the dark die, and the dice."""
        every = self.earlier + self._this_turn() * self.rolled() + self.later
        first = self.turn - len(self.earlier) // _TURN_BYTES
        return [
            (first + at // _TURN_BYTES, every[at + 5], every[at : at + 1 + self.players])
            for at in range(0, len(every), _TURN_BYTES)
        ]

    def rolled(self) -> bool:
        return self.dice[DARK] > 0

    def is_last_turn(self) -> bool:
        return self.rolled() and 0 < self.last_turn <= self.turn

    def go(self, step: int) -> None:
        """Show the turn before this one, or the one after it."""
        every, at = self.earlier + self._this_turn() + self.later, len(self.earlier) + step * _TURN_BYTES
        self.earlier, self.later = every[:at][-TURNS_KEPT * _TURN_BYTES :], every[at + _TURN_BYTES :]
        self._take_up(every[at : at + _TURN_BYTES])
        self.turn, before = min(self.turn + step, MAX_TURN), self.earlier[-_TURN_BYTES:] or bytes(_TURN_BYTES)
        self.before = bytes([light and min(12, before[DARK] + light) for light in before[1:5]])

    def roll(self, faces: list[int]) -> None:
        """Start a turn with the dark die's face and each seat's. Only the paper knows who has a bonus."""
        active = (self.active + self.rolled()) % self.players
        turn = bytes(faces + [0] * (MAX_PLAYERS - self.players) + [active, 1, 255])
        if self.rolled():
            self.later = turn
            self.go(1)
        else:
            self._take_up(turn)

    def can_reroll(self, die: int, is_bonus: bool) -> bool:
        return self.bonuses >> (die - 1) & 1 == 1 if is_bonus else self.may_reroll

    def reroll(self, die: int, is_bonus: bool, face: int) -> None:
        """The active seat's own comes before any bonus, and alone it has only a few."""
        self.dice[die], self.may_reroll = face, False
        if is_bonus:
            self.bonuses &= ~(1 << (die - 1))
        elif self.players == 1:
            self.rerolls -= 1

    def columns(self) -> list[list[int]]:
        """Each seat's points by category."""
        return [self.points[seat * 4 : seat * 4 + 4] for seat in range(self.players)]

    def totals(self) -> list[int]:
        return [sum(column) for column in self.columns()]

    def winners(self) -> list[int]:
        return leaders(self.totals())
