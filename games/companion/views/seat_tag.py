"""A seat's number with its person's face beside it."""

from __future__ import annotations

from lib.ui.icons import NONE, badge
from lib.ui.kit import ICONS, put, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.ui.kit import Art

TAG_WIDTH = 25


class SeatTag:
    def __init__(self, group: Group, faces: Art, x: int, y: int, is_upright: bool = False) -> None:
        self._number = sprite(group, ICONS, NONE, x, y)
        self._face = sprite(group, faces, NONE, x + 13 * (not is_upright), y + 12 * is_upright)

    def show(self, seat: int, face: int) -> None:
        put(self._number, 0, badge(seat))
        put(self._face, 0, face)
