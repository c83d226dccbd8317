"""Decides at power-on who may write to CIRCUITPY: the firmware or a computer, never both."""

from __future__ import annotations

import board
import microcontroller
import storage

from hardware.profiles import CONNECT_FLAG, FLAG_SET, PROFILES, select_is_held


def choose_owner() -> None:
    nvm = microcontroller.nvm
    if nvm is None or board.board_id not in PROFILES:
        return
    board.DISPLAY.auto_refresh = False  # drawing the console would only delay the start
    if nvm[CONNECT_FLAG] == FLAG_SET:
        nvm[CONNECT_FLAG] = 0
    elif not select_is_held():
        storage.remount("/", readonly=False)
