"""`keypad`. A change is queued at once, where the board would notice it at its next scan."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from pocket_garden.virtual.modules.pins import Device, Pin
from pocket_garden.virtual.profiles import KEYS
from pocket_garden.virtual.runtime.cpu import POLL_US
from pocket_garden.virtual.runtime.program import Program


@dataclass(unsafe_hash=True)
class Event:
    key_number: int = 0
    pressed: bool = True
    timestamp: int = field(default=0, compare=False)

    @property
    def released(self) -> bool:
        return not self.pressed

    def __repr__(self) -> str:
        return f"<Event: key_number {self.key_number} {'pressed' if self.pressed else 'released'}>"


class EventQueue:
    def __init__(self, program: Program, size: int) -> None:
        self.overflowed = False
        self._hardware = program.hardware
        self._cpu = program.cpu
        self._size = size
        self._events: deque[Event] = deque()

    def __len__(self) -> int:
        self._hardware.polls += 1
        self._cpu.spend(POLL_US)
        return len(self._events)

    def get(self) -> Event | None:
        return self._events.popleft() if len(self) else None

    def get_into(self, event: Event) -> bool:
        if not len(self):
            return False
        vars(event).update(vars(self._events.popleft()))
        return True

    def clear(self) -> None:
        self._events.clear()
        self.overflowed = False

    def _record(self, key_number: int, pressed: bool) -> None:
        if len(self._events) < self._size:
            self._events.append(Event(key_number, pressed, self._hardware.ticks_ms()))
        else:
            self.overflowed = True


class _Scanner(Device):
    def __init__(self, pins: Sequence[Pin], key_count: int, max_events: int) -> None:
        super().__init__(*pins)
        self.key_count = key_count
        self._queue = EventQueue(self._program, max_events)

    @property
    def events(self) -> EventQueue:
        self._pin()
        return self._queue

    def reset(self) -> None:
        self._pin()


class Keys(_Scanner):
    """Buttons on pins of their own. The virtual board has none wired up."""

    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        super().__init__(pins, len(pins), max_events)


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        *,
        clock: Pin,
        data: Pin,
        latch: Pin,
        value_to_latch: bool = True,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        super().__init__((clock, data, latch), key_count, max_events)
        wired = (clock.name, data.name, latch.name) == ("BUTTON_CLOCK", "BUTTON_OUT", "BUTTON_LATCH")
        self._keys = KEYS[: min(key_count, self._program.hardware.profile.buttons)] if wired else ()
        self._level_when_pressed = bool(value_when_pressed)
        self._program.key_watchers.append(self._changed)

    def reset(self) -> None:
        """Only now do the keys that were already down give events."""
        for number, key in enumerate(self._keys):
            if (key in self._program.hardware.held) == self._level_when_pressed:
                self.events._record(number, True)

    def _changed(self, key: str, down: bool) -> None:
        if self._pins and key in self._keys:
            self._queue._record(self._keys.index(key), down == self._level_when_pressed)


def keypad(program: Program) -> dict[str, Any]:
    return {"Event": Event, "EventQueue": EventQueue, "Keys": Keys, "ShiftRegisterKeys": ShiftRegisterKeys}
