"""A page of large faces to choose from, so that nobody has to read."""

from __future__ import annotations

from lib.core.keys import A, B, across, down
from lib.languages import _
from lib.ui.fonts import note_line
from lib.ui.frame import Frame
from lib.ui.kit import FACE_ART, ICONS, layer, load_art, sprite
from lib.ui.screen import Screen

COLUMNS = 6


def corner(at: int) -> tuple[int, int]:
    return 3 + at % COLUMNS * 26, 22 + at // COLUMNS * 28


class FaceGrid(Screen):
    """The directions choose, A takes it, and B goes back."""

    legend = _("[A]choose [@]move [B]back")

    def lay_out(self, cells: list[tuple[int, str]], index: int) -> None:
        """A cell is a face, or minus a tile of the icons, and what to say of it."""
        self.cells, self.index, faces = cells, index, load_art(FACE_ART)
        large = layer(self.group, 3, 22, 2)
        for at, (tile, _words) in enumerate(cells):
            sprite(large, faces if tile > 0 else ICONS, abs(tile), at % COLUMNS * 13, at // COLUMNS * 14)
        self._frame, self._note = Frame(self.group), note_line(self.group)
        self.point()

    def point(self) -> None:
        x, y = corner(self.index)
        self._frame.around(x, y, 24, 23)
        self._note.show(self.cells[self.index][1])

    def choose(self) -> None:
        raise NotImplementedError

    def key(self, key: int) -> None:
        if key == A:
            self.choose()
        elif key == B:
            self.app.pop()
        else:
            column = list(range(self.index % COLUMNS, len(self.cells), COLUMNS))
            self.index = column[(column.index(self.index) + down(key)) % len(column)]
            self.index = (self.index + across(key)) % len(self.cells)
            self.point()
