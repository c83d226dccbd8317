"""The whole pad: its rules, whose turn it is, the dice and the sheet. docs/saves.md has the format."""

from __future__ import annotations

import struct

from games.companion.pad import FORMAT_2, PAGE_NAMES
from games.companion.pad.rolling import tray
from games.companion.pad.rolling.handful import NO_DICE, handful
from games.companion.pad.scoring import house_rules, sheet
from games.companion.pad.scoring.house_rules import DOWN_TO_ZERO, HIGHEST, Rules, unpack_rules
from lib.game import leaders

_HEAD, _RULES_AT = "<7BHhH", 13
_TRAY_AT = _RULES_AT + house_rules.SIZE


def fresh(players: int, rules: Rules, first: int = 0, has_begun: bool = True) -> bytes:
    has_dice = rules.dice != NO_DICE
    page = ScorePad.PAGES.index("dice" if has_dice or not has_begun else "scores")
    head = struct.pack(_HEAD, FORMAT_2, players, page, first, first, first, int(has_begun), 1, 0, 0)
    dice = tray.fresh(rules.dice if has_dice else handful(2, 6))
    return head + rules.pack() + dice + sheet.fresh(players, rules.start)


class ScorePad:
    """With nothing saved it is two dice, and a blank sheet for two."""

    PAGES = PAGE_NAMES

    players: int
    seat: int
    first: int  # begins each round
    dealer: int
    has_begun: int  # as a game; dice alone leave nothing to continue
    round: int
    pot: int  # the turn's total, when luck is pushed
    leaves: int  # torn off the sheet so far

    def __init__(self, data: bytes) -> None:
        data = data or fresh(2, Rules(), 0, False)
        if data[0] != FORMAT_2:
            raise ValueError("damaged")
        self.rules = unpack_rules(data[_RULES_AT:_TRAY_AT])
        self.tray = tray.Tray(data[_TRAY_AT:])
        self.counts_down = self.rules.goal == DOWN_TO_ZERO
        self.sheet = sheet.Sheet(data[_TRAY_AT + self.tray.size :], self.counts_down)
        head = struct.unpack_from(_HEAD, data)
        self.players, page, self.seat, self.first, self.dealer = head[1:6]
        self.has_begun, self.round, self.pot, self.leaves = head[6:]
        if not (
            max(self.seat, self.first, self.dealer) < self.players <= self.sheet.columns
            and page < len(self.PAGES) and self.has_begun <= 1 <= self.round <= sheet.MOST_ROUND
            and abs(self.pot) <= sheet.MOST_CELL
        ):  # fmt: skip
            raise ValueError("damaged")
        self.page, self.label = self.PAGES[page], self.rules.name
        self.lowest_wins = self.rules.goal != HIGHEST

    def pack(self) -> bytes:
        head = struct.pack(
            _HEAD, FORMAT_2, self.players, self.PAGES.index(self.page), self.seat, self.first, self.dealer,
            self.has_begun, self.round, self.pot, self.leaves,
        )  # fmt: skip
        return b"".join([head, self.rules.pack(), self.tray.pack(), self.sheet.pack()])

    def score(self, points: int) -> None:
        self.sheet.write(self.round, self.seat, points)
        self.pass_turn()

    def tear_off(self) -> bytes:
        self.leaves = min(self.leaves + 1, 0xFFFF)
        return self.sheet.tear_off()

    def pass_turn(self) -> None:
        self.seat, self.has_begun, self.pot = (self.seat + 1) % self.players, 1, 0
        self.tray.take(self.tray.dice)
        self.tray.turn_rolls = 0
        if self.seat == self.first:
            self.change_round(1)
            self.dealer = (self.dealer + 1) % self.players

    def change_round(self, step: int) -> None:
        self.round = min(max(1, self.round + step), sheet.MOST_ROUND)

    def change_players(self, step: int) -> None:
        self.players = players = (self.players - 1 + step) % sheet.SEATS + 1
        self.sheet.widen(players)
        self.seat, self.first, self.dealer = [
            seat if seat < players else 0 for seat in (self.seat, self.first, self.dealer)
        ]

    def totals(self) -> list[int]:
        return self.sheet.totals[: self.players]

    def is_over(self) -> bool:
        """A target ends the game only with its round, so that everyone has had as many turns."""
        rules, totals = self.rules, self.totals()
        if 0 < rules.rounds < self.round:
            return True
        if self.counts_down:
            return 0 in totals
        is_reached = (
            max(totals) >= rules.target if rules.target > rules.start else min(totals) <= rules.target
        )
        return rules.target != 0 and is_reached and self.seat == self.first and self.round > 1

    def winners(self) -> list[int]:
        return leaders([-total if self.lowest_wins else total for total in self.totals()])
