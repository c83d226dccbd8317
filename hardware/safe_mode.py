"""After a brown-out or a crash: restarts the game once, and otherwise says what to do."""

from __future__ import annotations

import time

import board
import microcontroller
import supervisor

from hardware.profiles import FLAG_SET, PROFILES, RECOVERY_FLAG, Battery

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from busdisplay import BusDisplay

    Picture = Callable[[BusDisplay], None]

SOUND_MILLIVOLTS = 3700  # more than a flat battery climbs back to when it rests
STEADY_SECONDS = 3
PATIENCE_SECONDS = 30  # then the screen dims, to spare what is left


def recover(ask_for_charge: Picture, explain_crash: Picture) -> None:
    """Having drawn a picture it never returns, since CircuitPython would then put up its own text."""
    reason, reasons = supervisor.runtime.safe_mode_reason, supervisor.SafeModeReason
    if board.board_id not in PROFILES or reason in (reasons.USER, reasons.PROGRAMMATIC):  # asked for
        return
    is_flat = reason == reasons.BROWNOUT
    if not is_flat:
        _restart_once()
    board.DISPLAY.brightness = 0.5
    (ask_for_charge if is_flat else explain_crash)(board.DISPLAY)
    battery, steady, seconds = Battery(), 0, 0
    while True:
        time.sleep(1)
        seconds += 1
        if seconds == PATIENCE_SECONDS:
            board.DISPLAY.brightness = 0.2
        steady = steady + 1 if battery.millivolts() >= SOUND_MILLIVOLTS else 0
        if is_flat and steady == STEADY_SECONDS:
            _restart_once()


def _restart_once() -> None:
    """The flag stays set until the firmware has run for a minute, which rules out a loop of restarts."""
    nvm = microcontroller.nvm
    if nvm is not None and nvm[RECOVERY_FLAG] != FLAG_SET:
        nvm[RECOVERY_FLAG] = FLAG_SET
        microcontroller.reset()
