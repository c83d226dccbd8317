"""A popup that asks for one number."""

from __future__ import annotations

from games.companion.views import wheels
from lib.core.keys import A, B
from lib.languages import _
from lib.ui.colours import SAND
from lib.ui.fonts import BIG, note_line
from lib.ui.kit import WIDTH, Text, panel
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class AskNumber(Screen):
    """The directions work the wheels, A gives the number, and B does not."""

    name, popup = "ask-number", True
    legend = _("[A]OK [B]cancel")

    def enter(self, title: str, value: int, limits: tuple[int, int], give: Callable[[int], None]) -> None:
        group, digits = self.group, len(str(max(-limits[0], limits[1])))
        panel(group, SAND, 14, 30, WIDTH - 28, 52)
        Text(group, WIDTH // 2 - 3 * len(title), 34, title, font=BIG)
        self.wheels = wheels.Wheels(group, (WIDTH - wheels.width_of(digits)) // 2, 50, digits)
        self.wheels.set(value, limits)
        note_line(group, wheels.WHEEL_KEYS)
        self._give = give

    def key(self, key: int) -> None:
        if key == A:
            self.app.answer(self._give, self.wheels.value())
        elif key == B:
            self.app.pop()
        else:
            self.wheels.key(key)
