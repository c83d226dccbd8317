"""The cursor of most screens. The board spends 300 instructions on each pixel, so it is only an outline."""

from __future__ import annotations

from lib.ui.colours import RED
from lib.ui.kit import layer, place, rect, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class Frame:
    def __init__(self, group: Group, colour: int = RED, thickness: int = 2) -> None:
        self._group, self._thickness = layer(group), thickness
        self._sides = [rect(self._group, colour, 0, 0, 1, 1) for _ in range(4)]

    def around(self, x: int, y: int, width: int, height: int) -> None:
        """Show it just outside this area."""
        top, bottom, left, right = self._sides
        thick = self._thickness
        place(top, x - thick, y - thick, width + 2 * thick, thick)
        place(bottom, x - thick, y + height, width + 2 * thick, thick)
        place(left, x - thick, y, thick, height)
        place(right, x + width, y, thick, height)
        reveal(self._group, True)

    def hide(self) -> None:
        reveal(self._group, False)
