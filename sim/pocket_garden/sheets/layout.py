"""One sheet: its heading, where each part of the garden goes, and the score."""

import unicodedata

from games.flower_shower.garden import CACTI, CLOVER, CROSS, Garden
from games.flower_shower.rules import SOLO_REROLLS
from games.flower_shower.sheet import PERFECT
from lib.languages import N_
from pocket_garden.sheets import panels
from pocket_garden.sheets.panels import HEADING, SMALL, TINY
from pocket_garden.sheets.pen import ENCODING, WHITE, Box, Pen, text_width

_HEAD, _FOOT, _GAP, _SIDE_WIDTH = 13, 20.5, 1.6, 49.5
_TITLE_WIDTH = 50
UNNAMED = N_("Own garden")
_SUMS = (("", N_("Flowers")), ("+", N_("Clover")), ("\N{EN DASH}", N_("Cacti")), ("+", N_("Stalks")))
_REMINDER = N_(
    "Score a row in its big blossom: {points} if it matches its can, else minus the difference. "
    "Three matches win the bonus."
)
_CREDIT = N_("An unofficial sheet from Pocket Garden. Flower Shower is by Sven M. Kübler (NSV).")


def is_small(garden: Garden) -> bool:
    """Whether a quarter of a page holds it."""
    return len(garden.bonuses) == 1 and not garden.droplets[CROSS]


def printable_title(name: str) -> str:
    """A file's name may be too long, or in letters that the font lacks."""
    title = " ".join(unicodedata.normalize("NFC", name).split())
    if not (title and title.isprintable() and title.encode(ENCODING, "ignore").decode(ENCODING) == title):
        return UNNAMED
    while text_width(title, HEADING, bold=True) > _TITLE_WIDTH:
        title = title.removesuffix("…")[:-1] + "…"
    return title


def draw_sheet(pen: Pen, box: Box, garden: Garden, title: str) -> None:
    head, body, foot = box.rows([_HEAD, box.height - _HEAD - _FOOT, _FOOT])
    _heading(pen, head, garden, title)
    _garden(pen, body, garden)
    _score(pen, foot, garden)


def _heading(pen: Pen, box: Box, garden: Garden, title: str) -> None:
    _ = pen.translate
    title = _(title) if title == UNNAMED else title
    turns = _("{count} turns").format(count=garden.turns)
    first, second, start = box.top + 5.2, box.top + 10.2, box.right - 58
    pen.text(box.left, first, "Flower Shower", 6.6, bold=True)
    pen.text(box.left, second, title, HEADING, bold=True)
    pen.text(box.left + text_width(title, HEADING, bold=True) + 2, second, turns, SMALL)
    pen.text(start, first, _("Name"), HEADING)
    pen.line(((start + 1.2 + text_width(_("Name"), HEADING), first + 0.5), (box.right, first + 0.5)))
    pen.text(box.right - 5.4 * SOLO_REROLLS, second, _("Solo rerolls"), SMALL, align="right")
    for reroll in range(SOLO_REROLLS):
        panels.tick_box(pen, box.right - 4.2 - 5.4 * reroll, second)


def _garden(pen: Pen, box: Box, garden: Garden) -> None:
    main = box._replace(width=box.width - _SIDE_WIDTH - _GAP)
    side = box._replace(left=box.right - _SIDE_WIDTH, width=_SIDE_WIDTH)
    beds, stalks = main.rows([1] * len(garden.bonuses), _GAP), None
    if not garden.droplets[CROSS]:
        clover, cacti = side.rows([1, 1], _GAP)
    elif len(beds) > 1:
        clover, cacti, stalks = side.rows([1, 1, 3.9], _GAP)
    else:
        (beds[0], clover), (stalks, cacti) = main.rows([2, 1], _GAP), side.rows([2, 1], _GAP)
    for number, bed in enumerate(beds):
        panels.section(pen, bed, garden, number)
    panels.triple(pen, clover, CLOVER)
    panels.triple(pen, cacti, CACTI)
    if stalks:
        panels.stalks(pen, stalks, garden)


def _score(pen: Pen, box: Box, garden: Garden) -> None:
    _ = pen.translate
    sums = [*(_SUMS if garden.droplets[CROSS] else _SUMS[:-1]), ("=", N_("Total"))]
    step = (box.width + 6) / len(sums)
    for place, (sign, label) in enumerate(sums):
        cell = Box(box.left + place * step, box.top + 2, step - 6, 11.5)
        pen.box(cell, WHITE, radius=2, weight=0.7 if sign == "=" else 0.3)
        pen.text(cell.left + 1.4, cell.top + 3.1, _(label), SMALL, bold=True)
        if sign:
            pen.text(cell.left - 3, cell.top + 7.4, sign, 5, bold=True, align="centre")
    pen.text(box.centre, box.bottom - 3.5, _(_REMINDER).format(points=PERFECT), SMALL, align="centre")
    pen.text(box.centre, box.bottom - 0.4, _(_CREDIT), TINY, align="centre")
