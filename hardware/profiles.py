"""What differs between the supported boards, and the pins and flags that start-up shares with play."""

from __future__ import annotations

import time

import analogio
import board
import keypad

# board_id: (keys on the shift register, whether an analog stick gives the directions, what it lacks)
PROFILES = {
    "pybadge": (8, False, ""),  # also the PyBadge LC and the EdgeBadge
    "pygamer": (4, True, ""),
    "web": (8, False, "battery backlight usb"),
}

# Bytes of microcontroller.nvm. Erased flash reads 0xFF, so a flag is set only when it equals FLAG_SET.
CONNECT_FLAG, RECOVERY_FLAG, RESTART_REASON = 0, 1, 2
FLAG_SET = 0xA5
RESTART_REASONS = 2  # counted on from FLAG_SET
SELECT_KEY = 3


def open_keys() -> keypad.ShiftRegisterKeys:
    return keypad.ShiftRegisterKeys(
        clock=board.BUTTON_CLOCK,
        data=board.BUTTON_OUT,
        latch=board.BUTTON_LATCH,
        key_count=PROFILES[board.board_id][0],
        value_when_pressed=True,
    )


def select_is_held() -> bool:
    keys = open_keys()
    keys.reset()  # makes a key that is already down count as pressed
    time.sleep(0.1)
    held = False
    while event := keys.events.get():
        held = held or (event.pressed and event.key_number == SELECT_KEY)
    keys.deinit()
    return held


class Battery:
    def __init__(self) -> None:
        self._pin = analogio.AnalogIn(board.A6)

    def millivolts(self) -> int:
        return self._pin.value * 6600 >> 16
