"""Start-up. Everything that can be missing is imported in here, so that the screen can say what is."""

from __future__ import annotations

import os
import time

from lib.screens.stopped.out_of_memory import show_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from busdisplay import BusDisplay

    from lib.core.app import App
    from lib.device import Device
    from lib.manifest import Manifest


def start(display: BusDisplay | None, open_device: Callable[[], Device], menu: Sequence[Manifest]) -> App:
    if display:
        display.auto_refresh = False
    try:
        return _make_app(open_device(), menu)
    except MemoryError:
        if display:
            show_message(display)
    except (ImportError, NotImplementedError) as error:
        from lib.screens.stopped.cannot_start import explain

        explain(display, error)
    while True:  # auto-reload is still on, so copying a missing library starts the firmware again
        time.sleep(1)


def _make_app(device: Device, menu: Sequence[Manifest]) -> App:
    try:
        os.stat("/lib/adafruit_display_text")  # loading it can wait for the first page
    except OSError:
        import adafruit_display_text  # noqa: F401 - it is somewhere else, or this names it as missing
    from lib.core.resident import App

    return App(device, menu)
