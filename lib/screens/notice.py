"""A message, or a question to be answered yes or no."""

from __future__ import annotations

from lib.page import page, paragraph
from lib.keys import A, B
from lib.kit import ICONS, layer, sprite
from lib.screen import Screen


class Notice(Screen):
    """A or B closes it. Given `yes`, it asks: A then returns True, and B None."""

    name = "notice"

    def enter(self, title: str, text: str, icon: int, yes: str = "") -> None:
        page(self.group, title)
        sprite(layer(self.group, 68, 20, 2), ICONS, icon, 0, 0)
        paragraph(self.group, text, 5, 46 if len(text) > 70 else 54, 25)
        self._asks = bool(yes)
        self.legend = f"[A]yes, {yes} [B]no" if yes else "[A]OK"
        self.app.guard()

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.pop(True if key == A and self._asks else None)


SCREEN = Notice
