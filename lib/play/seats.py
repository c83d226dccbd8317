"""Who is playing: a seat's picture, the bar of seats and scores, and the card that hands the device on."""

from __future__ import annotations

from lib.play.seat_look import Portrait as Portrait
from lib.play.seat_look import face_art as face_art
from lib.ui.colours import INK, NAVY, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.icons import DARK_DIE, NONE, SEAT
from lib.ui.kit import (
    CENTRED,
    ICONS,
    WIDTH,
    Text,
    layer,
    place,
    put,
    recolour,
    rect,
    redraw_all,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.saves.store import Store
    from lib.ui.kit import Art

BAR_HEIGHT = 11


def seat_names(store: Store, seats: bytes) -> list[str]:
    from lib.people.seating import Seating

    return Seating(store, seats).names


class SeatBar:
    """Each seat's badge and score. One seat is lit in its colour, and named if there is room."""

    def __init__(self, group: Group, players: int) -> None:
        rect(group, NAVY, 0, 0, WIDTH, BAR_HEIGHT)
        self._light = rect(group, NAVY, 0, 0, 1, BAR_HEIGHT)
        self._tabs = [
            (sprite(group, ICONS, SEAT + seat, 0, 0), Text(group, 0, 1, width=14)) for seat in range(players)
        ]
        self._die = sprite(group, ICONS, NONE, 0, 0)

    def show(self, current: int, scores: list[int], dark_die: int = -1, name: str = "") -> None:
        words = [str(score) for score in scores]
        spare = WIDTH - 12 * len(words) - 5 * len("".join(words)) - 9 * (dark_die >= 0)
        if name and spare >= 5 * len(name) + 10:
            words[current] = name + ": " + words[current]
            spare -= 5 * len(name) + 10
        x = 0
        for seat, (number, text) in enumerate(self._tabs):
            width = 12 + 5 * len(words[seat]) + 9 * (seat == dark_die) + spare // len(words)
            number.x, text.x = x, x + 12 + (spare > 15)
            text.tint(INK if seat == current else WHITE)
            text.show(words[seat])
            if seat == current:
                recolour(self._light, SEATS[seat])
                place(self._light, x, 0, width, BAR_HEIGHT)
            x += width
            if seat == dark_die:
                self._die.x = x - 10
        put(self._die, 0, NONE if dark_die < 0 else DARK_DIE)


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
