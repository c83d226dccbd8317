"""What it takes to draw a seat."""

from __future__ import annotations

from lib.ui.colours import INK, RED, SEATS, WHITE
from lib.ui.icons import NONE, badge
from lib.ui.kit import FACE_ART, ICONS, load_art, put, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

    from lib.ui.kit import Art


def face_art(faces: Sequence[int]) -> Art:
    """A table of guests needs none, and tile 0 of the icons is just as blank."""
    return load_art(FACE_ART) if any(faces) else ICONS


def ink_on(seat: int) -> int:
    """The colour that can be read on this seat's."""
    return WHITE if SEATS[seat] == RED else INK


class Portrait:
    """A seat's face, or a guest's number."""

    def __init__(self, group: Group, art: Art, x: int, y: int) -> None:
        self._face, self._number = sprite(group, art, NONE, x, y), sprite(group, ICONS, NONE, x, y)

    def show(self, seat: int, face: int) -> None:
        put(self._face, 0, face)
        put(self._number, 0, NONE if face else badge(seat))
