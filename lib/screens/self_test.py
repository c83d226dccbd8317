"""Checks a new board: every button, each light, the speaker, battery, generator, heap and display."""

from __future__ import annotations

import gc

from lib import VERSION
from lib.core.dice import GeneratorFault
from lib.core.keys import A, B
from lib.core.lights import PIXELS
from lib.core.sound import FANFARE
from lib.languages import _
from lib.ui import icons
from lib.ui.colours import GREEN, SLATE
from lib.ui.fonts import note_line
from lib.ui.kit import ICONS, Text, redraw_all, refresh, sprite
from lib.ui.page import page
from lib.ui.screen import Screen

# Each key's face and place, laid out as on the board, in the order of their numbers.
_BUTTONS = (("[B]", 118, 96), ("[A]", 136, 90), ("[START]", 88, 84), ("[SELECT]", 47, 84),
            ("[>]", 32, 90), ("[_]", 20, 97), ("[`]", 20, 84), ("[<]", 8, 90))  # fmt: skip
_CHANNELS = (
    (_("Light {number} of {count}: red"), 0x040000),
    (_("Light {number} of {count}: green"), 0x000400),
    (_("Light {number} of {count}: blue"), 0x000004),
)
STEP_MS = 300
GENERATOR_DRAWS = 128  # two windows of the adaptive proportion test


class SelfTest(Screen):
    """Each key turns green when pressed. A repeats the lights and the tune; B twice in a row leaves."""

    name = "self-test"
    legend = _("[A]again [B]twice: back")

    def enter(self) -> None:
        app, group = self.app, self.group
        page(group, _("Self-test"))
        self._rows: dict[int, Text] = {}  # by icon
        for icon in (icons.COMPUTER, icons.BATTERY, icons.DIE, icons.CHART, icons.SCREEN):
            if icon != icons.BATTERY or "battery" not in app.device.lacks:
                y = 19 + 12 * len(self._rows)
                sprite(group, ICONS, icon, 3, y)
                self._rows[icon] = Text(group, 18, y + 2, width=28)
        is_off = app.store.journal.problem
        words = _("{version} on {board}, no saving") if is_off else _("{version} on {board}, saving")
        self._rows[icons.COMPUTER].show(words.format(version=VERSION, board=app.device.name))
        self._buttons = [Text(group, x, y, face, colour=SLATE) for face, x, y in _BUTTONS]
        self._note = note_line(group)
        self._last_key = -1
        self._restart()

    def _restart(self) -> None:
        self._step = 0
        self.app.after(300)

    def _measure(self) -> None:
        device, rows = self.app.device, self._rows
        if icons.BATTERY in rows:
            volts, hundredths = divmod(device.battery_millivolts() // 10, 100)
            words = _("Battery {volts}.{hundredths:02} V")
            rows[icons.BATTERY].show(words.format(volts=volts, hundredths=hundredths))
        try:
            for _draw in range(GENERATOR_DRAWS):
                self.app.dice.below(256)
            rows[icons.DIE].show(_("Generator passed"))
        except GeneratorFault:
            rows[icons.DIE].show(_("Generator FAILED"))
        gc.collect()
        free = gc.mem_free() // 1024  # type: ignore[attr-defined]
        rows[icons.CHART].show(_("Free heap {count} KiB").format(count=free))
        before = device.ticks()
        redraw_all()
        refresh(device.display, device.display.root_group or self.group)
        taken = (device.ticks() - before) % (1 << 29)
        rows[icons.SCREEN].show(_("Full refresh {count} ms").format(count=taken))

    def tick(self) -> None:
        if not self._step:
            self._measure()
        pixel, channel = divmod(self._step, len(_CHANNELS))
        self._step += 1
        if pixel < PIXELS:
            words, hue = _CHANNELS[channel]
            self.app.lights.show([hue * (at == pixel) for at in range(PIXELS)], 1 << pixel)
            self._note.show(words.format(number=pixel + 1, count=PIXELS))
            self.app.after(STEP_MS)
        else:
            self.app.lights.off()
            self.app.sound.play(FANFARE)
            self._note.show(_("A tune! Now try every key."))

    def key(self, key: int) -> None:
        self._buttons[key].tint(GREEN)
        if key == B == self._last_key:
            self.app.lights.off()
            self.app.pop()
        elif key == A:
            self._restart()
        self._last_key = key
