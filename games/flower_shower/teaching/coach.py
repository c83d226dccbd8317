"""The lesson's words under the sheet, and its frame round the droplet to fill."""

from __future__ import annotations

from games.flower_shower import MANIFEST
from lib.play.tips import line_of
from lib.ui.colours import NAVY, WHITE
from lib.ui.fonts import BIG
from lib.ui.frame import Frame
from lib.ui.kit import CENTRED, NOTE_Y, WIDTH, Text, rect

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.views.desk import Desk

_TOP = 77


class Coach:
    def __init__(self, desk: Desk) -> None:
        self._layout, group = desk.view.layout, desk.margin
        rect(group, NAVY, 0, _TOP, WIDTH, NOTE_Y - _TOP)
        self._rows = [Text(group, 2, _TOP + y, "", 26, WHITE, CENTRED, BIG) for y in (2, 15)]
        self._frame = Frame(group)

    def say(self, number: int) -> None:
        """This line of lesson.txt, in which a bar starts the second row."""
        first, _, second = line_of(MANIFEST.file("teaching/lesson.txt"), number).partition("|")
        self._rows[0].show(first)
        self._rows[1].show(second)

    def point(self, line: int) -> None:
        x, y = self._layout.spot(line, 1)
        self._frame.around(x - 2, y - 1, 13, 11)

    def stop_pointing(self) -> None:
        self._frame.hide()
