"""The scoring table at the end of a game: a column for each seat and a row for each way to score."""

from __future__ import annotations

from lib.game import leaders
from lib.languages import _, ngettext
from lib.play.seat_look import Portrait, face_art
from lib.ui.colours import INK, SAND, SEATS
from lib.ui.fonts import BIG
from lib.ui.icons import CROWN
from lib.ui.kit import CENTRED, ICONS, Text, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

    from lib.ui.kit import Art

TOP, ROWS_TOP, TOTAL_Y = 19, 43, 93


def verdict(names: list[str], winners: list[int]) -> str:
    if len(winners) == 1:
        return _("{name} wins!").format(name=names[winners[0]])
    both = _("{name} and {other} win!").format(name=names[winners[0]], other=names[winners[1]])
    return both if len(winners) == 2 and len(both) <= 20 else _("A shared win!")


def points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def draw_table(
    group: Group,
    art: Art,
    categories: Sequence[tuple[int, str]],
    points: Sequence[Sequence[int]],
    right: int = 158,
    top: int = TOP,
    faces: Sequence[int] = (),
) -> None:
    """`categories` are tiles of `art` with their names; `points` has each seat's, in that order.

    Below a party, `top` is lower, and there is no row for crowns.
    """
    totals = [sum(column) for column in points]
    winners = leaders(totals) if len(points) > 1 else []
    left, rows_top = 54, max(ROWS_TOP, top + 12)
    pitch = min(36, (right - left) // len(points))
    row_pitch = (TOTAL_Y - rows_top) // len(categories)
    portraits = face_art(faces)
    rect(group, SAND, 0, TOTAL_Y, right + 2, 14)
    Text(group, 4, TOTAL_Y + 1, _("Total"), font=BIG)
    for row, (tile, name) in enumerate(categories):
        sprite(group, art, tile, 1, rows_top + row * row_pitch + 1)
        Text(group, 14, rows_top + row * row_pitch + 2, name)
    for seat, column in enumerate(points):
        middle = left + seat * pitch + pitch // 2
        if seat in winners:
            rect(group, SEATS[seat], middle - pitch // 2, top, pitch, TOTAL_Y + 14 - top)
            if top == TOP:
                sprite(group, ICONS, CROWN, middle - 6, top)
        Portrait(group, portraits, middle - 6, rows_top - 11).show(seat, faces[seat] if faces else 0)
        for row, value in enumerate(column):
            Text(group, middle - 10, rows_top + row * row_pitch + 2, str(value), 4, align=CENTRED)
        Text(group, middle - 12, TOTAL_Y + 1, str(totals[seat]), 4, align=CENTRED, font=BIG)
    rect(group, INK, 0, TOTAL_Y - 1, right + 2, 1)
