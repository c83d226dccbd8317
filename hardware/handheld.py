"""The board as the firmware sees it. lib/device.pyi says what each member promises."""

from __future__ import annotations

import os
import time
from array import array

import audiocore
import audioio
import board
import digitalio
import microcontroller
import neopixel
import storage
import supervisor

from hardware.buttons import Buttons
from hardware.profiles import (
    CONNECT_FLAG,
    FLAG_SET,
    PROFILES,
    RECOVERY_FLAG,
    RESTART_REASON,
    RESTART_REASONS,
    Battery,
    select_is_held,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.device import Host

WAVE_SAMPLES = 8


def _take_restart_reason() -> int:
    nvm = microcontroller.nvm
    if nvm is None or not 0 < nvm[RESTART_REASON] - FLAG_SET <= RESTART_REASONS:
        return 0
    reason = nvm[RESTART_REASON] - FLAG_SET
    nvm[RESTART_REASON] = 0
    return reason


class Handheld:
    def __init__(self) -> None:
        self.name: str = board.board_id
        self.lacks = PROFILES[self.name][2]
        self.host: Host | None = getattr(board, "HOST", None)
        self.display = board.DISPLAY
        self.pixels = neopixel.NeoPixel(board.NEOPIXEL, 5, auto_write=False)
        self.owns_drive = not storage.getmount("/").readonly
        self.started_with_select = not self.owns_drive and select_is_held()  # before Buttons takes the pins
        self.key_event = Buttons().event
        self.battery_millivolts = Battery().millivolts
        self.ticks = supervisor.ticks_ms
        self.sleep = time.sleep
        self.random_bytes = os.urandom
        self.sync = os.sync
        self.restarted = _take_restart_reason()
        self._amplifier = digitalio.DigitalInOut(board.SPEAKER_ENABLE)
        self._amplifier.switch_to_output(False)
        self._speaker: audioio.AudioOut | None = None
        self._wave = array("H", [0x8000] * WAVE_SAMPLES)
        self._sample = audiocore.RawSample(self._wave)

    def tone(self, hertz: int, volume: int) -> None:
        self._speaker = self._speaker or audioio.AudioOut(board.SPEAKER)  # its level ramps up slowly
        self._speaker.stop()
        self._amplifier.value = hertz + volume > 0  # it hisses while it is on
        if hertz:
            swing = 0x0800 << volume
            for at in range(WAVE_SAMPLES):
                self._wave[at] = 0x8000 + swing if at < WAVE_SAMPLES // 2 else 0x8000 - swing
            self._sample.sample_rate = hertz * WAVE_SAMPLES
            self._speaker.play(self._sample, loop=True)

    def reload_on_change(self, wanted: bool) -> None:
        supervisor.runtime.autoreload = wanted

    def restart_for_computer(self) -> None:
        if microcontroller.nvm is not None:
            microcontroller.nvm[CONNECT_FLAG] = FLAG_SET
        microcontroller.reset()

    def restart(self, reason: int) -> None:
        if microcontroller.nvm is not None:  # or nothing could stop it from happening again and again
            microcontroller.nvm[RESTART_REASON] = FLAG_SET + reason
            microcontroller.reset()

    def has_run_well(self) -> None:
        # Every write erases the whole of nvm, so write only when there is something to clear.
        if microcontroller.nvm is not None and microcontroller.nvm[RECOVERY_FLAG] == FLAG_SET:
            microcontroller.nvm[RECOVERY_FLAG] = 0
