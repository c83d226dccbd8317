"""The parts of a garden, each drawn to fill the box that it is given."""

from games.flower_shower.garden import BLUE, CACTI, CLOVER, ORANGE, Garden
from games.flower_shower.houses import IGNORE, NUDGE, REROLL
from games.flower_shower.sheet import LUCKY_CLOVER, PERFECT
from lib.languages import N_
from pocket_garden.sheets import art
from pocket_garden.sheets.pen import WHITE, Box, Pen, text_width

HEADING, SMALL, TINY = 3.3, 2.5, 1.9  # sizes of type
_EDGE = "#8a968f"
_LARGEST_DROPLET = 15
_POINTS_WIDTH, _POINTS_HEIGHT = 10.5, 9

_BONUSES = {
    NUDGE: (N_("Nudge"), N_("add 1 or take 1 away"), "#fff3f5", "#f8b9c8"),
    IGNORE: (N_("Ignore"), N_("count just one die"), "#fffae6", "#ffd966"),
    REROLL: (N_("Reroll"), N_("roll your light die again"), "#f6f2fd", "#cdb9f0"),
}
_TRIPLES = {
    CLOVER: (N_("Clover"), N_("Win the sum."), N_("Three alike win {points}."), "#f1f9ea", art.clover),
    CACTI: (N_("Cacti"), N_("Lose the sum."), N_("Three alike cost 0."), "#fcf4e8", art.cactus),
}
_STALKS = {ORANGE: (N_("Orange"), N_("at most"), "#ffc78a"), BLUE: (N_("Blue"), N_("at least"), "#79aee8")}


def tick_box(pen: Pen, x: float, baseline: float) -> None:
    pen.box(Box(x, baseline - 3, 4.2, 4.2), WHITE, radius=0.7)


def section(pen: Pen, box: Box, garden: Garden, number: int) -> None:
    name, effect, tint, petals = _BONUSES[garden.bonuses[number]]
    _ = pen.translate
    name, effect = _(name), _(effect)
    _panel(pen, box, tint)
    baseline = box.top + 4.7
    pen.text(box.left + 2.2, baseline, name, HEADING, bold=True)
    pen.text(box.left + 3.7 + text_width(name, HEADING, bold=True), baseline, effect, SMALL)
    used = box.right - 6.4
    for label, x in ((_("won"), used - 6.7 - text_width(_("used"), SMALL)), (_("used"), used)):
        pen.text(x - 0.8, baseline, label, SMALL, align="right")
        tick_box(pen, x, baseline)
    bed = Box(box.left + 1.2, box.top + 6.4, box.width - 2.4, box.height - 7.4)
    for row, strip in enumerate(bed.rows([1, 1, 1]), 3 * number):
        _row(pen, strip, garden, row, petals)


def _row(pen: Pen, box: Box, garden: Garden, row: int, petals: str) -> None:
    """The can, its droplets, flowers in the room that is left, and a blossom for the points."""
    longest, y = max(garden.droplets[:CLOVER]), box.top + box.height / 2
    tallest = (box.height - 0.8) / art.DROPLET_HEIGHT
    width = min(_LARGEST_DROPLET, tallest, (box.width - 1 - 0.5 * longest) / (longest + 2.55))
    can_width, radius, step = 1.35 * width, 0.6 * width, width + 0.5
    art.can(pen, box.left + can_width / 2, y + 0.4, can_width, garden.water[row])
    start = box.left + can_width + 0.2
    for place in range(garden.droplets[row]):
        art.droplet(pen, start + (place + 0.5) * step, y, width)
    start += garden.droplets[row] * step
    room, ground = box.right - 2 * radius - start - 1, y + width / 2
    count = int(room / (0.58 * width))
    for place in range(count):
        height = width * (0.9, 0.7, 0.8)[(place + row) % 3]
        art.flower(pen, start + 0.5 + (place + 0.5) * room / count, ground, height, petals)
    if count:
        pen.line(((start + 1.5, ground), (start + room - 0.5, ground)), _EDGE)
    art.blossom(pen, box.right - radius, y, radius, petals)


