"""Start-up: the splash screen, which also explains why the firmware cannot run, if it cannot."""

from __future__ import annotations

import os
import time

from lib import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    from lib.app import App, Entry
    from lib.device import Device

SPLASH_SECONDS = 0.8  # on top of the time that loading takes
_SHARED = ("lib.menu", "lib.turns")  # every game needs them, so they are compiled once and stay


def _splash(display: BusDisplay, lines: list[str]) -> None:
    from displayio import Group

    from lib.colours import AQUA, GREEN, INK, NAVY, WHITE
    from lib.icons import FLOWER
    from lib.kit import CENTRED, HEIGHT, ICONS, WIDTH, Text, layer, rect, sprite

    group = Group()
    rect(group, AQUA, 0, 0, WIDTH, HEIGHT)
    rect(group, GREEN, 0, 66, WIDTH, 42)
    rect(group, INK, 0, 108, WIDTH, 20)
    Text(layer(group, 16, 12, 2), 0, 0, "Pocket Garden", colour=NAVY)
    sprite(layer(group, 20, 45, 2), ICONS, FLOWER, 0, 0, 5)
    for row, line in enumerate(lines):
        Text(group, 2, 72 + row * 11, line, 31, WHITE, CENTRED)
    Text(group, 2, 108, "To copy files from a computer,", 31, WHITE, CENTRED)
    Text(group, 2, 118, "hold[SELECT]as you switch on", 31, WHITE, CENTRED)
    display.auto_refresh = False
    display.root_group = group
    display.refresh()


def start(display: BusDisplay | None, open_device: Callable[[], Device], menu: tuple[Entry, ...]) -> App:
    if display:
        _splash(display, ["", "version " + VERSION])
    try:
        device = open_device()
        from lib.stack import load, unload

        try:
            os.stat("/lib/adafruit_display_text")  # compiling it can wait for the first page
        except OSError:
            # A plain `import` would leave a pointer on the C stack under the main loop, and the
            # library could then never be unloaded.
            load("lib.page")
        for module in _SHARED:
            load(module)
        app: App = load("lib.app").App(device, menu)
        unload(__name__)
        time.sleep(SPLASH_SECONDS)
        return app
    except ImportError as error:
        missing = str(error).split("'")[-2] if "'" in str(error) else str(error)
        advice = "Use an English CircuitPython." if missing == "terminalio" else "Run: pocket-garden deploy"
        lines = ["A library is missing:", missing[:31], advice]
    except NotImplementedError as error:
        lines = ["This needs a PyBadge or a", "PyGamer, but the board is", str(error)[:31]]
    print(" ".join(lines))
    if display:
        _splash(display, lines)
    while True:  # auto-reload is still on, so copying the library starts the firmware again
        time.sleep(1)
