"""Leaves safe mode after a brown-out, once the supply looks sound, and never twice in a row."""

from __future__ import annotations

import time

import board
import microcontroller
import supervisor

from hardware.profiles import BROWNOUT_FLAG, FLAG_SET, PROFILES, Battery

SOUND_MILLIVOLTS = 3700  # more than a flat battery climbs back to when it rests
STEADY_SECONDS = 3
PATIENCE_SECONDS = 30  # USB starts only when this file has finished


def recover() -> None:
    nvm = microcontroller.nvm
    if supervisor.runtime.safe_mode_reason != supervisor.SafeModeReason.BROWNOUT:
        return
    # The flag stays set until the firmware has run for a minute, which is what ends a reset loop.
    if nvm is None or board.board_id not in PROFILES or nvm[BROWNOUT_FLAG] == FLAG_SET:
        return
    battery, steady = Battery(), 0
    for _ in range(PATIENCE_SECONDS):
        time.sleep(1)
        steady = steady + 1 if battery.millivolts() >= SOUND_MILLIVOLTS else 0
        if steady == STEADY_SECONDS:
            nvm[BROWNOUT_FLAG] = FLAG_SET
            microcontroller.reset()