def triple(pen: Pen, box: Box, line: int) -> None:
    """The clover or the cacti. A tall box has its plants under the droplets, and a low one above them."""
    name, rule, exception, tint, plant = _TRIPLES[line]
    _ = pen.translate
    name, rule, exception = _(name), _(rule), _(exception).format(points=LUCKY_CLOVER)
    _panel(pen, box, tint)
    inner = box.inset(1.5)
    pen.text(box.left + 2.2, box.top + 4.7, name, HEADING, bold=True)
    pen.text(box.left + 3.7 + text_width(name, HEADING, bold=True), box.top + 4.7, rule, SMALL)
    pen.text(box.left + 2.2, box.top + 8.2, exception, SMALL)
    if box.height > 45:
        width = min(_LARGEST_DROPLET, inner.width / 3 - 1)
        y, step = box.top + 12 + 0.61 * width, inner.width / 3
        room = inner.width - _POINTS_WIDTH - 1
        height = min(inner.bottom - y - 0.61 * width - 3, 1.1 * room)
        plant(pen, inner.left + room / 2, inner.bottom - 0.5, height)
    else:
        step = (inner.width - _POINTS_WIDTH - 0.5) / 3
        width = min(step - 0.5, (box.height - 10.5) / art.DROPLET_HEIGHT)
        y = inner.bottom - 0.61 * width
        height = min(inner.height - _POINTS_HEIGHT - 1.5, 16)
        plant(pen, inner.right - 0.42 * height, inner.bottom - _POINTS_HEIGHT - 1.5, height)
    for place in range(3):
        art.droplet(pen, inner.left + (place + 0.5) * step, y, width)
    _points_box(
        pen, inner.right - _POINTS_WIDTH / 2, inner.bottom, _("cost") if line == CACTI else _("points")
    )


def stalks(pen: Pen, box: Box, garden: Garden) -> None:
    """Each grows from its box for points, through two droplets, the shared one and a third, to its limit."""
    _ = pen.translate
    _panel(pen, box, "#eff7fb")
    pen.text(box.left + 2.2, box.top + 4.7, _("Stalks"), HEADING, bold=True)
    left = box.left + 3.7 + text_width(_("Stalks"), HEADING, bold=True)
    pen.text(left, box.top + 4.7, _("Limit met: {points} + the margin.").format(points=PERFECT), SMALL)
    pen.text(left, box.top + 7.9, _("Missed: lose the margin."), SMALL)
    top, ground = box.top + 20.5, box.bottom - 1.5 - _POINTS_HEIGHT
    step = (ground - top - 5) / 4
    width, levels = min(12, 0.84 * step), [ground - (level + 0.52) * step for level in range(4)]
    for side, line in ((1, ORANGE), (-1, BLUE)):
        name, bound, colour = _STALKS[line]
        xs = [box.centre + side * reach for reach in (16.5, 10.5, 0, -10)]
        root, tip = box.centre + side * 17, box.centre - side * 17
        art.leaf(pen, box.centre + side * 13.5, (levels[0] + levels[1]) / 2, 9, side * 65)
        path = [(root, ground), *zip(xs, levels, strict=True), (tip, top)]
        art.stem(pen, path, colour, is_dotted=line == ORANGE)
        art.blossom(pen, tip, top, 6.8, colour, heart=0.62, is_pointed=line == BLUE)
        pen.text(tip, top + 1.8, str(garden.water[line]), 5, bold=True, align="centre")
        pen.text(tip, top - 7.8, _(bound), SMALL, bold=True, align="centre")
        for level in (0, 1, 3):
            art.droplet(pen, xs[level], levels[level] - 0.11 * width, width)
        _points_box(pen, root, box.bottom - 1.5, _("points"))
        pen.text(root - side * 6, box.bottom - 3, _(name), SMALL, align="right" if side > 0 else "left")
    art.droplet(pen, box.centre, levels[2] - 0.11 * width, width, is_shared=True)
    pen.text(box.centre + width / 2 + 2.6, levels[2] + 0.6, _("for both"), SMALL)


def _panel(pen: Pen, box: Box, tint: str) -> None:
    pen.box(box, tint, _EDGE, radius=2.5, weight=0.25)


def _points_box(pen: Pen, centre: float, bottom: float, label: str) -> None:
    pen.box(Box(centre - _POINTS_WIDTH / 2, bottom - _POINTS_HEIGHT, _POINTS_WIDTH, _POINTS_HEIGHT), WHITE)
    pen.text(centre, bottom - _POINTS_HEIGHT + 2, label, TINY, align="centre")
