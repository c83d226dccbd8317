"""The one picture of loss: a bin, and a bar that runs towards it while A is held."""

from __future__ import annotations

from lib.core.keys import HOLD_MS, A
from lib.ui.colours import RED, WHITE
from lib.ui.icons import BIN
from lib.ui.kit import ICONS, layer, panel, place, recolour, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from lib.core.app import App

_STEP_MS = 100
_LEFT, _LENGTH, _THICKNESS = 10, 102, 12


class HoldBar:
    """Its screen calls `fill` when A is pressed, and at each tick."""

    def __init__(self, app: App, group: Group, y: int, scale: int = 3) -> None:
        self._app, self._top = app, y + 6 * scale - _THICKNESS // 2
        panel(group, WHITE, _LEFT - 2, self._top - 2, _LENGTH + 4, _THICKNESS + 4)
        self._bar = rect(group, WHITE, _LEFT, self._top, 1, _THICKNESS)
        sprite(layer(group, _LEFT + _LENGTH + 6, y, scale), ICONS, BIN, 0, 0)

    def fill(self) -> bool:
        """Returns whether it is full. Letting go empties it."""
        app, held = self._app, self._app.keys.held_for(A)
        recolour(self._bar, WHITE if held < 0 else RED)
        place(self._bar, _LEFT, self._top, max(1, _LENGTH * held // HOLD_MS), _THICKNESS)
        if 0 <= held < HOLD_MS:
            app.sound.play((880 - held // 6, 30))
            app.after(_STEP_MS)
        return held >= HOLD_MS
