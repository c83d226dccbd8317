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
    view = desk.view
    x, y = view.layout.spot(line, sheet.filled[line])
    closed = [each for each in ((ORANGE, BLUE) if line == CROSS else (line,)) if not sheet.left(each)]
    desk.show_prop(tiles.CAN_RAISED, x + 13, y + 2, 2)
    yield 70
    sound.play(sounds.DRIP)
    for step in range(5 if closed else 2):  # a last droplet takes its time
        desk.show_prop(tiles.CAN_POURING, x + 13, y + 2 + step % 2 * 2, 2)
        yield 80
    desk.hide_prop()
    view.hide_cursor()
    view.show(sheet)
    yield 60
    for each in closed:
        x, y = view.layout.spot(each, 0)
        plant = plant_of(sheet, each)
        desk.show_prop(seedling(each), x + 5, y + 9, 2)
        yield 120
        desk.show_prop(tiles.DROOPING if plant == tiles.WILTED else seedling(each), x + 5, y + 9, 3)
        yield 140
        sound.play(sounds.WILT if sheet.points[each] < 0 else sounds.BLOOM)
        for scale, wait in ((3, 420), (2, 70)):
            desk.show_prop(plant, x + 5, y + 9, scale)
            yield wait
        desk.hide_prop()
        yield 40
