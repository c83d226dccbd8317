"""The card that hands the device on."""

from __future__ import annotations

from lib.play.seat_look import Portrait
from lib.ui.colours import INK, SEATS
from lib.ui.fonts import BIG
from lib.ui.kit import CENTRED, ICONS, Text, layer, recolour, rect, redraw_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.ui.kit import Art


class Handover:
    """A card in the colour of the seat that comes next, with its picture large, its name and its task."""

    def __init__(
        self, group: Group, x: int, y: int, width: int, height: int, scale: int, faces: Art = ICONS
    ) -> None:
        self.group = card = layer(group, 0, y)
        self._edge, self._paper = rect(card, INK, 0, 0, 1, height), rect(card, INK, 0, 1, 1, height - 2)
        top = (height - 11 * scale - 21) // 2
        self.portrait = Portrait(layer(card, -6 * scale, top, scale), faces, 0, 0)
        top += 11 * scale
        self._name = Text(card, -24, top, width=8, align=CENTRED, font=BIG)
        self._task = Text(card, -25, top + 11, width=10, align=CENTRED)
        self.span(x, width)
        card.hidden = True

    def span(self, x: int, width: int) -> None:
        """Move the card sideways, and stretch it."""
        self.group.x = x + width // 2
        self._edge.x, self._edge.width = -(width // 2), width
        self._paper.x, self._paper.width = 1 - width // 2, width - 2

    def show(self, seat: int, name: str, task: str, face: int = 0) -> None:
        recolour(self._paper, SEATS[seat])
        self.portrait.show(seat, face)
        self._name.show(name)
        self._task.show(task)
        self._reveal(True)

    def hide(self) -> None:
        self._reveal(False)

    def _reveal(self, visible: bool) -> None:
        if self.group.hidden == visible:
            self.group.hidden = not visible
            redraw_all()  # so much changes with it that one whole frame is less
