"""After a brown-out: asks for a charge, and restarts once the supply looks sound, never twice in a row."""

from __future__ import annotations

import time

import board
import microcontroller
import supervisor

from hardware.profiles import BROWNOUT_FLAG, FLAG_SET, PROFILES, Battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

SOUND_MILLIVOLTS = 3700  # more than a flat battery climbs back to when it rests
STEADY_SECONDS = 3
PATIENCE_SECONDS = 30  # then the screen dims, to spare what is left


def recover(show: Callable[[BusDisplay], None] | None = None) -> None:
    """What `show` draws stays until a restart: on a return, CircuitPython would put up its own text."""
    if supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.BROWNOUT:
        return
    if board.board_id not in PROFILES:
        return
    if show:
        board.DISPLAY.brightness = 0.5
        show(board.DISPLAY)
    nvm = microcontroller.nvm
    battery, steady, count = Battery(), 0, 0
    while show or count < PATIENCE_SECONDS:
        time.sleep(1)
        count += 1
        if show and count == PATIENCE_SECONDS:
            board.DISPLAY.brightness = 0.2
        steady = steady + 1 if battery.millivolts() >= SOUND_MILLIVOLTS else 0
        # The flag stays set until the firmware has run for a minute, which is what ends a reset loop.
        if steady == STEADY_SECONDS and nvm is not None and nvm[BROWNOUT_FLAG] != FLAG_SET:
            nvm[BROWNOUT_FLAG] = FLAG_SET
            microcontroller.reset()
