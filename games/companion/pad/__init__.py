"""Dice and a score sheet for any game."""

from __future__ import annotations

from lib.manifest import Manifest
from lib.route import route

PAGE_NAMES = ("dice", "scores", "history", "result", "sums")  # a save holds its page's place here
FORMAT_2 = 0x82  # a save's first byte, which in format 1 is the number of players


def is_format_1(saved: bytes | bytearray) -> bool:
    return bool(saved) and saved[0] != FORMAT_2


# The card opens straight on the dice: there is nothing to set up first.
MANIFEST = Manifest(
    "pad",
    "Dice & scores",
    __name__,
    setup=route("games.companion.pad.routes.open_dice"),
    play=route("games.companion.pad.routes.open_page"),
    correct=route("games.companion.pad.screens.history.History"),
    players=(1, 8),
)
