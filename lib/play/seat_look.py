"""What it takes to draw a seat."""

from __future__ import annotations

from lib.people.faces import FACE_ART
from lib.ui.colours import INK, RED, SEATS, WHITE
from lib.ui.kit import ICONS, load_art

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.ui.kit import Art


def face_art(faces: Sequence[int]) -> Art:
    """A table of guests needs none, and tile 0 of the icons is just as blank."""
    return load_art(FACE_ART) if any(faces) else ICONS


def ink_on(seat: int) -> int:
    """The colour that can be read on this seat's."""
    return WHITE if SEATS[seat] == RED else INK
