"""The end of a game: every seat's garden grows, plant by plant, while its score is counted."""

from __future__ import annotations

from games.flower_shower.ending.scoring import CATEGORIES
from games.flower_shower.garden import CLOVER, CROSS, ORANGE
from games.flower_shower.views import tiles
from games.flower_shower.views.plants import plant_of, seedling
from lib.languages import _
from lib.play.seat_look import Portrait, face_art
from lib.ui.colours import BROWN, CREAM, NAVY, SEATS, WHITE
from lib.ui.fonts import BIG, TITLE_HEIGHT
from lib.ui.kit import CENTRED, LEGEND_Y, WIDTH, Text, layer, load_art, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from games.flower_shower.rules import FlowerShower
    from lib.core.sound import Sound

_SCALE = (523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760, 2093, 2349, 2637)


def bloom(group: Group, sound: Sound, state: FlowerShower, faces: list[int]) -> Iterator[int]:
    lines = [line for line in state.garden.lines if line != CROSS]
    art, portraits = load_art(tiles.GARDEN_ART), face_art(faces)
    height = (LEGEND_Y - TITLE_HEIGHT) // state.players
    for scale in (3, 2, 1):  # the largest that fits
        rows = (len(lines) - 1) // (12 // scale) + 1
        if 10 * scale * rows < height:
            break
    columns = (len(lines) + rows - 1) // rows
    rect(group, NAVY, 0, 0, WIDTH, TITLE_HEIGHT)
    rect(group, CREAM, 0, TITLE_HEIGHT, WIDTH, LEGEND_Y - TITLE_HEIGHT)
    title = Text(group, 2, 2, _("How did it grow?"), 26, WHITE, CENTRED, BIG)
    beds, totals = [], []
    for seat in range(state.players):
        top = TITLE_HEIGHT + seat * height
        rect(group, SEATS[seat], 0, top, 27, height)
        rect(group, BROWN, 27, top + height - 2, WIDTH - 27, 2)
        Portrait(group, portraits, 8, top + height // 2 - 12).show(seat, faces[seat])
        totals.append(Text(group, 1, top + height // 2 - 1, "0", 4, align=CENTRED, font=BIG))
        x, y = 27 + (133 - 11 * scale * columns) // 2, top + (height - 10 * scale * rows) // 2
        beds.append(sprite(layer(group, x, y, scale), art, tiles.BLANK, 0, 0, columns, rows))
        for at, line in enumerate(lines):
            beds[seat][at] = seedling(line)
    yield 600
    scores = [0] * state.players
    for at, line in enumerate(lines):
        if not line or CLOVER <= line <= ORANGE:
            title.show(CATEGORIES[max(0, line - CLOVER + 1)])
            yield 350
        for seat, sheet in enumerate(state.sheets):
            beds[seat][at] = plant_of(sheet, line)
            scores[seat] += sheet.points[line]
            totals[seat].show(str(scores[seat]))
        grew = max(sheet.points[line] for sheet in state.sheets) >= 0
        sound.play((_SCALE[at] if grew else 196, 70))
        yield 170 if line + 1 < CLOVER else 400
    yield 700
