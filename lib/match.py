"""A match is a set-up and a list of actions. Saving, undoing and the printed record all use that one log.

Its bytes: flags, the number of seats, one kind for each seat, the length of the game's options, the
options, and then one byte for each action.
"""

from __future__ import annotations

from lib.game import CHANCE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TYPED_DICE, HINTED, NO_ODDS, SET_DICE = 1, 2, 4, 8  # flags; set dice are those of a challenge
HUMAN, EASY, STEADY, BEST = 0, 1, 2, 3  # kinds of seat
_USUAL_LOG_BYTES = 592


def new_log(seats: bytes, options: bytes, flags: int = 0) -> bytes:
    return bytes((flags, len(seats))) + seats + bytes((len(options),)) + options


def read_setup(log: bytes | bytearray) -> tuple[bytes, bytes, int]:
    """A log's seats, its options, and where its actions start. Raises ValueError if it has no set-up."""
    at = 2 + log[1] if len(log) > 2 else 2
    if not 2 < at < len(log) or at + log[at] >= len(log) or max(log[2:at]) > BEST:
        raise ValueError("damaged set-up")
    start = at + 1 + log[at]
    return bytes(log[2:at]), bytes(log[at + 1 : start]), start


class Match:
    """Replays `log` through `rules(players, options)`. A log that breaks them raises ValueError."""

    def __init__(self, rules: Callable[[int, bytes], Any], log: bytes | bytearray) -> None:
        self.seats, self.options, self.start = read_setup(log)
        self.log = bytearray(_USUAL_LOG_BYTES)  # it keeps this capacity, and so is not copied as it grows
        self.log[:] = log
        self.typed = bool(log[0] & TYPED_DICE)
        self.shows_odds = not log[0] & NO_ODDS
        self.hinted = bool(log[0] & HINTED)
        self._rules = rules
        self._replay()

    def _replay(self) -> None:
        self.state = self._rules(len(self.seats), self.options)
        self._undo_to = 0  # where the latest action that a person may take back stands in the log
        for at in range(self.start, len(self.log)):
            self._apply(self.log[at], at)

    def _apply(self, action: int, at: int) -> None:
        actor = self.state.actor
        self.state.apply(action)
        if actor == CHANCE:
            self._undo_to = at if self.typed else 0  # only dice that were typed in can be undone
        elif self.seats[actor] == HUMAN:
            self._undo_to = at

    def play(self, action: int) -> None:
        self._apply(action, len(self.log))
        self.log.append(action)

    def can_undo(self) -> bool:
        return self._undo_to > 0

    def undo(self) -> int:
        """Take back a person's latest action, and the bots' moves since. Returns that action."""
        action = self.log[self._undo_to]
        self.log[self._undo_to :] = b""
        self._replay()
        return action

    def mark_hinted(self) -> None:
        self.log[0] |= HINTED
        self.hinted = True

    def rematch(self, options: bytes) -> bytes:
        """The log of a fresh match, in which everyone has moved up a seat."""
        return new_log(self.seats[1:] + self.seats[:1], options, self.log[0] & ~(HINTED | SET_DICE))
