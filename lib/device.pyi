# What lib/ needs from a board. Only the type checker reads this file, so it costs no heap.
from collections.abc import Callable
from typing import Any, Protocol

from busdisplay import BusDisplay

class Host(Protocol):  # a larger device that the board is part of; the build leaves these names as they are
    def get(self, what: str) -> str: ...  # its "language", as a code; or a "link" that has come in, once
    def show(self, code: str) -> None: ...  # this may be passed on as a link, while it is on the screen

class Device(Protocol):
    name: str
    lacks: str  # any of "battery", "backlight" and "usb"
    host: Host | None
    owns_drive: bool  # False while a computer may write to it
    started_with_select: bool  # which left the drive to the computer, and was still held just now
    restarted: int  # what was given to `restart`, if that is how this run began; otherwise 0
    @property
    def display(self) -> BusDisplay: ...
    @property
    def pixels(self) -> Any: ...  # five NeoPixels that change on show()
    @property
    def key_event(self) -> Callable[[], int]: ...  # -1: none; 0-7: pressed; 8-15: released; 16: all released
    @property
    def battery_millivolts(self) -> Callable[[], int]: ...
    @property
    def ticks(self) -> Callable[[], int]: ...  # milliseconds, wrapping at 2**29
    @property
    def sleep(self) -> Callable[[float], None]: ...  # idles the processor; keys are still scanned
    @property
    def random_bytes(self) -> Callable[[int], bytes]: ...  # raw, from the hardware generator
    @property
    def sync(self) -> Callable[[], None]: ...  # empties the flash's cache
    # Sounds until the next call. 0 Hz is a rest; with volume 0, the amplifier goes off too.
    # The first call starts the speaker, which takes some 40 ms.
    def tone(self, hertz: int, volume: int) -> None: ...
    def reload_on_change(self, wanted: bool) -> None: ...
    def restart_for_computer(self) -> None: ...  # leaves the drive to the computer for one start
    def restart(self, reason: int) -> None: ...  # takes no memory
    def has_run_well(self) -> None: ...  # lets the next brown-out or crash be recovered from
