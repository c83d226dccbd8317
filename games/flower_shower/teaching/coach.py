"""The lesson's words under the sheet, and its frame round the droplet to fill."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from games.flower_shower.views.tiles import LIT_DROPLET
from lib.play.tips import line_of
from lib.ui.colours import NAVY, RED, WHITE
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.flower_shower.sheet import Sheet
    from games.flower_shower.views.sheet_layout import SheetLayout

_TOP = 77


class Coach:
    def __init__(self, group: Group, layout: SheetLayout) -> None:
        self._layout = layout
        rect(group, NAVY, 0, _TOP, WIDTH, NOTE_Y - _TOP)
        self._rows = [Text(group, 2, _TOP + y, "", 26, WHITE, CENTRED, BIG) for y in (2, 15)]
        self._frame = Frame(group, RED, 1)

    def say(self, number: int) -> None:
        """This line of lesson.txt, in which a bar starts the second row."""
        first, _, second = line_of(MANIFEST.file("teaching/lesson.txt"), number).partition("|")
        self._rows[0].show(first)
        self._rows[1].show(second)

    def point(self, sheet: Sheet, line: int) -> None:
        x, y = self._layout.spot(line, 1 + sheet.filled[line])
        self._layout.put(line, 1 + sheet.filled[line], LIT_DROPLET)
        self._frame.around(x, y, 10, 9)

    def stop_pointing(self) -> None:
        self._frame.hide()
