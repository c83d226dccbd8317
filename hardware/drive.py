"""Decides at power-on who may write to CIRCUITPY: the firmware or a computer, never both."""

from __future__ import annotations

import time

import board
import microcontroller
import storage

from hardware.profiles import CONNECT_FLAG, FLAG_SET, PROFILES, open_keys

RESCUE_KEY = 3  # SELECT


def _rescue_key_is_held() -> bool:
    keys = open_keys()
    keys.reset()  # makes a key that is already down count as pressed
    time.sleep(0.1)
    held = False
    while event := keys.events.get():
        held = held or (event.pressed and event.key_number == RESCUE_KEY)
    keys.deinit()
    return held


def choose_owner() -> None:
    nvm = microcontroller.nvm
    if nvm is None or board.board_id not in PROFILES:
        return
    board.DISPLAY.auto_refresh = False  # drawing the console would only delay the start
    if nvm[CONNECT_FLAG] == FLAG_SET:
        nvm[CONNECT_FLAG] = 0
    elif not _rescue_key_is_held():
        storage.remount("/", readonly=False)
