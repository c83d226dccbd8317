"""The dice and the final figures of a game whose sheets are on paper.

The rules' own state decides every reroll and adds the dice. Its garden is never written in.
docs/saves.md has the format.
"""

from __future__ import annotations

import struct

from games.flower_shower.houses import HOUSE_A, REROLL
from games.flower_shower.rules import BONUS_REROLL, DARK, FACE, MAX_PLAYERS, SOLO_REROLLS, FlowerShower
from lib.game import CHANCE, leaders
from lib.saves.store import plain_text

_HEAD, _POINTS, _SIZE = "<7B5sH4s", "<16h", 50
_GARDEN, _TURNS_AT = "<3B16s", 69  # what may follow
_TURN_BYTES, TURNS_KEPT = 8, 60
MAX_TURN = 999
# By category. Wider than any garden needs, yet every total fits the scoring table's four characters.
LIMITS = ((-599, 199), (0, 199), (-199, 0), (-199, 199))


def fresh(players: int, name: str = "", last_turn: int = 0, has_stalks: bool = True) -> bytes:
    """The other arguments describe the garden, if it is known."""
    head = bytes((players, 0, 0, 0, SOLO_REROLLS)) + bytes(7) + b"\x01" + bytes(_SIZE - 13)
    return head + _pack_garden(name, last_turn, has_stalks, 0) * bool(last_turn)


def _pack_garden(name: str, last_turn: int, has_stalks: bool, ahead: int) -> bytes:
    return struct.pack(_GARDEN, last_turn, int(has_stalks), ahead, ("%-16s" % name[:16]).encode())


class Paper:
    PAGES = ("play", "sheet", "result")

    def __init__(self, data: bytes) -> None:
        if len(data) == _SIZE:
            data += _pack_garden("", 0, True, 0)
        if len(data) < _TURNS_AT or (len(data) - _TURNS_AT) % _TURN_BYTES:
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
        self._read_turns(data)

    def _read_turns(self, data: bytes) -> None:
        last_turn, has_stalks, ahead, name = struct.unpack_from(_GARDEN, data, _SIZE)
        self.last_turn: int = last_turn  # 0 where the garden is not known
        self.has_stalks, self.label = bool(has_stalks), plain_text(name).strip()
        split = len(data) - _TURN_BYTES * ahead
        # The turns before the one that is shown, and those that have been rolled after it.
        self.earlier, self.later = data[_TURNS_AT:split], data[split:]
        if split < _TURNS_AT or (len(data) > _TURNS_AT and not self.rolled()):
            raise ValueError("damaged")
        for at in range(_TURNS_AT, len(data), _TURN_BYTES):
            dice = data[at : at + 1 + self.players]
            if not 1 <= min(dice) <= max(dice) <= 6 or data[at + 5] >= self.players:
                raise ValueError("damaged")

    def _bonuses(self) -> int:
        return sum([1 << seat for seat, sheet in enumerate(self.state.sheets) if sheet.in_hand])

    def pack(self) -> bytes:
        state = self.state
        head = struct.pack(
            _HEAD, self.players, self.PAGES.index(self.page), state.active, int(state.may_reroll),
            state.rerolls, self._bonuses(), self.entered, self._this_turn()[:5], self.turn, self.before,
        ) + struct.pack(_POINTS, *self.points)  # fmt: skip
        if not (self.last_turn or self.earlier or self.later):
            return head
        garden = _pack_garden(self.label, self.last_turn, self.has_stalks, len(self.later) // _TURN_BYTES)
        return head + garden + self.earlier + self.later

    def _this_turn(self) -> bytes:
        state = self.state
        rest = bytes((state.active, int(state.may_reroll), self._bonuses()))
        return bytes(state.dice) + bytes(MAX_PLAYERS - self.players) + rest

    def turns(self) -> list[tuple[int, int, bytes]]:
        """Each kept turn's number, the seat with the dark die, and the dice."""
        every = self.earlier + self._this_turn() * self.rolled() + self.later
        first = self.turn - len(self.earlier) // _TURN_BYTES
        return [
            (first + at // _TURN_BYTES, every[at + 5], every[at : at + 1 + self.players])
            for at in range(0, len(every), _TURN_BYTES)
        ]

    def can_go_back(self) -> bool:
        return bool(self.earlier) and self.turn > 1

    def is_last_turn(self) -> bool:
        return self.rolled() and 0 < self.last_turn <= self.turn

    def go(self, step: int) -> None:
        """Show the turn before this one, or the one after it that has been rolled already."""
        now, state = self._this_turn(), self.state
        if step < 0:
            turn, self.earlier = self.earlier[-_TURN_BYTES:], self.earlier[:-_TURN_BYTES]
            self.later = now + self.later
        else:
            turn, self.later = self.later[:_TURN_BYTES], self.later[_TURN_BYTES:]
            self.earlier += now
        self.turn = min(self.turn + step, MAX_TURN)
        state.dice[:] = turn[: 1 + self.players]
        state.active, state.may_reroll = turn[5], bool(turn[6] and state.rerolls)
        self.allow_bonuses(turn[7])
        before = self.earlier[-_TURN_BYTES:] or bytes(_TURN_BYTES)
        self.before = bytes([light and min(12, before[DARK] + light) for light in before[1:5]])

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
            self.earlier = (self.earlier + self._this_turn())[-TURNS_KEPT * _TURN_BYTES :]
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

    def totals(self) -> list[int]:
        return [sum(column) for column in self.columns()]

    def winners(self) -> list[int]:
        return leaders(self.totals())
