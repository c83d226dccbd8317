"""Every seat's total, as large as the number of seats allows, on the seat's colour."""

from __future__ import annotations

from games.companion.views.figures import Fitted
from games.companion.views.seat_tag import TAG_WIDTH, SeatTag
from lib.play.seat_look import face_art, ink_on
from lib.ui.colours import INK, SEATS
from lib.ui.kit import WIDTH, Text, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group


def draw_totals(
    group: Group, names: list[str], faces: list[int], totals: list[int], top: int, end: int
) -> None:
    players, art, longest = len(names), face_art(faces), max([len(str(total)) for total in totals])
    columns = 1 if players < 3 and end - top > 100 else min(2, players)
    width, height = WIDTH // columns, (end - top) // ((players + columns - 1) // columns)
    rect(group, INK, 0, top, WIDTH, end - top)
    for seat, name in enumerate(names):
        x, y = seat % columns * width, top + seat // columns * height + 1
        rect(group, SEATS[seat], x, y, width - (x + width < WIDTH), height - 1)
        if height > 36:  # the name above the total
            SeatTag(group, art, x + 1, y + 1).show(seat, faces[seat])
            Text(group, x + 3 + TAG_WIDTH, y + 2, name, colour=ink_on(seat))
            total = Fitted(group, x + 1, y + 12, width - 3, height - 15)
        else:
            is_tall = height > 23
            SeatTag(group, art, x + 1, y + (height - 12 - 11 * is_tall) // 2, is_tall).show(seat, faces[seat])
            left = 2 + (12 if is_tall else TAG_WIDTH)
            total = Fitted(group, x + left, y + 1, width - left - 2, height - 3)
        total.show(str(totals[seat]), longest, ink_on(seat))
