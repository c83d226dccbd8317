"""The rows of a menu or a set-up."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Row = tuple[int, str, str, str, Callable[..., None]]  # made by `command` or `choice`

FACE = 256  # a row's icon may have this many times a tile of the faces added to it


def command(icon: int, label: str, note: str, run: Callable[[], None]) -> Row:
    """A row that A runs."""
    return icon, label, "", note, run


def choice(icon: int, label: str, value: object, note: str, change: Callable[[int], None]) -> Row:
    """A row with a value. `change` takes the step, 1 or -1."""
    return icon, label, str(value), note, change
