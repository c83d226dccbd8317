"""The buttons and the PyGamer's stick, as one stream of events in the PyBadge's key numbers."""

from __future__ import annotations

import analogio
import board
import keypad

from hardware.profiles import PROFILES, open_keys

NO_EVENT, RELEASED, ALL_RELEASED = -1, 8, 16  # otherwise a key's number, plus RELEASED
BOUNCE_MS = 30  # a key that is down again one scan after its release never left the thumb
TICKS_MASK = (1 << 29) - 1


class Axis:
    """One axis of the stick as two keys. It lets go nearer the middle than it engages, against flutter."""

    def __init__(self, pin: analogio.AnalogIn, low_key: int, high_key: int) -> None:
        self._pin, self._low_key, self._high_key = pin, low_key, high_key
        self._held = NO_EVENT

    def event(self) -> int:
        value, held = self._pin.value, self._held
        if held == NO_EVENT:
            self._held = self._low_key if value < 15000 else self._high_key if value > 50000 else NO_EVENT
            return self._held
        if value > 22000 if held == self._low_key else value < 43000:
            self._held = NO_EVENT
            return held + RELEASED
        return NO_EVENT


class Buttons:
    def __init__(self) -> None:
        self._keys = open_keys()
        self._event = keypad.Event()
        self._released_at = [-1] * 8
        self._axes: tuple[Axis, ...] = ()
        if PROFILES[board.board_id][1]:
            self._axes = (
                Axis(analogio.AnalogIn(board.JOYSTICK_X), 7, 4),
                Axis(analogio.AnalogIn(board.JOYSTICK_Y), 6, 5),
            )

    def event(self) -> int:
        events, event = self._keys.events, self._event
        if events.overflowed:
            # The queue drops the newest events, so some release may be missing.
            events.clear()
            self._keys.reset()
            return ALL_RELEASED
        while events.get_into(event):
            key = event.key_number
            if not event.pressed:
                self._released_at[key] = event.timestamp
                return key + RELEASED
            released_at = self._released_at[key]
            if released_at < 0 or (event.timestamp - released_at) & TICKS_MASK > BOUNCE_MS:
                return key
        for axis in self._axes:
            key = axis.event()
            if key != NO_EVENT:
                return key
        return NO_EVENT
