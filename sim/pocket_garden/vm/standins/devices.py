"""The keys, the speaker and the NeoPixels."""

from . import ballast, in_range, link, protocol, provide
from .pins import Device

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Event:
    def __init__(self, key_number: int = 0, pressed: bool = True) -> None:
        self.key_number, self.pressed, self.released, self.timestamp = key_number, pressed, not pressed, 0


class EventQueue:
    """The events wait with the host."""

    @property
    def overflowed(self) -> bool:
        return link.inputs[protocol.OVERFLOWED] == 1

    def __len__(self) -> int:
        link.polled = 1
        return link.inputs[protocol.QUEUED]

    def get_into(self, event: Event) -> bool:
        link.polled = 1
        if not link.inputs[protocol.QUEUED]:
            return False
        event.timestamp = link.ask(protocol.EVENT)
        code = link.inputs[protocol.ORDER]
        event.key_number, event.pressed, event.released = code >> 1, code & 1 == 1, code & 1 == 0
        return True

    def get(self) -> "Event | None":
        event = Event() if len(self) else None
        return event if event and self.get_into(event) else None

    def clear(self) -> None:
        link.ask(protocol.KEYS_CLEAR)


class ShiftRegisterKeys(Device):
    def __init__(
        self,
        *,
        clock: str,
        data: str,
        latch: str,
        key_count: int,
        value_when_pressed: bool,
        value_to_latch: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        super().__init__(clock, data, latch)
        self.key_count, self.events = key_count, EventQueue()
        self._native = ballast(96 + 6 * max_events)  # its pins, and six bytes for each event
        link.tell(protocol.SCANNER, key_count, max_events)

    def reset(self) -> None:
        link.ask(protocol.KEYS_RESET)


class RawSample:
    def __init__(self, buffer: "Any", *, channel_count: int = 1, sample_rate: int = 8000) -> None:
        self._buffer, self.sample_rate = buffer, sample_rate


class AudioOut(Device):
    def __init__(self, left_channel: str, *, quiescent_value: int = 0x8000) -> None:
        super().__init__(left_channel)
        self._native = ballast(160)  # two DMA channels
        self.playing = False
        self._copy: Any = None

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        rate = in_range(sample.sample_rate, 1, 1_000_000, "sample_rate")
        self._copy = ballast(16 + 2 * len(sample._buffer))  # for the DMA
        self.playing = loop
        if loop:
            link.tell(protocol.TONE, rate, len(sample._buffer))

    def stop(self) -> None:
        self.playing = False


class PixelBuf:
    """Colours go to the host as they are; it applies the brightness."""

    def __init__(self, size: int, *, byteorder: str, brightness: float, auto_write: bool) -> None:
        self._colours = [0] * size
        self._native = ballast(64)
        self.brightness, self.auto_write = brightness, auto_write

    def __len__(self) -> int:
        return len(self._colours)

    def _set(self, index: int, colour: "Any") -> None:
        if not isinstance(colour, int):
            red, green, blue = colour
            colour = (red & 255) << 16 | (green & 255) << 8 | blue & 255
        self._colours[index] = colour & 0xFFFFFF

    def __setitem__(self, index: int, colour: "Any") -> None:
        self._set(index, colour)
        if self.auto_write:
            self.show()

    def fill(self, colour: "Any") -> None:
        for index in range(len(self._colours)):
            self._set(index, colour)
        if self.auto_write:
            self.show()

    def show(self) -> None:
        level = round(self.brightness * 1000)
        for index in range(len(self._colours)):
            link.tell(protocol.LED, index, self._colours[index], level)


provide("keypad", Event=Event, ShiftRegisterKeys=ShiftRegisterKeys)
provide("audiocore", RawSample=RawSample)
provide("audioio", AudioOut=AudioOut)
provide("adafruit_pixelbuf", PixelBuf=PixelBuf)
provide("neopixel_write", neopixel_write=None)  # imported by neopixel, and called only by the real PixelBuf
