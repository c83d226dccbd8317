"""A write, acted out: the can pours, and a full line's plant grows large to bloom or wilt."""

from __future__ import annotations

from games.flower_shower.garden import BLUE, CROSS, ORANGE
from games.flower_shower.views import sounds, tiles
from games.flower_shower.views.plants import plant_of, seedling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from games.flower_shower.sheet import Sheet
    from games.flower_shower.views.desk import Desk
    from lib.core.sound import Sound


def water(desk: Desk, sound: Sound, sheet: Sheet, line: int) -> Iterator[int]:
    """`sheet` has the number already, and the desk does not show it yet."""
    view, watered = desk.view, (ORANGE, BLUE) if line == CROSS else (line,)
    x, y = view.layout.spot(line, sheet.filled[line])
    closed = [each for each in watered if not sheet.left(each)]
    number, steps = sheet.latest(line), 5 if closed else 3  # a last droplet takes its time
    desk.take_cards_away()
    desk.show_prop(tiles.CAN_RAISED, x + 13, y + 2, 2)
    yield 70
    sound.play(sounds.DRIP)
    for step in range(1, steps + 1):
        desk.show_prop(tiles.CAN_POURING, x + 13, y + 2 + step % 2 * 2, 2)
        for each in watered:
            so_far = sheet.totals[each] - number + number * step // steps
            if each in view.layout.cans and so_far <= sheet.garden.water[each]:
                view.layout.cans[each].fill(so_far, sheet.garden.water[each])
        yield 80
    desk.hide_prop()
    view.hide_cursor()
    view.show(sheet)
    yield 60
    for each in closed:
        yield from _grow(desk, sound, sheet, each)


def _grow(desk: Desk, sound: Sound, sheet: Sheet, line: int) -> Iterator[int]:
    (x, y), plant = desk.view.layout.spot(line, 0), plant_of(sheet, line)
    halfway = tiles.DROOPING if plant == tiles.WILTED else seedling(line)
    for tile, scale, wait in ((seedling(line), 2, 120), (halfway, 3, 220)):
        desk.show_plant(tile, x + 5, y + 9, scale)
        yield wait
    sound.play(sounds.WILT if sheet.points[line] < 0 else sounds.BLOOM)
    for scale, wait in ((3, 420), (2, 70)):
        desk.show_plant(plant, x + 5, y + 9, scale)
        yield wait
    desk.hide_prop()
    yield 40
