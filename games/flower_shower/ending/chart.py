"""A review in one picture: par, luck and slips adding up to the score, over a chart of the game."""

from __future__ import annotations

from displayio import Bitmap, Palette, TileGrid

from lib.languages import _, pgettext
from lib.ui.colours import AQUA, INK, LIME, ORANGE, RED, RGB, SAND, SEATS, SLATE, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import CENTRED, FLUSH_RIGHT, Text, panel, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.flower_shower.ending.luck import Review

_X, _Y, _WIDTH, _HEIGHT = 23, 57, 134, 39  # the inside of the chart
_MARGIN = 3
_LINE, _ABOVE, _BELOW = 1, 2, 3


def draw_review(group: Group, review: Review, name: str) -> None:
    _card(group, 2, AQUA, _("par"), str(review.par))
    luck = "%+d" % review.luck if review.luck else "0"
    _card(group, 40, LIME if review.luck >= 0 else ORANGE, _("luck"), luck)
    _card(group, 78, SAND, _("slips"), str(-review.slips))
    Text(group, 115, 30, "=", font=BIG)
    _card(group, 122, SEATS[review.seat], pgettext("a chart", "score"), str(review.score))
    Text(group, _X - 1, 46, _("{name}'s expected score").format(name=name))
    _chart(group, review)


def _card(group: Group, x: int, colour: int, title: str, figure: str) -> None:
    panel(group, colour, x, 20, 36, 24)
    Text(group, x + 3, 21, title, 6, align=CENTRED)
    Text(group, x + 3, 30, figure, 5, align=CENTRED, font=BIG)


def _chart(group: Group, review: Review) -> None:
    """Green where the game stood above par and orange below, with a red dot for each slip that is shown."""
    chart, turns = review.chart, len(review.chart) - 1
    low = min(chart)
    span = max(10, max(chart) - low)
    panel(group, WHITE, _X - 1, _Y - 1, _WIDTH + 2, _HEIGHT + 2)
    Text(group, 1, _Y - 1, str(low + span), 4, align=FLUSH_RIGHT)
    Text(group, 1, _Y + _HEIGHT - 8, str(low), 4, align=FLUSH_RIGHT)
    Text(group, _X - 1, _Y + _HEIGHT + 2, pgettext("a chart", "start"))
    end = _("turn {number}").format(number=turns)
    Text(group, _X + _WIDTH - 39, _Y + _HEIGHT + 2, end, 8, align=FLUSH_RIGHT)
    tall, wide = _HEIGHT - 1 - 2 * _MARGIN, _WIDTH - 1 - 2 * _MARGIN
    heights = [_MARGIN + tall - ((value - low) * tall + span // 2) // span for value in chart]
    par = last = heights[0]
    rect(group, SLATE, _X, _Y + par, _WIDTH, 1)
    bitmap, palette = Bitmap(_WIDTH, _HEIGHT, 4), Palette(4)
    palette.make_transparent(0)
    palette[_LINE], palette[_ABOVE], palette[_BELOW] = RGB[INK], RGB[LIME], RGB[ORANGE]
    for x in range(wide + 1):
        turn, part = divmod(x * turns, wide)
        y = heights[turn] + ((heights[min(turn + 1, turns)] - heights[turn]) * part + wide // 2) // wide
        for fill in range(min(y, par + 1), max(y, par)):
            bitmap[_MARGIN + x, fill] = _ABOVE if y < par else _BELOW
        for ink in range(min(y, last + 1), max(y, last - 1) + 1):
            bitmap[_MARGIN + x, ink] = _LINE
        last = y
    group.append(TileGrid(bitmap, pixel_shader=palette, x=_X, y=_Y))
    for slip in review.worst:
        panel(group, RED, _X + _MARGIN + slip[1] * wide // turns - 2, _Y + heights[slip[1]] - 2, 5, 5)
    if review.worst:
        panel(group, RED, _X + 42, _Y + _HEIGHT + 3, 5, 5)
        Text(group, _X + 50, _Y + _HEIGHT + 2, _("slip"))
    elif not review.slips:
        Text(group, _X + 34, _Y + _HEIGHT + 2, _("no slips"), 11, align=CENTRED)
