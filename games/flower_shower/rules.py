"""The rules of Flower Shower. The options of a match are its garden's bytes."""

from __future__ import annotations

from games.flower_shower.garden import LINES, Garden
from games.flower_shower.houses import IGNORE, NUDGE, REROLL
from games.flower_shower.sheet import Sheet
from lib.game import CHANCE, FIRST_OUTCOME, NOBODY, State

MAX_PLAYERS = 4
SOLO_REROLLS = 3
DARK = 0  # dice[DARK] is the dark die, and dice[1 + seat] a seat's light one

# A write is a line, plus at most one of each pair below.
LINE_MASK = 15
IGNORE_LIGHT, IGNORE_DARK = 16, 32
PLUS_ONE, MINUS_ONE = 48, 96
REROLL_LIGHT, REROLL_DARK, BONUS_REROLL = 144, 145, 146
FACE = FIRST_OUTCOME  # chance plays FACE + 1 to FACE + 6, one die at a time


def split_write(action: int) -> tuple[int, int, int]:
    """A write's line, its IGNORE_ part and its _ONE part; 0 stands for no bonus."""
    line = action & LINE_MASK
    ignore = (action - line) % PLUS_ONE
    return line, ignore, action - line - ignore


class FlowerShower(State):
    def __init__(self, players: int, options: bytes | Garden) -> None:
        if not 1 <= players <= MAX_PLAYERS:
            raise ValueError("Flower Shower takes 1 to 4 players")
        self.players = players
        self.garden = options if isinstance(options, Garden) else Garden(options)
        self.sheets = [Sheet(self.garden) for _ in range(players)]
        self.dice = bytearray(1 + players)
        self.turn = 0
        self.active = 0  # holds the dark die
        self.seat = 0  # writes next
        self.actor = CHANCE
        self.due = DARK  # the die that chance rolls next
        self.rolling_all = True  # as opposed to rerolling one
        self.may_reroll = False  # the active seat's reroll
        self.rerolls = SOLO_REROLLS  # counted down only in solo
        self.last_write = -1  # until the next roll: the latest write, and who made it
        self.last_seat = 0

    def copy(self) -> FlowerShower:
        twin = FlowerShower(1, self.garden)
        for name, value in self.__dict__.items():
            setattr(twin, name, value)
        twin.sheets = [sheet.copy() for sheet in self.sheets]
        twin.dice = bytearray(self.dice)
        return twin

    def scores(self) -> list[int]:
        return [sheet.score for sheet in self.sheets]

    def may_spend(self, bonus: int) -> bool:
        """Whether the seat that writes next may use this kind of bonus now."""
        passive = self.seat != self.active or self.players == 1
        return passive and self.sheets[self.seat].in_hand >> bonus & 1 == 1

    def number(self, write: int = 0) -> int:
        """What the next seat would write, given the bonuses in `write`."""
        if write <= LINE_MASK:
            return self.dice[DARK] + self.dice[1 + self.seat]
        _, ignore, nudge = split_write(write)
        dark = 0 if ignore == IGNORE_DARK else self.dice[DARK]
        light = 0 if ignore == IGNORE_LIGHT else self.dice[1 + self.seat]
        return dark + light + (nudge == PLUS_ONE) - (nudge == MINUS_ONE)

    def actions(self) -> list[int]:
        if self.actor < 0:
            return list(range(FACE + 1, FACE + 7)) if self.actor == CHANCE else []
        lines = self.sheets[self.seat].open_lines()
        ignores = (0, IGNORE_LIGHT, IGNORE_DARK) if self.may_spend(IGNORE) else (0,)
        nudges = (0, PLUS_ONE, MINUS_ONE) if self.may_spend(NUDGE) else (0,)
        actions = [nudge + ignore + line for nudge in nudges for ignore in ignores for line in lines]
        if self.may_reroll:
            actions += (REROLL_LIGHT, REROLL_DARK)
        if self.may_spend(REROLL):
            actions.append(BONUS_REROLL)
        return actions

    def apply(self, action: int) -> None:
        if self.actor == CHANCE and FACE < action <= FACE + 6:
            self._land(action - FACE)
        elif self.actor < 0:
            raise ValueError("no seat may act now")
        elif 0 <= action < REROLL_LIGHT:
            self._write(action)
        elif action == BONUS_REROLL and self.may_spend(REROLL):
            self.sheets[self.seat].in_hand &= ~(1 << REROLL)
            self._reroll(1 + self.seat)
        elif REROLL_LIGHT <= action <= REROLL_DARK and self.may_reroll:
            if self.players == 1:
                self.rerolls -= 1
            self._reroll(DARK if action == REROLL_DARK else 1 + self.seat)
        else:
            raise ValueError("that reroll is not allowed now")

    def _reroll(self, die: int) -> None:
        self.actor, self.due, self.may_reroll = CHANCE, die, False

    def _land(self, face: int) -> None:
        self.dice[self.due] = face
        self.last_write = -1
        if self.rolling_all:
            if self.due < self.players:
                self.due += 1
                return
            self.rolling_all = False
            self.may_reroll = self.rerolls > 0
        self.actor = self.seat

    def _write(self, action: int) -> None:
        line, sheet = action & LINE_MASK, self.sheets[self.seat]
        if line >= LINES or not sheet.is_open(line):
            raise ValueError("that line has no empty droplet")
        if action != line:
            _, ignore, nudge = split_write(action)
            if (ignore and not self.may_spend(IGNORE)) or (nudge and not self.may_spend(NUDGE)):
                raise ValueError("that bonus cannot be used now")
            sheet.in_hand &= ~((1 << IGNORE if ignore else 0) | (1 << NUDGE if nudge else 0))
        sheet.write(line, self.number(action))
        self.last_write, self.last_seat, self.may_reroll = action, self.seat, False
        self.actor = self.seat = (self.seat + 1) % self.players
        if self.seat == self.active:
            self.turn += 1
            self.active = self.seat = self.turn % self.players
            self.actor = CHANCE if self.turn < self.garden.turns else NOBODY
            self.due, self.rolling_all = DARK, True
