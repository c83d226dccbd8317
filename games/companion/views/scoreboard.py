"""Every seat's total, as large as the number of seats allows, on the seat's colour."""

from __future__ import annotations

from games.companion.views.fitted import Fitted
from games.companion.views.seat_tag import TAG_WIDTH, SeatTag
from lib.play.seat_look import face_art, ink_on
from lib.ui.colours import INK, SEATS
from lib.ui.kit import WIDTH, Text, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


class Scoreboard:
    def __init__(self, group: Group, names: list[str], faces: list[int], top: int, bottom: int) -> None:
        players, art = len(names), face_art(faces)
        columns = 1 if players < 3 and bottom - top > 100 else min(2, players)
        rows = (players + columns - 1) // columns
        width, height = WIDTH // columns, (bottom - top) // rows
        rect(group, INK, 0, top, WIDTH, bottom - top)
        self._totals = []
        for seat, name in enumerate(names):
            x, y = seat % columns * width, top + seat // columns * height + 1
            rect(group, SEATS[seat], x, y, width - (x + width < WIDTH), height - 1)
            if height > 36:  # the name above the total
                SeatTag(group, art, x + 1, y + 1).show(seat, faces[seat])
                Text(group, x + 3 + TAG_WIDTH, y + 2, name, colour=ink_on(seat))
                self._totals.append(Fitted(group, x + 1, y + 12, width - 3, height - 15))
            else:
                is_tall = height > 23
                SeatTag(group, art, x + 1, y + (height - 12 - 11 * is_tall) // 2, is_tall).show(
                    seat, faces[seat]
                )
                left = 2 + (12 if is_tall else TAG_WIDTH)
                self._totals.append(Fitted(group, x + left, y + 1, width - left - 2, height - 3))

    def show(self, totals: list[int]) -> None:
        longest = max([len(str(total)) for total in totals])
        for seat, total in enumerate(totals):
            self._totals[seat].show(str(total), longest, ink_on(seat))
