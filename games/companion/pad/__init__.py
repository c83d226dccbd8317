"""Dice and a score sheet for any game."""

from __future__ import annotations

from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.pad.screens.dice import DicePage
    from games.companion.pad.screens.resume import Resume
    from games.companion.screens.reopening import ReopeningPad

PAGE_NAMES = ("dice", "scores", "history", "result", "sums")  # a save holds its page's place here
FORMAT_2 = 0x82  # a save's first byte, which in format 1 is the number of players


def is_format_1(saved: bytes | bytearray) -> bool:
    return bool(saved) and saved[0] != FORMAT_2


def _dice() -> type[DicePage]:
    from games.companion.pad.screens.dice import DicePage

    return DicePage


def _resume() -> type[Resume]:
    from games.companion.pad.screens.resume import Resume

    return Resume


def _reopening() -> type[ReopeningPad]:
    from games.companion.screens.reopening import ReopeningPad

    return ReopeningPad


# The card opens straight on the dice: there is nothing to set up first.
MANIFEST = Manifest("pad", "Dice & scores", __name__, _dice, _resume, players=(1, 8), correct=_reopening)
