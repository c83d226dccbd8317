"""The dice of a challenge. Each turn has five, used or not, so no choice can shift a later roll."""

from __future__ import annotations

from games.flower_shower.rules import REROLL_LIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.rules import FlowerShower

THROWS = 5  # dark, light, and the three rerolls in the order of their actions
_WORD = 0xFFFFFFFF


def _mix(word: int) -> int:
    """Every bit of a 32-bit word changes about half the bits of the result."""
    word = (word ^ word >> 16) * 0x85EBCA6B & _WORD
    word = (word ^ word >> 13) * 0xC2B2AE35 & _WORD
    return word ^ word >> 16


def face(number: int, turn: int, throw: int) -> int:
    """From 1 to 6. `turn` and `throw` count from 0."""
    return _mix(_mix(number) ^ _mix(THROWS * turn + throw + 1)) % 6 + 1


def face_due(number: int, state: FlowerShower, latest_action: int) -> int:
    """For a solo game in which chance acts next."""
    return face(number, state.turn, state.due if state.rolling_all else 2 + latest_action - REROLL_LIGHT)
