"""Who is playing: a seat's picture, the bar of seats and scores, and the card that hands the device on."""

from __future__ import annotations

from lib.play.handover import Handover as Handover
from lib.play.seat_look import Portrait as Portrait
from lib.play.seat_look import face_art as face_art
from lib.ui.colours import INK, NAVY, SEATS, WHITE
from lib.ui.icons import DARK_DIE, NONE, SEAT
from lib.ui.kit import (
    BAR_HEIGHT,
    ICONS,
    WIDTH,
    Text,
    place,
    put,
    recolour,
    rect,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


_DIE_WIDTH = 11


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
        spare = WIDTH - 12 * len(words) - 5 * len("".join(words)) - _DIE_WIDTH * (dark_die >= 0)
        if name and spare >= 5 * len(name) + 10:
            words[current] = name + ": " + words[current]
            spare -= 5 * len(name) + 10
        x = 0
        for seat, (number, text) in enumerate(self._tabs):
            die = _DIE_WIDTH * (seat == dark_die)  # between its holder's badge and score
            width = 12 + die + 5 * len(words[seat]) + spare // len(words)
            number.x, text.x = x, x + 12 + die + (spare > 15)
            if die:
                self._die.x = x + 12
            text.tint(INK if seat == current else WHITE)
            text.show(words[seat])
            if seat == current:
                recolour(self._light, SEATS[seat])
                place(self._light, x, 0, width, BAR_HEIGHT)
            x += width
        put(self._die, 0, NONE if dark_die < 0 else DARK_DIE)
