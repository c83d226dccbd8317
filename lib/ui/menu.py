"""A list of commands and choices, as a page or as a popup."""

from __future__ import annotations

from lib.core.keys import A, B, across, down
from lib.languages import _
from lib.ui.colours import BROWN, CREAM, RED, YELLOW
from lib.ui.fonts import BIG, TITLE_HEIGHT, note_line
from lib.ui.frame import Frame
from lib.ui.kit import ICONS, NOTE_Y, WIDTH, Text, panel, place, put, recolour, rect, reveal, sprite
from lib.ui.rows import FACE as FACE
from lib.ui.rows import choice as choice
from lib.ui.rows import command as command
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.rows import Row as Row

PITCH, VISIBLE = 14, 6


class Menu(Screen):
    """Up and down choose a row, A runs it, left and right change its value, and B goes back."""

    icons = faces = ICONS
    index = 0
    closing_key = B  # a popup may also close on the key that opened it
    _last_rows: list[Row] | None = None

    def rows(self) -> list[Row]:
        raise NotImplementedError

    @property
    def shown(self) -> list[Row]:
        self._last_rows = self._last_rows or self.rows()
        return self._last_rows

    def build(self, x: int = 0, width: int = WIDTH) -> None:
        """Call from `enter`, after `page.page` unless this is a popup."""
        group, count, self._top = self.group, VISIBLE, TITLE_HEIGHT + 3
        if self.popup:
            count = min(VISIBLE, len(self.rows()))
            self._top = (NOTE_Y + 12 - count * PITCH) // 2
            panel(group, CREAM, x, self._top - 3, width, count * PITCH + 6)
        self._first, self._left, self._width = 0, x, width
        self._chip = rect(group, YELLOW, x, 0, 1, 1)
        self._frame = Frame(group, RED, 1)
        self._thumb = rect(group, CREAM, x + width - 3, self._top, 2, PITCH)
        self._lines = [
            (
                sprite(group, self.icons, 0, x + 3, y + (PITCH - self.icons[2]) // 2 - 1),
                sprite(group, self.faces, 0, x + 3, y),
                Text(group, x + 17, y, width=(width - 22) // 6, font=BIG),
            )
            for y in range(self._top, self._top + count * PITCH, PITCH)
        ]
        self._arrows: list[Text] = []
        self._note = note_line(group)
        self.update()

    def update(self) -> None:
        """Show `rows` afresh."""
        self._last_rows = None
        self.index = min(self.index, len(self.shown) - 1)
        self._scroll()
        self._paint_rows()
        self._paint_cursor()

    def _scroll(self) -> bool:
        """Bring the chosen row into view. Returns whether that has moved the others."""
        first, hidden = self._first, max(0, len(self.shown) - VISIBLE)
        self._first = min(max(first, self.index - VISIBLE + 1), self.index, hidden)
        return first != self._first

    def _paint_rows(self) -> None:
        rows = self.shown
        for at, (icon, face, text) in enumerate(self._lines, self._first):
            tile, label, value = rows[at][:3] if at < len(rows) else (0, "", "")
            put(icon, 0, tile % FACE)
            put(face, 0, tile // FACE)
            face.x = icon.x + (tile % FACE and 66)  # after the name, if the icon has its own place
            gap = " " * max(1, text.width - len(label) - len(value) - 1)  # the spaces are for the arrows
            text.show(label + gap + value + " " if value else label)
        scrolls = len(rows) > VISIBLE
        recolour(self._thumb, BROWN if scrolls else CREAM)
        if scrolls:
            top = self._top + self._first * VISIBLE * PITCH // len(rows)
            place(self._thumb, self._thumb.x, top, 2, VISIBLE * VISIBLE * PITCH // len(rows))

    def _paint_cursor(self) -> None:
        _, _, value, note, _ = self.shown[self.index]
        text = self._lines[self.index - self._first][2]
        place(self._chip, self._left + 3, text.y, 13, PITCH - 1)
        self._frame.around(self._left + 3, text.y, self._width - 8, PITCH - 1)
        if value and not self._arrows:
            self._arrows = [Text(self.group, 0, 0, arrow, colour=RED, font=BIG) for arrow in "<>"]
        for arrow, cells in zip(self._arrows, (len(value) + 2, 1)):
            reveal(arrow, bool(value))
            arrow.x, arrow.y = text.x + 6 * (text.width - cells), text.y
        self._note.show(note)
        self.legend = self.legend_of_row()

    def legend_of_row(self) -> str:
        return (
            _("[<>]change [^]move [B]back") if self.shown[self.index][2] else _("[A]choose  [^]move [B]back")
        )

    def key(self, key: int) -> None:
        _, _, value, _, handler = self.shown[self.index]
        if key in (B, self.closing_key):
            self.app.pop()
        elif down(key):
            self.index = (self.index + down(key)) % len(self.shown)
            if self._scroll():
                self._paint_rows()
            self._paint_cursor()
        elif value and (key == A or across(key)):
            handler(across(key) or 1)
            self.update()
        elif key == A:
            handler()

    def leave(self) -> None:
        self._last_rows = (
            None  # a long list lies scattered over the heap, and the next screen needs whole pieces
        )

    def uncovered(self) -> None:
        self.update()
