"""A message, or a question to be answered yes or no."""

from __future__ import annotations

from lib.core.keys import A, B
from lib.languages import _
from lib.ui.kit import ICONS, layer, sprite
from lib.ui.page import message, page
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from displayio import Group


class Notice(Screen):
    """A or B closes it."""

    name = "notice"
    legend = _("[A]OK")

    def enter(self, title: str, text: str, icon: int) -> None:
        draw_notice(self.group, title, text, icon)

    def key(self, key: int) -> None:
        if key in (A, B):
            self.app.pop()


class Question(Screen):
    """A says yes, and B no."""

    name = "notice"

    def enter(self, title: str, text: str, icon: int, yes: str, on_yes: Callable[[], None]) -> None:
        draw_notice(self.group, title, text, icon)
        self.legend, self._on_yes = _("[A]yes, {verb} [B]no").format(verb=yes), on_yes

    def key(self, key: int) -> None:
        if key == A:
            self.app.answer(self._on_yes)
        elif key == B:
            self.app.pop()


def draw_notice(group: Group, title: str, text: str, icon: int) -> None:
    page(group, title)
    sprite(layer(group, 68, 20, 2), ICONS, icon, 0, 0)
    message(group, text, 5, 46 if len(text) > 70 else 54, 25)
