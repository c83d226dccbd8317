"""A list of commands and choices, as a page or as a popup."""

from __future__ import annotations

from lib.colours import BROWN, CREAM, YELLOW
from lib.keys import A, B, across, down
from lib.kit import ICONS, NOTE_Y, WIDTH, Text, layer, panel, put, rect, sprite
from lib.screen import Screen
from lib.words import BIG, TITLE_HEIGHT, note_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # Icon, label, value, note, handler. A command has no value and its handler no argument;
    # the handler of a choice takes the step, 1 or -1.
    Row = tuple[int, str, str, str, Callable[..., None]]

PITCH, VISIBLE = 14, 6


class Menu(Screen):
    """Up and down choose a row, A runs it, left and right change its value, and B goes back."""

    icons = ICONS
    index = 0

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def build(self, x: int = 0, width: int = WIDTH) -> None:
        """Call from `enter`, after `page.page` unless this is a popup."""
        group, count, self._top = self.group, VISIBLE, TITLE_HEIGHT + 3
        if self.popup:
            count = min(VISIBLE, len(self.rows()))
            self._top = (NOTE_Y + 12 - count * PITCH) // 2
            panel(group, CREAM, x, self._top - 3, width, count * PITCH + 6)
        self._first = 0
        self._highlight = layer(group, x + 2)
        panel(self._highlight, YELLOW, 0, -1, width - 6, PITCH + 1)
        self._thumb = rect(group, CREAM, x + width - 3, self._top, 2, PITCH)
        self._lines = [
            (
                sprite(group, self.icons, 0, x + 3, y + (PITCH - self.icons[2]) // 2 - 1),
                Text(group, x + 17, y, width=(width - 22) // 6, font=BIG),
            )
            for y in range(self._top, self._top + count * PITCH, PITCH)
        ]
        self._note = note_line(group)
        self.update()

    def update(self) -> None:
        """Show `rows` afresh."""
        self.shown = self.rows()
        self.index = min(self.index, len(self.shown) - 1)
        self._paint()

    def _paint(self) -> None:
        rows, index = self.shown, self.index
        hidden = max(0, len(rows) - VISIBLE)
        self._first = first = min(max(self._first, index - VISIBLE + 1), index, hidden)
        for at, (icon, text) in enumerate(self._lines, first):
            tile, label, value = rows[at][:3] if at < len(rows) else (0, "", "")
            if value:
                value = f"<{value}>" if at == index else value + " "
                label += " " * (text.width - len(label) - len(value)) + value
            put(icon, 0, tile)
            text.show(label)
        self._highlight.y = self._top + (index - first) * PITCH
        self._thumb.color_index = BROWN if hidden else CREAM
        if hidden:
            self._thumb.height = VISIBLE * VISIBLE * PITCH // len(rows)
            self._thumb.y = self._top + first * VISIBLE * PITCH // len(rows)
        self._note.show(rows[index][3])
        self.legend = "[<>]change [^]move [B]back" if rows[index][2] else "[A]choose [^]move [B]back"

    def key(self, key: int) -> None:
        _, _, value, _, handler = self.shown[self.index]
        if key == B:
            self.app.pop()
        elif down(key):
            self.index = (self.index + down(key)) % len(self.shown)
            self._paint()
        elif value and (key == A or across(key)):
            handler(across(key) or 1)
            self.update()
        elif key == A:
            handler()

    def resume(self, result: Any) -> None:
        self.update()
