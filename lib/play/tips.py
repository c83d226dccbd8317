"""One line about each thing in a game, the first time that it matters. They are the lines of its tips.txt."""

from __future__ import annotations

from lib.languages import pgettext

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.saves.store import Store

_PIECE = 60  # bytes


def line_of(path: str, number: int) -> str:
    """Translated. Words that are seldom needed stay on the drive."""
    line = b""
    with open(path, "rb") as file:
        while number >= 0 and (piece := file.read(_PIECE)):  # `readline` would fetch a byte at a time
            parts = piece.split(b"\n")
            if number < len(parts):
                line += parts[number]
            number -= len(parts) - 1
    return pgettext(path, line.decode().strip())


def next_tip(store: Store, game: Manifest, due: tuple[object, ...]) -> str:
    """The first tip that is due and has not been given on this device. `due` has a truth for each line."""
    key = game.key + "-tips"
    given = bytes(store.get(key))
    for line in range(len(due)):
        if due[line] and bytes((line,)) not in given:
            store.put(key, given + bytes((line,)))
            return line_of(game.file("teaching/tips.txt"), line)
    return ""
