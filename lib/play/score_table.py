"""The scoring table at the end of a game: a column for each seat and a row for each way to score."""

from __future__ import annotations

from lib.game import leaders
from lib.ui.colours import INK, SAND, SEATS
from lib.ui.fonts import BIG
from lib.ui.icons import CROWN, SEAT
from lib.ui.kit import CENTRED, ICONS, Text, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

    from lib.ui.kit import Art

TOP, ROWS_TOP, TOTAL_Y = 19, 43, 93


def verdict(names: list[str], winners: list[int]) -> str:
    if len(winners) == 1:
        return names[winners[0]] + " wins!"
    return ", ".join(str(seat + 1) for seat in winners[:-1]) + f" and {winners[-1] + 1} win!"


def draw_table(
    group: Group,
    art: Art,
    categories: Sequence[tuple[int, str]],
    points: Sequence[Sequence[int]],
    right: int = 158,
) -> None:
    """`categories` are tiles of `art` with their names; `points` has each seat's, in that order."""
    totals = [sum(column) for column in points]
    winners = leaders(totals) if len(points) > 1 else []
    left = 54
    pitch = min(36, (right - left) // len(points))
    row_pitch = (TOTAL_Y - ROWS_TOP) // len(categories)
    rect(group, SAND, 0, TOTAL_Y, right + 2, 14)
    Text(group, 4, TOTAL_Y + 1, "Total", font=BIG)
    for row, (tile, name) in enumerate(categories):
        sprite(group, art, tile, 1, ROWS_TOP + row * row_pitch + 1)
        Text(group, 14, ROWS_TOP + row * row_pitch + 2, name)
    for seat, column in enumerate(points):
        middle = left + seat * pitch + pitch // 2
        if seat in winners:
            rect(group, SEATS[seat], middle - pitch // 2, TOP, pitch, TOTAL_Y + 14 - TOP)
            sprite(group, ICONS, CROWN, middle - 6, TOP)
        sprite(group, ICONS, SEAT + seat, middle - 6, TOP + 12)
        for row, value in enumerate(column):
            Text(group, middle - 10, ROWS_TOP + row * row_pitch + 2, str(value), 4, align=CENTRED)
        Text(group, middle - 12, TOTAL_Y + 1, str(totals[seat]), 4, align=CENTRED, font=BIG)
    rect(group, INK, 0, TOTAL_Y - 1, right + 2, 1)
