"""Who is playing: the bar of seats and scores, and the card that hands the device on."""

from __future__ import annotations

from lib.ui.colours import INK, NAVY, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.icons import DARK_DIE, SEAT
from lib.ui.kit import CENTRED, ICONS, WIDTH, Text, layer, put, recolour, rect, redraw_all, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.saves.store import Store

BAR_HEIGHT = 11


def seat_name(store: Store, seat: int, kind: int) -> str:
    return f"Bot {seat + 1}" if kind else store.seat_name(seat)


def seat_names(store: Store, seats: bytes) -> list[str]:
    return [seat_name(store, seat, kind) for seat, kind in enumerate(seats)]


class SeatBar:
    """Each seat's badge and score, in words where there is room. One seat is lit in its colour."""

    def __init__(self, group: Group, players: int) -> None:
        self._pitch = pitch = WIDTH // players
        self._unit = " points" if players < 3 else ""
        self._chips = []
        for seat in range(players):
            x = seat * pitch
            chip = rect(group, NAVY, x, 0, pitch - 1, BAR_HEIGHT)
            sprite(group, ICONS, SEAT + seat, x, 0)
            text = Text(group, x + 11, 1, width=min(12, (pitch - 11) // 5))
            self._chips.append((chip, text))
        self._die = sprite(group, ICONS, DARK_DIE, 0, 0)

    def show(self, current: int, scores: list[int], dark_die: int = -1) -> None:
        for seat, (chip, text) in enumerate(self._chips):
            recolour(chip, SEATS[seat] if seat == current else NAVY)
            text.tint(INK if seat == current else WHITE)
            score = str(scores[seat])
            # Four characters need the gap after the badge too, to leave room for the dark die.
            text.show(" " * (len(score) < 4) + score + (self._unit[:-1] if score == "1" else self._unit))
        reveal(self._die, dark_die >= 0)
        self._die.x = max(0, (dark_die + 1) * self._pitch - 10)


class Handover:
    """A card in the colour of the seat that comes next, with its number large, its name and its task."""

    def __init__(self, group: Group, x: int, y: int, width: int, height: int, scale: int) -> None:
        self.group = card = layer(group, 0, y)
        self._edge, self._paper = rect(card, INK, 0, 0, 1, height), rect(card, INK, 0, 1, 1, height - 2)
        top = (height - 11 * scale - 21) // 2
        self._badge = sprite(layer(card, -6 * scale, top, scale), ICONS, SEAT, 0, 0)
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

    def show(self, seat: int, name: str, task: str) -> None:
        recolour(self._paper, SEATS[seat])
        put(self._badge, 0, SEAT + seat)
        self._name.show(name)
        self._task.show(task)
        self._reveal(True)

    def hide(self) -> None:
        self._reveal(False)

    def _reveal(self, visible: bool) -> None:
        if self.group.hidden == visible:
            self.group.hidden = not visible
            redraw_all()  # so much changes with it that one whole frame is less
