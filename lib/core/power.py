"""Looks after the battery: watches its voltage, dims the idle screen, and finally sleeps."""

from __future__ import annotations

from lib.saves.store import BACKLIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.lights import Lights
    from lib.device import Device
    from lib.saves.store import Store

DIM_MS, SLEEP_MS = 60_000, 15 * 60_000
BATTERY_EVERY_MS = 10_000
SOUND_AFTER_CHECKS = 6
LOW_MILLIVOLTS, RECOVERED_MILLIVOLTS = 3500, 3650
NO_BATTERY_MILLIVOLTS = 2500
_BRIGHT, _DIM = (0.3, 0.5, 0.8, 1.0), (0.2, 0.3, 0.4, 0.5)  # by setting; dim must stay readable


class Power:
    def __init__(self, device: Device, store: Store, lights: Lights) -> None:
        self._device, self._store, self._lights = device, store, lights
        self._idle = self._until_check = self._checks = 0
        self.asleep = self.battery_low = False
        self.light_up()

    def light_up(self) -> None:
        """Set the backlight and the pixels to suit the settings and the time since the last key."""
        self.asleep = self._idle >= SLEEP_MS
        levels = _DIM if self._idle >= DIM_MS else _BRIGHT
        self._device.display.brightness = 0.0 if self.asleep else levels[self._store.setting(BACKLIGHT)]
        self._lights.wake(not self.asleep)

    def stir(self) -> None:
        idle, self._idle = self._idle, 0
        if idle >= DIM_MS:
            self.light_up()

    def tick(self, elapsed: int) -> bool:
        """Returns whether the battery sign has changed."""
        if self.asleep:
            return False
        before = self._idle
        self._idle += elapsed
        if before < DIM_MS <= self._idle or self._idle >= SLEEP_MS:
            self.light_up()
        self._until_check -= elapsed
        if self._until_check > 0:
            return False
        self._until_check = BATTERY_EVERY_MS
        if self._checks == SOUND_AFTER_CHECKS:
            self._device.has_run_well()
        self._checks += 1
        was_low = self.battery_low
        limit = RECOVERED_MILLIVOLTS if was_low else LOW_MILLIVOLTS
        self.battery_low = NO_BATTERY_MILLIVOLTS < self._device.battery_millivolts() < limit
        return self.battery_low != was_low
